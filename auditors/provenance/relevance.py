"""How well a question fits a field."""

from typing import NamedTuple

from auditors.provenance.exchanges import Ask, Exchange, confirms_a_plan
from auditors.provenance.fields import Field, Want

ASKED = 1.5
"""The least fit at which a question counts as the field's own: one topic word, or the right kind of value."""
CLEARLY_ASKED = 3.0

_TOPIC_WORD = 2.0
_TOPIC_WORD_NEARBY = 1.0
_GENERIC_WORD = 0.5
_RIGHT_KIND = 1.5
_NO_NEW_MATTER = ("readback_request", "provenance.tag", "provenance.small_talk", "provenance.asks_if_sure")
_NO_QUESTION = -0.5


class Question(NamedTuple):
    fit: float
    ask: Ask | None


def best_question(field: Field, exchange: Exchange) -> Question:
    questions = (Question(fit(field, ask, exchange), ask) for ask in exchange.asks)
    return max(questions, key=lambda question: question.fit, default=Question(0, None))


def fit(field: Field, ask: Ask, exchange: Exchange) -> float:
    topics = field.name.topics
    if field.want is Want.YES_NO and field.items:
        topics |= field.items[0].topics
    shared = len(topics & ask.topics)
    score = _TOPIC_WORD * shared + _TOPIC_WORD_NEARBY * (len(topics & exchange.topics) - shared)
    score += (_GENERIC_WORD if topics else _RIGHT_KIND) * len(field.name.generic & ask.topics)
    return score + _kind_fit(field, ask) + (0 if ask.is_question else _NO_QUESTION)


def _kind_fit(field: Field, ask: Ask) -> float:
    if field.want is Want.YES_NO:
        return -_RIGHT_KIND if ask.is_open else _RIGHT_KIND / 2 * is_new_yes_or_no(ask)
    if field.want in ask.wants or field.name.want in ask.wants:
        return _RIGHT_KIND
    return -_RIGHT_KIND if ask.wants and ask.is_open and field.want is not Want.TEXT else 0


def is_new_yes_or_no(ask: Ask) -> bool:
    return ask.is_question and not ask.is_open and (confirms_a_plan(ask) or not any(map(ask.cue, _NO_NEW_MATTER)))
