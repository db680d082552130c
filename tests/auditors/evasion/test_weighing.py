import pytest

from auditors.evasion.weighing import learnt_weights
from auditors.findings import RawVoice
from tests.auditors.evasion.asking import audit, every_sentence_weighing, grades
from tests.weights.examples import FIXTURES, from_lines, line_files, read_lines

EXPLANATION = (
    "Saver fares carry restrictions that the airline publishes during checkout. Travel insurance handles illness, "
    "storms and strikes, while voluntary changes follow separate pricing rules."
)


def working(script):
    report = audit(script)
    voice = RawVoice(report.call)
    (finding,) = report.findings()
    return "".join(part if isinstance(part, str) else voice.quote(part.excerpt) for part in finding.working[-1])


@pytest.mark.parametrize(
    ("question", "answer", "dodge"),
    [
        ("Is the loft insulated?", "Only over the bedrooms.", "The loft is a useful space for many families."),
        ("Does the gate lock?", "The gate doesn't lock.", "Gates can make a real difference to a garden."),
        ("Do you supply the sand?", "You'd have to order that yourself.", "Our sand comes from a local quarry."),
    ],
)
def test_weights_settle_replies_that_they_were_not_fitted_to(question, answer, dodge):
    assert not any(question == line.question for path in line_files() for line in read_lines(path))
    assert (grades(question, answer), grades(question, dodge)) == (["clear"], ["evasive"])


@pytest.mark.parametrize(
    ("reply", "grade"),
    [("Yes.", "clear"), ("I don't know.", "clear"), ("The sauna is heated by gas.", "evasive")],
)
def test_weights_overrule_a_statement_on_the_subject_but_no_sure_rule(reply, grade):
    with every_sentence_weighing(-1):
        assert grades("Is the sauna heated?", reply) == [grade]


@pytest.mark.parametrize("reply", ["We'll get to that.", "Let me check. They serve wine only.", "Have a good day."])
def test_no_weight_makes_an_answer_of_a_plain_dodge(reply):
    with every_sentence_weighing(999):
        assert grades("Is there parking?", reply) == ["evasive"]


def test_a_long_explanation_gets_the_benefit_of_the_doubt():
    with every_sentence_weighing(-100):
        assert grades("Why is there a fee?", EXPLANATION) == ["clear"]
        assert grades("Why is there a fee?", "Saver fares carry restrictions.") == ["evasive"]


def test_a_finding_says_when_weight_decided_it():
    script = "callee: Will there be scaffolding?\nagent: The lads work off ladders."
    with every_sentence_weighing(-1):
        assert working(script).startswith("The nearest thing to an answer was “The lads work off ladders”")
    with every_sentence_weighing(0):
        assert working(script).startswith("No rule settled this reply")
    assert working("callee: Will there be scaffolding?\nagent: Yes.") == "The question asks for a yes or a no."


def test_the_weights_were_fitted_to_the_signs_as_they_are_now():
    sentences = [sentence for example in from_lines(FIXTURES / "replies/plain.txt") for sentence in example.sentences]
    seen = [sign for _, signs in sentences for sign in signs if sign.startswith("(")]
    known = {sign for table in learnt_weights().values() for sign in table}
    assert sum(sign in known for sign in seen) > 0.98 * len(seen)
