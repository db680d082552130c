import csv
import io
import json
import random

from generator.pages.paths import file_stem
from tests.generator.pages.sites import (
    DODGED,
    FORCED_GUESS,
    PRESSED,
    RIGHT_TOTAL,
    ROBOT,
    SMALL_TALK,
    UNKNOWN_SPEAKERS,
    VERY_WRONG_TOTAL,
    WRONG_TOTAL,
    many,
    record,
    site,
)


def in_published_order():
    contradicted = "agent: What is the price of a box?\ncallee: It's $64 a box."
    return [
        record(ROBOT, "call_identity", day=1),
        record(VERY_WRONG_TOTAL, "call_large_gap", day=1),
        record(WRONG_TOTAL, "call_newer", day=9),
        record(WRONG_TOTAL, "call_older_a", day=2),
        record(WRONG_TOTAL, "call_older_b", day=2),
        record(WRONG_TOTAL, "call_no_date", day=None),
        record(FORCED_GUESS, "call_guess"),
        record(contradicted, "call_value", fields={"box_price": 46}),
        record(DODGED, "call_question"),
        record(PRESSED, "call_look"),
        record(UNKNOWN_SPEAKERS, "call_unchecked"),
        record(RIGHT_TOTAL, "call_ok"),
        record(SMALL_TALK, "call_nothing"),
    ]


def test_calls_are_listed_in_the_published_order_whatever_order_they_came_in():
    calls = in_published_order()
    pages = site(random.Random(1).sample(calls, len(calls)))
    assert [row[1] for row in pages["lists/all.html"].rows()] == [call.call_id for call in calls]
    assert pages.files == site(calls).files


def test_a_long_table_is_cut_into_pages_of_200():
    pages = site(many(201, WRONG_TOTAL, "sum") + many(2, SMALL_TALK, "idle"))
    assert [len(pages[path].rows()) for path in ("lists/review.html", "lists/review.2.html")] == [200, 1]
    review = pages["index.html"].one(".statuses").one(".count")
    assert len(set(pages.calls_behind("index.html", review))) == 201


def test_a_list_about_one_check_says_what_that_check_found():
    pages = site(many(2, f"{ROBOT}\n{WRONG_TOTAL}", "both"))
    assert "robot" in pages["lists/all.html"].rows()[0][2]
    assert pages["lists/arithmetic-review.html"].rows()[0][2] == "Said $420; 3 × $120 is $360 (and 1 more)"


def test_a_check_page_counts_each_verdict():
    calls = many(2, WRONG_TOTAL, "bad") + many(3, RIGHT_TOTAL, "good") + many(1, UNKNOWN_SPEAKERS, "who")
    pages = site([*calls, record(SMALL_TALK)])
    found = pages["checks/arithmetic.html"].section("What it found")
    assert {row[0]: row[1] for row in found.rows() if row[1] != "0"} == {
        "▲ Total does not add up": "2",
        "✓ Totals add up": "3",
        "– No sums spoken": "1",
        "? Could not be checked": "1",
    }
    assert "5 of 7 calls had anything to check." in found.text
    assert pages.calls_behind("checks/arithmetic.html", found.one(".count")) == ["call_bad0", "call_bad1"]


def test_a_check_page_counts_trigger_phrases_by_call():
    page = site(many(3, FORCED_GUESS, "guess"))["checks/guess_forcing.html"]
    [[phrase, calls]] = page.section("Commonest trigger phrases").rows()
    assert ("ballpark" in phrase, calls) == (True, "3")


def test_the_exports_hold_the_same_rows_and_no_formula():
    pages = site([record(WRONG_TOTAL, "call_a", organisation="=SUM(A1)"), record(SMALL_TALK, "call_b")])
    table = list(csv.DictReader(io.StringIO(pages.files["data/calls.csv"].decode("utf-8-sig"))))
    documents = json.loads(pages.files["data/calls.json"])
    assert [row["call_id"] for row in table] == [row["call_id"] for row in documents] == ["call_a", "call_b"]
    assert (table[0]["organisation"], documents[0]["organisation"]) == ("'=SUM(A1)", "=SUM(A1)")
    assert documents[0]["page"] in pages.files


def test_awkward_group_names_get_safe_distinct_files_and_stay_text():
    names = ["../../up", "Index", "index", "none", "予約", "CON", "<b>x</b>", "a" * 300]
    pages = site([record(WRONG_TOTAL, f"call_{n}", template=name, organisation=name) for n, name in enumerate(names)])
    assert len({file_stem(name).lower() for name in [*names, None]}) == len(names) + 1
    assert not [path for path in pages.files if ".." in path or not path.isascii() or len(path) > 200]
    assert "<b>x</b>" in [row[0] for row in pages["templates/index.html"].rows()]
    assert b"<b>" not in pages.files["data/calls.js"]
    assert pages.dead_links() == []
