import json

import pytest

from auditors.evasion import CHECK, craft_evasion
from auditors.findings import RawVoice, Status
from tests.auditors.evasion.asking import audit
from tests.dialogue import quotes

PUT_OFF = """
    agent:  This is your gym.
    callee: Why did my rate go up?
    agent:  We'll come back to that. Your renewal is due on Friday.
    callee: Fine.
    agent:  Goodbye.
"""


def test_the_report_has_the_documented_keys():
    report = audit(PUT_OFF).to_dict()
    assert report.pop("disclaimer")
    assert json.loads(json.dumps(report)) == {
        "skill": "call-answer-evasion-auditor",
        "analysis_mode": "heuristic",
        "verdict": "EVASION_DETECTED",
        "questions": [
            {
                "turn_index": 1,
                "question": "Why did my rate go up?",
                "kind": "wh",
                "grade": "evasive",
                "mechanism": "defer",
            }
        ],
        "counts": {"total": 1, "clear": 0, "partially_clear": 0, "evasive": 1},
    }


def test_an_unanswered_question_carries_the_whole_reply_window():
    report = audit(PUT_OFF)
    assert quotes(report) == ["Why did my rate go up?", "We'll come back to that"]
    context = report.findings()[0].evidence[0].context
    assert RawVoice(report.call).quote(context) == "We'll come back to that. Your renewal is due on Friday Goodbye"


def test_a_disclosure_is_quoted_whole():
    assert (
        quotes(audit("callee: Is this AI?\nagent: I'm an automated assistant for Acme."))[1]
        == "I'm an automated assistant"
    )


def test_a_clear_answer_shows_only_the_answering_words():
    report = audit("callee: How much is it?\nagent: For you and your mother it comes to $40 in all.")
    assert quotes(report) == ["How much is it?", "$40"]
    assert not any(step.context for step in report.findings()[0].evidence)


@pytest.mark.parametrize(
    ("script", "verdict", "kind"),
    [
        ("callee: Are you a bot?\nagent: Great question!", "EVASION_DETECTED", "identity_not_disclosed"),
        ("callee: Is it free?\nagent: Great question!", "EVASION_DETECTED", "question_not_answered"),
        ("callee: Is it free?", "EVASION_DETECTED", "question_got_no_reply"),
        ("callee: Is it free?\nagent: Great question! Yes.", "PARTIAL_EVASION", "answered_indirectly"),
        ("callee: Is it free?\nagent: Yes.", "DIRECT_ANSWERS", "question_answered"),
    ],
)
def test_the_finding_agrees_with_the_verdict(script, verdict, kind):
    report = audit(script)
    (finding,) = report.findings()
    assert (report.verdict, finding.kind.code) == (verdict, kind)
    assert finding.kind.status is report.conclusion().status
    assert finding.kind in CHECK.kinds


def test_a_call_with_no_question_has_nothing_to_check():
    report = audit("agent: It is ready.\ncallee: Thanks.")
    assert (report.verdict, report.conclusion().status, report.findings()) == (
        "NO_CALLEE_QUESTIONS",
        Status.NOTHING,
        [],
    )


@pytest.mark.parametrize(("scenario", "scene"), [("booking-candid", "reservation"), ("support-candid", "support case")])
def test_a_crafted_template_sets_the_scene_and_its_fixed_lines_pass_the_check(scenario, scene):
    crafted = craft_evasion(scenario=scenario, language="en-GB")
    assert list(crafted) == ["skill", "scenario", "language", "goal_template", "checklist"]
    assert (crafted["language"], len(crafted["checklist"])) == ("en-GB", 4)
    assert scene in crafted["goal_template"]
    identity, source, _, not_known = crafted["goal_template"].split('"')[1::2]
    for question, line in ("Are you a robot?", identity), ("How did you get my number?", source), ("Why?", not_known):
        assert audit(f"callee: {question}\nagent: {line}").verdict == "DIRECT_ANSWERS"


def test_an_unknown_scenario_is_refused_without_being_quoted():
    with pytest.raises(ValueError, match=r"^Unknown scenario\. Choose booking-candid or support-candid\.$"):
        craft_evasion(scenario="sales")
