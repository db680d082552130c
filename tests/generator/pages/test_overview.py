import pytest

from generator.gate import GateResult
from generator.period import Period
from tests.generator.pages.sites import (
    DODGED,
    FORCED_GUESS,
    PRESSED,
    RIGHT_TOTAL,
    ROBOT,
    SMALL_TALK,
    UNKNOWN_SPEAKERS,
    WRONG_TOTAL,
    dismissed,
    many,
    record,
    site,
)


@pytest.mark.parametrize(
    ("scripts", "headline"),
    [
        ([WRONG_TOTAL, ROBOT, SMALL_TALK], "2 of 3 calls need review"),
        ([WRONG_TOTAL], "1 of 1 call needs review"),
        ([PRESSED, SMALL_TALK], "1 of 2 calls is worth a look"),
        ([RIGHT_TOTAL, SMALL_TALK], "No findings in 2 calls"),
        ([RIGHT_TOTAL, UNKNOWN_SPEAKERS], "No findings in 1 call; 1 more could not be checked"),
        ([UNKNOWN_SPEAKERS], "1 call could not be checked"),
    ],
)
def test_the_headline_states_the_worst_that_was_found(scripts, headline):
    pages = site([record(script, f"call_{n}") for n, script in enumerate(scripts)])
    assert pages["index.html"].one("h1").text == f"{headline} 14 Dec 2026"


def test_with_nothing_flagged_it_says_how_many_had_anything_to_check():
    page = site([record(RIGHT_TOTAL), *many(3, SMALL_TALK, "idle")])["index.html"]
    assert "1 of 4 calls had anything to check." in page.text


def test_fix_first_ranks_three_pairs_and_counts_only_latest_versions():
    pages = site(
        many(9, FORCED_GUESS, "old", template="hotel", template_version="v9")
        + many(2, FORCED_GUESS, "new", template="hotel", template_version="v10")
        + many(4, WRONG_TOTAL, "sum", template="invoice")
        + many(3, DODGED, "fee", template="invoice")
        + many(1, UNKNOWN_SPEAKERS, "who", template="invoice")
        + many(1, ROBOT, "bot", template="renewal")
    )
    table = pages["index.html"].section("Fix first")
    assert [(row[0], row[2]) for row in table.rows()] == [
        ("invoice", "4 of 7"),
        ("invoice", "3 of 7"),
        ("hotel v10", "2 of 2"),
    ]
    assert table.rows()[2][4] == "Too few to compare, was 9 of 9"
    assert pages.calls_behind("index.html", table.all(".count")[2]) == ["call_new0", "call_new1"]


def test_one_bad_template_cannot_fill_open_first():
    calls = many(6, ROBOT, "bot", template="renewal") + many(6, WRONG_TOTAL, "sum", template="invoice")
    page = site([*calls, record(PRESSED, "call_look")])["index.html"]
    listed = [row[1] for row in page.section("Open first").rows()]
    assert listed == ["call_bot0", "call_bot1", "call_sum0", "call_sum1", "call_look"]


def test_a_handled_finding_stays_in_the_rate_and_a_false_alarm_leaves_it():
    pages = site(
        [
            record(WRONG_TOTAL, "call_open", template="invoice"),
            dismissed(WRONG_TOTAL, "call_handled", handled=True, template="invoice"),
            dismissed(WRONG_TOTAL, "call_alarm", template="invoice"),
        ]
    )
    page = pages["index.html"]
    assert page.one("h1").text.startswith("1 of 3 calls needs review")
    assert page.section("Fix first").rows()[0][2] == "2 of 3 (1 handled)"
    assert [row[1] for row in page.section("Open first").rows()] == ["call_open"]
    counts = page.section("Dismissals").all(".count")
    assert [pages.calls_behind("index.html", count) for count in counts] == [["call_alarm"], ["call_handled"]]
    trust = pages["checks/arithmetic.html"].section("How far to trust this")
    assert pages.calls_behind("checks/arithmetic.html", trust.one(".count")) == ["call_alarm"]


def test_a_lapsed_dismissal_is_counted():
    pages = site([dismissed(WRONG_TOTAL.replace("$420", "$480"), of=WRONG_TOTAL)], absent_dismissals=2)
    assert pages["index.html"].section("Dismissals").texts("li") == [
        "Lapsed, because the evidence changed: 1 call",
        "2 dismissals named a call that is not here",
    ]


def test_a_period_narrows_the_overview_and_loses_no_call():
    calls = (
        many(3, WRONG_TOTAL, "old", day=1) + many(2, WRONG_TOTAL, "new", day=20) + many(1, RIGHT_TOTAL, "ok", day=18)
    )
    pages = site(calls, period=Period(since="7d"))
    page = pages["index.html"]
    assert page.one("h1").text == "2 of 3 calls need review 18–20 Dec 2026"
    assert pages.calls_behind("index.html", page.one(".statuses").one(".count")) == ["call_new0", "call_new1"]
    assert "leaves out 3 calls" in page.text
    assert len(pages["lists/all.html"].rows()) == 6
    assert pages.dead_links() == []


def test_a_period_in_the_past_is_judged_on_the_version_of_its_time():
    calls = [record(WRONG_TOTAL, f"call_{n}", day=n, template="invoice", template_version=f"v{n}") for n in (1, 2, 3)]
    [row] = site(calls, period=Period(until="2026-12-02"))["index.html"].section("Fix first").rows()
    assert (row[0], row[4]) == ("invoice v2", "Too few to compare, was 1 of 1")


def test_a_period_with_no_calls_is_not_called_clean():
    page = site([record(WRONG_TOTAL)], period=Period(since="2027-01-01"))["index.html"]
    assert page.one("h1").text == "No calls in this period"


def test_the_gate_and_unread_files_are_on_the_first_page():
    gate = GateResult(1, ["1 of 1 call: over the limit."])
    page = site([record(WRONG_TOTAL)], gate=gate, unreadable=["it is empty"] * 2, skipped=1)["index.html"]
    assert "▲ Release gate: shut. 1 of 1 call: over the limit." in page.texts(".notice")
    assert page.section("Not checked").texts("li") == [
        "2 files could not be read: it is empty",
        "1 file held no transcript",
    ]


def test_calls_with_no_template_are_grouped_with_a_hint():
    page = site([record(WRONG_TOTAL)])["index.html"]
    assert page.section("Fix first").rows()[0][0] == "No template given"
    assert "template_version" in page.texts("code")


def test_each_week_has_a_point_and_a_row():
    calls = many(2, WRONG_TOTAL, "a", day=6) + many(2, RIGHT_TOTAL, "b", day=1) + many(1, RIGHT_TOTAL, "c", day=14)
    weeks = site([*calls, record(WRONG_TOTAL, day=None)])["index.html"].section("Week by week")
    assert weeks.rows() == [["30 Nov 2026", "2 of 4", "50% (15–85)"], ["14 Dec 2026", "0 of 1", "0% (0–79)"]]
    assert [point.attrs["cy"] for point in weeks.all("circle")] == ["72", "132"]
    assert "Calls with no date are left out." in weeks.text
