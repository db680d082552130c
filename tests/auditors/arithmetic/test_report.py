import json

import pytest

from auditors.arithmetic import CHECK, craft_arithmetic
from auditors.findings import Figure, Quote, RawVoice
from tests.auditors.arithmetic.hearing import audit, said
from tests.dialogue import dialogue, quotes


def read_out(report, wording):
    voice = RawVoice(report.call)
    return "".join(
        part.text if isinstance(part, Figure) else voice.quote(part.excerpt) if isinstance(part, Quote) else part
        for part in wording
    )


def test_the_report_has_the_documented_keys():
    report = audit(dialogue("callee: How much?\nagent: 4 seats at $15 comes to $65.", call_id="box-9"))
    assert json.loads(json.dumps(report.to_dict())) == {
        "skill": "call-arithmetic-accuracy-auditor",
        "mode": "analyze",
        "call_id": "box-9",
        "verdict": "ARITHMETIC_ERRORS_FOUND",
        "computations": [
            {
                "turn_index": 1,
                "kind": "multiply",
                "sentence": "4 seats at $15 comes to $65.",
                "factors": {"qty": 4, "unit_price": 15},
                "stated_result": 65,
                "computed_result": 60,
                "delta": 5,
                "status": "INCORRECT",
                "reason": None,
            }
        ],
        "counts": {"detected": 1, "correct": 0, "incorrect": 1, "unverifiable": 0},
        "review_action": "recompute spoken totals in the goal template before deployment",
    }


@pytest.mark.parametrize(
    ("script", "kind", "factors"),
    [
        ("$60 plus $12 makes $72", "add", {"operands": [60, 12]}),
        ("25% off $40 is $30", "percent_off", {"base": 40, "percent": 25}),
        ("the total is $300, you paid $50, so the balance is $250", "subtract", {"base": 300, "deposit": 50}),
        ("from 1 p.m. to 3:30 p.m., that's 2.5 hours", "duration", {"start": "1 p.m.", "end": "3:30 p.m."}),
        (
            "4 seats at $15 comes to $60. / With the $8 service fee, that makes $68.",
            "add_carry",
            {"implicit_base": 60, "implicit_base_turn_index": 0, "operand": 8},
        ),
        ("your total is $95", "total_only", {}),
        ("$40 plus 10% tax is $44", "percent_on", {"base": 40, "percent": 10}),
        ("15% of $80 is $12", "percent_of", {"base": 80, "percent": 15}),
        ("$90 divided by 3 is $30", "divide", {"base": 90, "divisor": 3}),
        ("2 at $5 plus $3 delivery is $13", "itemised", {"operands": [2, 5, 3]}),
    ],
)
def test_each_kind_names_its_factors(script, kind, factors):
    row = said(script).to_dict()["computations"][-1]
    assert (row["kind"], row["factors"]) == (kind, factors)


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("Two at $5 is $11. / Your total is $95.", "ARITHMETIC_ERRORS_FOUND"),
        ("Two at $5 is $10. / Your total is $95.", "UNVERIFIABLE_COMPUTATIONS_ONLY"),
        ("It runs from 9 to 11, that's 2 hours.", "UNVERIFIABLE_COMPUTATIONS_ONLY"),
        ("The total is $300, you paid $50, so the balance is $250.", "ALL_COMPUTATIONS_CORRECT"),
        ("The room is $120.", "NO_SPOKEN_COMPUTATIONS"),
    ],
)
def test_the_verdict_is_that_of_the_worst_finding(script, verdict):
    report = said(script)
    statuses = sorted((finding.kind.status for finding in report.findings()), key=lambda status: status.rank)
    assert report.verdict == verdict
    assert statuses[:1] == ([] if verdict == "NO_SPOKEN_COMPUTATIONS" else [report.conclusion().status])


def test_only_the_agent_is_checked():
    assert audit(dialogue("callee: Four seats at $15 comes to $65.")).findings() == []


def test_a_finding_shows_its_working_and_marks_the_shortest_words():
    report = said("I have three nights at $120, so that's $420.")
    (finding,) = report.findings()
    assert read_out(report, finding.summary) == "Said $420; 3 × $120 is $360"
    assert read_out(report, finding.working[0]) == "3 × $120 = $360. The agent said $420, $60 more."
    assert finding.gap.text == "60.00"
    assert quotes(report) == ["three nights", "$120", "$420"]


@pytest.mark.parametrize(
    ("script", "summary"),
    [
        ("$80 plus $20, less 10%, comes to $95.", "Said $95; $80 + $20 − 10% of ($80 + $20) is $90"),
        ("You paid $300 and the stay is $1,260, so the balance is $860.", "Said $860; $1,260 − $300 is $960"),
        ("From 10 p.m. to 6 a.m. is 6 hours.", "Said 6 hours; 10 p.m. to 6 a.m. is 8 hours"),
        ("It runs from 9 to 11, that's 2 hours.", "Said 2 hours for 9 to 11, with no a.m. or p.m."),
    ],
)
def test_the_working_reads_as_a_sum(script, summary):
    report = said(script)
    assert read_out(report, report.findings()[0].summary) == summary


def test_no_figure_is_given_for_words_that_are_masked():
    class HidesThePrice(RawVoice):
        def hides(self, excerpt):
            return any(self.quote((span,)) == "$15" for span in excerpt)

    report = said("4 seats at $15 comes to $65.")
    (row,) = report.render(HidesThePrice(report.call))["computations"]
    assert row["factors"] == {"qty": 4, "unit_price": None}
    assert (row["stated_result"], row["computed_result"], row["delta"]) == (65, None, None)


def test_an_overlong_sentence_is_quoted_around_its_result():
    (row,) = said("well let me see " * 100 + "two at $5 is $11").to_dict()["computations"]
    assert row["sentence"].endswith("two at $5 is $11")


def test_the_crafted_template_carries_the_protocol():
    template = craft_arithmetic(number="+12025550147", business_name="Harbor Inn")["goal_template"]
    assert (template["name"], template["to"]) == ("arithmetic-accurate business call", "+12025550147")
    assert template["description"].startswith("Harbor Inn: confirm an order total")
    assert all(rule in template["protocol"] for rule in CHECK.advice)


def test_no_template_is_crafted_for_a_real_number():
    with pytest.raises(ValueError, match="fictional"):
        craft_arithmetic(number="+12025551234")
