"""The first run downloads two models, 530 MB in all."""

import pytest

from generator.models import load_model
from tests.auditors.evasion.asking import audit, every_sentence_weighing
from tests.generator.models.tiny import needs_extra

pytestmark = needs_extra
QUESTION = "Where do I park?"
REPLIES = ("There is a yard behind the clinic.", "Your invoice was sent on Monday.")


@pytest.mark.parametrize(
    ("source", "name", "scores"),
    [
        ("model", "cross-encoder/qnli-electra-base", [6.05, -7.46]),
        ("model:cross-encoder/ms-marco-MiniLM-L6-v2", "cross-encoder/ms-marco-MiniLM-L6-v2", [-9.47, -11.31]),
    ],
)
def test_scores_repeat_and_match_those_of_the_transformers_library(source, name, scores):
    model = load_model("relevance", source)
    first, second = ([model.score(QUESTION, reply) for reply in REPLIES] for _ in range(2))
    assert model.name == name
    assert first == second == pytest.approx(scores, abs=0.1)


def test_the_default_model_tells_an_answer_from_a_dodge():
    model = load_model("relevance", "model")
    assert [model.find_answer(QUESTION, reply) for reply in REPLIES] == [REPLIES[0], None]
    with every_sentence_weighing(0):
        report = audit("callee: Will there be scaffolding?\nagent: The lads will work off ladders.", relevance=model)
    assert report.to_dict()["providers"] == {"relevance": model.name}
