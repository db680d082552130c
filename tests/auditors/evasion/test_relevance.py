import pytest

from tests.auditors.evasion.asking import audit, every_sentence_weighing
from tests.dialogue import quotes

IMPLIED = "callee: Will there be scaffolding?\nagent: The lads will work off ladders."


class Provider:
    name = "stand-in"

    def __init__(self, answer):
        self.answer = answer
        self.asked = []

    def find_answer(self, question, reply):
        self.asked.append((question, reply))
        return self.answer


def test_a_provider_points_to_the_answer_and_the_report_says_so():
    provider = Provider("work off ladders")
    report = audit(IMPLIED, relevance=provider)
    rendered = report.to_dict()
    assert provider.asked == [("Will there be scaffolding?", "The lads will work off ladders.")]
    assert (report.verdict, quotes(report)[-1]) == ("DIRECT_ANSWERS", "work off ladders")
    assert (rendered["analysis_mode"], rendered["providers"]) == ("heuristic+model", {"relevance": "stand-in"})


@pytest.mark.parametrize("answer", [None, "", "clear", "words that nobody said"])
def test_only_words_of_the_reply_count_as_an_answer(answer):
    assert audit(IMPLIED, relevance=Provider(answer)).verdict == "EVASION_DETECTED"


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("callee: How much is it?\nagent: It's $40.", "DIRECT_ANSWERS"),
        ("callee: How much is it?\nagent: Great question. We'll get to that.", "EVASION_DETECTED"),
        ("callee: How much is it?", "EVASION_DETECTED"),
        ("callee: Are you a robot?\nagent: My name is Ava.", "EVASION_DETECTED"),
    ],
)
def test_a_provider_is_not_asked_what_the_rules_settle(script, verdict):
    provider = Provider("My name is Ava")
    rendered = audit(script, relevance=provider).to_dict()
    assert (rendered["verdict"], rendered["analysis_mode"], provider.asked) == (verdict, "heuristic", [])
    assert "providers" not in rendered


class SecondOpinion(Provider):
    def reconsider(self, question, reply, leaning):
        self.asked.append(leaning)
        return reply


@pytest.mark.parametrize(
    ("weight", "verdict", "leanings"),
    [(-400, "EVASION_DETECTED", []), (-100, "DIRECT_ANSWERS", [-1.0]), (400, "DIRECT_ANSWERS", [])],
)
def test_a_second_opinion_is_asked_only_on_a_close_call(weight, verdict, leanings):
    provider = SecondOpinion(None)
    with every_sentence_weighing(weight):
        assert (audit(IMPLIED, relevance=provider).verdict, provider.asked) == (verdict, leanings)
