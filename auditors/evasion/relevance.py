"""The one place where a model has a say: it may point to the answer in a reply that no rule settles."""

from collections.abc import Container
from typing import Protocol, runtime_checkable

from auditors.evasion.exchange import Answer, Exchange
from auditors.evasion.presumption import presume
from auditors.evasion.replies import Clause, Move
from auditors.language import Stretch
from auditors.language.tokens import words_of
from auditors.providers import RelevanceProvider

_CLOSE_CALLS = range(-5, 2)


@runtime_checkable
class SecondOpinion(Protocol):
    """A provider that adds to the presumption and does not replace it. It is asked only on a close call."""

    def reconsider(self, question: str, reply: str, leaning: int) -> str | None:
        """`leaning` is the weight that the rules give the reply. From 0 up they take it as an answer."""


def settle(exchange: Exchange, taken: Container[int], provider: RelevanceProvider | None) -> tuple[Answer | None, bool]:
    """The answer, and whether the provider was asked. Only a plain statement could be one."""
    stated = [clause for clause in exchange.reply.clauses if clause.move is Move.STATEMENT]
    if not stated:
        return None, False
    if provider and not isinstance(provider, SecondOpinion):
        reply = " ".join(_text(clause.stretch) for clause in stated)
        return _locate(provider.find_answer(_text(exchange.question.stretch), reply), exchange, stated), True
    presumed = presume(exchange, taken)
    if presumed is None:
        return None, False
    if isinstance(provider, SecondOpinion) and presumed.weight in _CLOSE_CALLS:
        words = provider.reconsider(_text(exchange.question.stretch), _text(presumed.opening.words), presumed.weight)
        is_whole = words_of(words or "") == words_of(_text(presumed.opening.words))
        return (presumed.opening if is_whole else _locate(words, exchange, stated)), True
    return presumed.answer, False


def _locate(text: str | None, exchange: Exchange, stated: list[Clause]) -> Answer | None:
    """Words that are not in the reply are no evidence, and count as no answer."""
    found = words_of(text or "")
    if not found:
        return None
    places = [(clause, at) for clause in stated for at in range(clause.stretch.start, clause.stretch.end)]
    speech = exchange.question.stretch.speech
    words = [speech.words[at] for _, at in places]
    for index, (clause, start) in enumerate(places):
        if words[index : index + len(found)] == found:
            return Answer(clause, speech.stretch(start, min(start + len(found), clause.stretch.end)))
    return None


def _text(stretch: Stretch) -> str:
    """As it was written, with the punctuation that closes it."""
    speech = stretch.speech
    written = " ".join(speech.call.turns[turn].text[start:end] for turn, start, end in stretch.excerpt)
    return written + speech.pauses[stretch.end - 1]
