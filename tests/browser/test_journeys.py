import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.generator.pages.sites import SMALL_TALK, WRONG_TOTAL, many, site


@pytest.fixture(params=["disk", "server"])
def base(request, demo):
    return demo.as_uri() if request.param == "disk" else request.getfixturevalue("served")


@pytest.fixture(scope="module")
def long_site(tmp_path_factory):
    """Too many calls for one page of a table."""
    out = tmp_path_factory.mktemp("long")
    calls = many(230, WRONG_TOTAL, "sum", organisation="Harbor Inn") + many(
        3, SMALL_TALK, "idle", organisation="Harbor Inn"
    )
    for path, data in site(calls + many(2, SMALL_TALK, "odd", day=2, organisation="Café <img src=x>")).files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(data)
    return out.as_uri()


def open_first_call(page):
    page.locator(".calls tbody a").first.click()
    page.wait_for_url(re.compile("/calls/"))


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_from_the_overview_to_a_finding_its_quote_and_its_definition(visit, base, script):
    page = visit(base, java_script_enabled=script)
    open_first_call(page)
    finding = page.locator(".finding").first
    step = finding.locator(".steps li").first
    expect(step).to_be_in_viewport(ratio=1)

    step.locator("a").click()
    expect(page.locator("mark:target")).to_have_text(step.locator("q").inner_text())
    expect(page.locator("mark:target")).to_have_css("outline-width", "3px")
    page.locator("mark:target + .tag").click()
    expect(page.locator(".finding:target")).to_have_id(finding.get_attribute("id"))

    finding.get_by_role("link", name="What this means").click()
    expect(page.locator("h3:target")).to_be_in_viewport()
    page.go_back()
    finding.get_by_role("link", name="Known blind spot").click()
    expect(page.locator("tr:target")).to_be_in_viewport()


def test_without_the_script_triage_works_and_no_dead_control_shows(visit, base):
    page = visit(base, "lists/all.html", java_script_enabled=False)
    expect(page.locator("input, select, button")).to_have_count(0)
    page.get_by_role("link", name="Worth a look").click()
    expect(page.locator("h1")).to_contain_text("Worth a look")
    assert set(page.locator("tbody .status").all_inner_texts()) == {"◆ Worth a look"}


def test_the_filter_works_from_disk_and_under_a_strict_policy(visit, base):
    page = visit(base, "lists/all.html")
    page.get_by_label("Filter").fill("robot renewal")
    expect(page.locator("output")).to_have_text(re.compile(r"^1 of \d+$"))
    open_first_call(page)
    expect(page.locator(".turns")).to_contain_text("Are you a robot?")


def test_the_filter_covers_calls_on_other_pages_and_keeps_its_state_in_the_address(visit, long_site):
    page = visit(long_site, "lists/all.html")
    page.get_by_label("Filter").fill("CAFE")
    expect(page.locator("output")).to_have_text("2 of 235")
    assert page.url.endswith("#q=CAFE")
    page.reload()
    expect(page.locator("tbody tr")).to_have_count(2)
    expect(page.locator("tbody tr").first).to_contain_text("Café <img src=x>")
    expect(page.locator(".pager")).to_be_hidden()
    page.get_by_label("Filter").fill("")
    expect(page.locator("tbody tr")).to_have_count(200)
    expect(page.locator(".pager")).to_be_visible()


@pytest.mark.parametrize(("path", "result"), [("review", "230 of 230"), ("nothing", "3 of 5")])
def test_a_view_filters_its_own_calls_or_all_of_them(visit, long_site, path, result):
    page = visit(long_site, f"lists/{path}.html#q=harbor")
    expect(page.locator("output")).to_have_text(result)
    page.get_by_label("Within").select_option("all")
    expect(page.locator("output")).to_have_text("233 of 235")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("tbody tr")).to_have_count(225)


def test_a_column_sorts_all_calls_both_ways(visit, long_site):
    page = visit(long_site, "lists/all.html")
    page.get_by_role("button", name="Date").click()
    expect(page.locator("tbody tr").first).to_contain_text("call_odd0")
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Date")
    page.get_by_role("button", name="Call").click()
    page.get_by_role("button", name="Call").click()
    expect(page.locator("tbody tr").first).to_contain_text("call_sum229")


def test_shortcuts_move_between_findings_and_calls(visit, base):
    page = visit(base)
    second = page.locator(".calls tbody a").nth(1).inner_text()
    open_first_call(page)
    first = page.url
    page.keyboard.press("j")
    expect(page.locator(".finding").first).to_be_focused()
    expect(page.get_by_role("link", name="Next to review")).to_be_visible()
    page.keyboard.press("n")
    expect(page.locator(".trail")).to_contain_text(second)
    expect(page.get_by_role("link", name="Previous")).to_be_visible()
    page.keyboard.press("p")
    expect(page).to_have_url(first)


def test_shortcuts_never_fire_while_typing_and_can_be_turned_off(visit, demo):
    page = visit(demo.as_uri(), "lists/all.html")
    page.keyboard.press("/")
    page.keyboard.type("j?/")
    expect(page.get_by_label("Filter")).to_have_value("j?/")
    page.get_by_label("Filter").blur()
    page.keyboard.press("?")
    page.get_by_label("Use these shortcuts").uncheck()
    page.keyboard.press("Escape")
    page.reload()
    page.keyboard.press("?")
    expect(page.locator("dialog")).to_be_hidden()


def test_dismiss_reveals_an_entry_and_saves_nothing(visit, demo):
    page = visit(demo.as_uri())
    open_first_call(page)
    finding = page.locator(".finding").first
    finding.get_by_text("Dismiss", exact=True).click()
    expect(finding.locator("pre")).not_to_contain_text("YYYY")
    assert tomllib.loads(finding.locator("pre").inner_text())["dismissed"][0]["finding"] == finding.get_attribute("id")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_the_first_tab_stop_skips_the_navigation(visit, demo):
    page = visit(demo.as_uri(), java_script_enabled=False)
    page.keyboard.press("Tab")
    expect(page.locator(".skip")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main a").first).to_be_focused()
