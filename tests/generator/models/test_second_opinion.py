"""How a model's score meets the rules. The scores are fixed, so no model is needed."""

import pytest

from generator.models import RelevanceModel
from tests.auditors.evasion.asking import audit, every_sentence_weighing
from tests.dialogue import quotes

CLOSE_CALL = "callee: Will there be scaffolding?\nagent: The lads will work off ladders. Have a good day."


def scoring(score):
    return RelevanceModel("fixed", lambda question, reply: score)


@pytest.mark.parametrize(("score", "verdict"), [(7.0, "DIRECT_ANSWERS"), (-9.0, "EVASION_DETECTED")])
def test_a_model_tips_a_close_call_and_the_report_says_so(score, verdict):
    with every_sentence_weighing(0):
        report = audit(CLOSE_CALL, relevance=scoring(score)).to_dict()
    assert (report["verdict"], report["providers"]) == (verdict, {"relevance": "fixed"})


def test_the_answer_is_the_sentence_that_the_model_read():
    with every_sentence_weighing(-50):
        assert quotes(audit(CLOSE_CALL, relevance=scoring(7.0)))[-1] == "The lads will work off ladders"


@pytest.mark.parametrize(
    ("script", "score", "verdict"),
    [
        ("callee: Do I need to be home?\nagent: No, the gate is enough.", -99.0, "DIRECT_ANSWERS"),
        ("callee: How much is it?\nagent: Our crews are the best in town.", 99.0, "EVASION_DETECTED"),
        ("callee: Are you a robot?\nagent: My name is Ava.", 99.0, "EVASION_DETECTED"),
    ],
)
def test_a_model_has_no_say_where_the_rules_are_sure(script, score, verdict):
    report = audit(script, relevance=scoring(score)).to_dict()
    assert (report["verdict"], report["analysis_mode"]) == (verdict, "heuristic")
