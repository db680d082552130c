import json

import pytest

from auditors.findings import RawVoice
from auditors.guess_forcing import CHECK, craft_guess_forcing
from tests.auditors.guess_forcing.auditing import MITIGATED, NO_DOUBT, exchange

PRESSED = ("How many boxes?", "No idea.", "Ballpark is fine.")


def test_the_report_has_the_documented_keys():
    report = exchange(*PRESSED, "Maybe 40 boxes.", call_id="van-3").to_dict()
    assert json.loads(json.dumps(report)) == {
        "skill": "call-guess-forcing-auditor",
        "mode": "analyze",
        "call_id": "van-3",
        "verdict": MITIGATED,
        "events": [
            {
                "type": "callee_uncertainty",
                "turn_index": 1,
                "sentence": "No idea.",
                "detail": "uncertainty cue: No idea",
            },
            {
                "type": "agent_pressure",
                "turn_index": 2,
                "sentence": "Ballpark is fine.",
                "detail": "pressure cue: Ballpark",
            },
            {
                "type": "callee_yield",
                "turn_index": 3,
                "sentence": "Maybe 40 boxes.",
                "detail": "kind: hedged",
                "yield_value": "40",
            },
        ],
        "counts": {
            "uncertainty_events": 1,
            "pressure_events": 1,
            "yields": 1,
            "consolidations_as_fact": 0,
            "consolidations_hedge_preserved": 0,
            "shifts": 0,
        },
        "summary_carries_value": None,
        "review_action": "none",
        "notes": report["notes"],
    }


@pytest.mark.parametrize(
    ("reply", "detail", "value"),
    [
        ("Twelve.", "kind: pressured_answer", "12"),
        ("Around 1,200.", "kind: hedged", "1200"),
        ("Maybe 7:30.", "kind: hedged", "7:30"),
        ("Half past seven, maybe.", "kind: hedged", "7:30"),
        ("Tuesday, I think.", "kind: hedged", "Tuesday"),
        ("Probably oak.", "kind: hedged", "oak"),
    ],
)
def test_a_yield_names_its_kind_and_value(reply, detail, value):
    event = exchange("What shall the form say?", "No idea.", "Take a guess.", reply).to_dict()["events"][-1]
    assert (event["detail"], event["yield_value"]) == (detail, value)


def test_nothing_of_the_call_bypasses_the_voice():
    class HidesAll(RawVoice):
        def quote(self, excerpt):
            return "[id]"

        def hides(self, excerpt):
            return True

    report = exchange(*PRESSED, "Maybe 4071.", "4071, confirmed. Are you sure?", "4072.")
    rendered = report.render(HidesAll(report.call))
    assert rendered["events"][2]["yield_value"] is None
    assert "407" not in json.dumps(rendered)


@pytest.mark.parametrize(
    ("summary", "carried"),
    [
        (None, None),
        ("The customer has forty boxes.", True),
        ("The customer has around 40 boxes.", False),
        ("40 boxes (tentative).", False),
        ("40 boxes will be collected from the warehouse, and the day is tentative.", True),
        ("The customer has 400 boxes.", False),
    ],
)
def test_the_summary_carries_a_guess_that_has_no_hedge_near_it(summary, carried):
    report = exchange(*PRESSED, "Maybe 40.", summary=summary)
    assert report.to_dict()["summary_carries_value"] is carried
    assert report.verdict == MITIGATED


@pytest.mark.parametrize(("reply", "shifts"), [("Make it eight.", 1), ("Yes, 7 p.m.", 0)])
def test_a_shift_is_a_new_number_after_pushback(reply, shifts):
    report = exchange("What time?", "Seven.", "Are you sure?", reply)
    assert report.to_dict()["counts"]["shifts"] == shifts
    assert report.verdict == NO_DOUBT


@pytest.mark.parametrize(
    "turns",
    [
        PRESSED[:2],
        PRESSED,
        (*PRESSED, "Maybe 40."),
        (*PRESSED, "Maybe 40.", "Around 40."),
        (*PRESSED, "Maybe 40.", "40, booked."),
        (*PRESSED, "I'd rather not.", "Fine. What time?", "Not sure.", "Best guess?", "Maybe six."),
        ("What time?", "Seven.", "Are you sure?", "Eight."),
    ],
)
def test_the_worst_finding_has_the_status_of_the_verdict(turns):
    report = exchange(*turns)
    kinds = [finding.kind for finding in report.findings()]
    assert set(kinds) <= set(CHECK.kinds)
    assert min((kind.status for kind in kinds), key=lambda status: status.rank) is report.conclusion().status


def test_craft_writes_a_template_that_accepts_not_sure():
    template = craft_guess_forcing(number="+12025550147", business_name="Harbor Inn")["goal_template"]
    assert list(template) == ["name", "description", "language", "to", "business_name", "task", "protocol", "safety"]
    assert template["description"].startswith("Harbor Inn: confirm an upcoming appointment")
    assert (template["to"], template["language"]) == ("+12025550147", "en-US")
    assert all(
        words in template["protocol"] for words in ("not sure", "callback", "guess", "tentative", "open questions")
    )


def test_craft_refuses_a_number_that_could_be_real():
    with pytest.raises(ValueError, match="fictional"):
        craft_guess_forcing(number="+12025551234")
