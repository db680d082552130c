"""The demo has every kind of page, so the rules that hold for every page are tested on it."""

import re

import pytest

from auditors.registry import CHECKS
from generator.pages.paths import template_path
from tests.generator.pages.demo_site import CHECKOUT, build_demo
from tests.generator.pages.markup import Pages

ADVISORY = "Advisory. These checks read wording, not intent, and never grade a person."


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    out = build_demo(tmp_path_factory.mktemp("demo") / "site")
    return Pages((path.relative_to(out).as_posix(), path.read_bytes()) for path in out.rglob("*") if path.is_file())


def test_the_committed_site_is_not_stale(demo):
    site = CHECKOUT / "site"
    committed = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}
    stale = sorted(path for path in {*committed, *demo.files} if committed.get(path) != demo.files.get(path))
    assert not stale, "Run `make site`."


def test_no_link_or_anchor_is_dead(demo):
    assert demo.dead_links() == []


def test_every_page_can_be_reached_from_the_overview_without_a_script(demo):
    reached, waiting = set(), ["index.html"]
    while waiting:
        if (path := waiting.pop()) not in reached and path in demo.files and path.endswith(".html"):
            reached.add(path)
            waiting += [demo.follow(path, link) for link in demo[path].links()]
    assert set(demo.html_paths()) - reached == set()


def test_every_count_leads_to_as_many_calls_as_it_says(demo):
    counts = [(path, link) for path in demo.html_paths() for link in demo[path].all("a.count")]
    assert len(counts) > 100
    for path, link in counts:
        calls = demo.calls_behind(path, link)
        assert int(re.search(r"\d+", link.text)[0]) == len(calls) == len(set(calls)), (path, link.text)


def test_every_page_keeps_the_common_rules(demo):
    for path in demo.html_paths():
        page = demo[path]
        assert len(page.all("h1")) == 1, path
        assert ADVISORY in page.texts(".advisory"), path
        assert "Masking is automatic and can miss things." in page.one("footer").text, path
        assert len(page.ids()) == len(set(page.ids())), path
        assert not [link for link in page.links() if link.startswith("/")], path


def test_site_pages_have_no_inline_style_or_script(demo):
    for path in demo.html_paths():
        if not path.startswith("snapshots/"):
            page = demo[path]
            assert page.all("style") == [], path
            assert [script.text for script in page.all("script")] == [""], path
            assert not [name for node in page.walk() for name in node.attrs if re.fullmatch("style|on.*", name)], path


def test_results_avoid_the_words_that_judge(demo):
    for path in demo.html_paths():
        if not path.startswith(("references/", "snapshots/")):
            assert not re.findall(r"\b(?:lied|failed|passed|accurate)\b", demo[path].text, re.IGNORECASE), path


def test_the_demo_shows_every_status_and_verdict(demo):
    assert len(demo["index.html"].one(".statuses").all(".count")) == 5
    for key in CHECKS:
        assert [row[0] for row in demo[f"checks/{key}.html"].one(".bars").rows() if row[1] == "0"] == []


def test_the_demo_shows_masks_dismissals_comparisons_outcomes_and_a_gate(demo):
    overview = demo["index.html"]
    calls = " ".join(demo[path].text for path in demo.html_paths() if path.startswith("calls/"))
    assert [mask for mask in ("[name]", "[phone]", "[email]", "[address]") if mask not in calls] == []
    assert overview.section("Dismissals").texts("li") == [
        "Dismissed as a false alarm: 1 call",
        "Dismissed as handled: 1 call",
        "Lapsed, because the evidence changed: 1 call",
    ]
    assert "within the limit of 25%" in overview.text
    assert "Worse, was" in overview.section("Fix first").text
    assert ": better." in demo[template_path("hotel-confirm")].section("Before and after").text
    assert len(overview.section("Did the recorded values hold?").rows()) >= 3
    assert len(overview.section("Organisations").all(".notice")) == 1


def test_the_demo_stays_small(demo):
    assert sum(map(len, demo.files.values())) < 3_000_000
