import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from generator.pages import render_snapshot
from generator.pages.paths import organisation_path, template_path
from generator.settings import TranscriptMode
from tests.generator.pages.sites import FORCED_GUESS, WRONG_TOTAL, many, record, site

# Preloading would have axe itself request the stylesheet, which a page on disk may not do.
WCAG_22_AA = {
    "preload": False,
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def pages_holding(demo, folder, words):
    paths = sorted((demo / folder).rglob("*.html"))
    return [path.relative_to(demo).as_posix() for path in paths if words in path.read_text(encoding="utf-8")]


def one_of_each_kind(demo):
    calls = ("Recorded values", "<b>Dismissed</b>", "has lapsed", "not the same as clean")
    return [
        *("index.html", "lists/look.html", "checks/index.html", "checks/guess_forcing.html"),
        *("templates/index.html", template_path("hotel-confirm")),
        *("organisations/index.html", organisation_path("Redfern Timber")),
        *(f"references/{name}.html" for name in ("index", "signals", "limitations", "library")),
        *(pages_holding(demo, "calls", words)[0] for words in calls),
        pages_holding(demo, "snapshots", "Recorded values")[0],
    ]


def printed_pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation_on_any_kind_of_page(visit, demo, scheme):
    page, axe, found = visit(demo.as_uri(), color_scheme=scheme), Axe(), []
    for path in one_of_each_kind(demo):
        page.goto(f"{demo.as_uri()}/{path}")
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        violations = axe.run(page, options=WCAG_22_AA).response["violations"]
        found += [(path, violation["id"], violation["nodes"][0]["html"]) for violation in violations]
    assert found == []


def test_nothing_scrolls_sideways_at_320_pixels(visit, demo):
    page, too_wide = visit(demo.as_uri(), width=320), []
    for path in {*one_of_each_kind(demo), *pages_holding(demo, "references", "<h1>")}:
        page.goto(f"{demo.as_uri()}/{path}")
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        too_wide += [path] if page.evaluate(SIDEWAYS) else []
    assert too_wide == []


@pytest.mark.parametrize("width", [320, 700, 1280])
def test_long_ids_and_names_wrap(visit, tmp_path, width):
    long = "unbroken" * 15
    names = {"template": long, "template_version": long, "organisation": long, "fields": {long: long}}
    pages = site([record(WRONG_TOTAL, f"call_{long}", **names)])
    for path, data in pages.files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    page, too_wide = visit(tmp_path.as_uri(), width=width), []
    for path in pages.html_paths():
        if long.encode() in pages.files[path] and (not path.startswith("lists/") or "template" in path):
            page.goto(f"{tmp_path.as_uri()}/{path}")
            too_wide += [path] if page.evaluate(SIDEWAYS) else []
    assert too_wide == []


def test_the_first_screen_holds_what_to_fix_and_ten_calls(visit, demo):
    page = visit(demo.as_uri())
    expect(page.locator(".calls tbody tr").nth(4)).to_be_in_viewport()
    page.goto(f"{demo.as_uri()}/lists/all.html")
    expect(page.locator("tbody tr").nth(9)).to_be_in_viewport()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_call_with_one_finding_prints_on_two_pages(visit, demo, paper):
    page = visit(demo.as_uri(), pages_holding(demo, "calls", "Are you a robot?")[0], java_script_enabled=False)
    assert printed_pages(page, paper) <= 2


def test_print_is_black_on_white_with_explanations_open_and_no_navigation(visit, demo):
    page = visit(demo.as_uri(), pages_holding(demo, "calls", "Are you a robot?")[0], color_scheme="dark")
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.get_by_role("navigation")).to_have_count(0)
    for words in ("Verdict code", "Fingerprint", "Call id", "turns shown"):
        expect(page.get_by_text(words).first).to_be_visible()


def test_a_snapshot_of_500_calls_opens_offline_and_leads_to_its_last_call(visit, tmp_path):
    calls = many(500, FORCED_GUESS, "guess")
    data = render_snapshot(calls, mode=TranscriptMode.EVIDENCE, used_config=False, manifest="{}")
    (tmp_path / "snapshot.html").write_bytes(data)
    page = visit(tmp_path.as_uri(), "snapshot.html", offline=True, java_script_enabled=False)
    page.locator("a[href='#call-500']").click()
    expect(page.locator("#call-500 h2")).to_be_in_viewport()
