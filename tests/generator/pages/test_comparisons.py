import pytest

from auditors.registry import CHECKS
from generator.pages.entries import by_version, published
from generator.pages.paths import template_path
from generator.pages.words import percent
from generator.rows import row_of
from tests.generator.pages.sites import RIGHT_TOTAL, SMALL_TALK, UNKNOWN_SPEAKERS, WRONG_TOTAL, many, record, site


def version(name, wrong, right, idle=0):
    details = {"template": "invoice", "template_version": name}
    return (
        many(wrong, WRONG_TOTAL, f"{name}bad", **details)
        + many(right, RIGHT_TOTAL, f"{name}good", **details)
        + many(idle, SMALL_TALK, f"{name}idle", **details)
    )


def before_and_after(calls, **details):
    return site(calls, **details)[template_path("invoice")].section("Before and after").text


@pytest.mark.parametrize(
    ("before", "after", "sentence"),
    [
        ((10, 10), (1, 19), "v3 10 of 20 (50%), v4 1 of 20 (5%): better."),
        ((1, 19), (10, 10), "v3 1 of 20 (5%), v4 10 of 20 (50%): worse."),
        ((8, 12), (4, 16), "v3 8 of 20 (40%), v4 4 of 20 (20%): no clear change."),
        ((19, 0), (0, 20), "v3 19 of 19, v4 0 of 20 (0%): too few to compare."),
    ],
)
def test_a_version_is_compared_with_the_last(before, after, sentence):
    text = before_and_after(version("v3", *before) + version("v4", *after))
    assert sentence in text
    assert "Fewer calls had anything to check" not in text


def test_an_agent_that_stops_saying_totals_is_not_simply_called_fixed():
    text = before_and_after(version("v3", 10, 10) + version("v4", 0, 0, idle=20))
    assert "Had anything to check: 20 of 20 before, 0 of 20 after. Fewer calls had anything to check" in text


def test_a_baseline_is_compared_on_the_overview_and_the_template_page():
    pages = site(version("v4", 10, 10), baseline=version("v3", 1, 19))
    assert pages["index.html"].section("Fix first").rows()[0][2:] == [
        "10 of 20",
        "50% (30–70)",
        "Worse, was 1 of 20 (5%)",
    ]
    assert "Baseline (v3) 1 of 20 (5%), Now (v4) 10 of 20 (50%): worse." in pages[template_path("invoice")].text
    assert not [path for path, data in pages.files.items() if b"call_v3" in data]


def test_a_template_whose_calls_were_not_checked_is_not_called_clean():
    pages = site([record(UNKNOWN_SPEAKERS, "call_a", template="a"), record(RIGHT_TOTAL, "call_b", template="b")])
    problems = [row[3] for row in pages["templates/index.html"].rows()]
    assert problems == ["No call could be checked", "None found in 1 checked call"]


def test_a_template_page_offers_the_wording_for_its_main_problem():
    page = site(version("v1", 2, 1))[template_path("invoice")]
    assert "Total does not add up in 2 of 3 checked calls." in page.section("Main problem").text
    assert page.section("Wording to add").texts("p") == [" ".join(line.split()) for line in CHECKS["arithmetic"].advice]


@pytest.mark.parametrize(
    ("first_used", "oldest_first"),
    [
        (["v10", "v9", "2"], ["2", "v9", "v10"]),
        (["1.10", None, "1.9"], [None, "1.9", "1.10"]),
        (["f3a9", "07bc", "beta"], ["f3a9", "07bc", "beta"]),
    ],
)
def test_versions_are_ordered_by_number_or_else_by_first_use(first_used, oldest_first):
    calls = [record(SMALL_TALK, f"call_{n}", day=n + 1, template_version=name) for n, name in enumerate(first_used)]
    assert [name for name, _ in by_version(published(map(row_of, calls)))] == oldest_first


def test_rounding_never_hides_a_few_calls():
    assert [percent(share) for share in (0, 0.001, 0.3008, 0.999, 1)] == ["0%", "<1%", "30%", ">99%", "100%"]
