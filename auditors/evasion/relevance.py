"""Settles whether a reply answers: by a sure rule, or by weight. This is the one place where a provider has a say."""

from typing import NamedTuple, Protocol, runtime_checkable

from auditors.evasion.candidates import is_sure
from auditors.evasion.exchange import Answer, Exchange, Rule
from auditors.evasion.pairing import Pairing
from auditors.evasion.replies import Clause, Move
from auditors.evasion.weighing import Weighed, best_sentence
from auditors.language import Stretch
from auditors.language.tokens import words_of
from auditors.providers import RelevanceProvider

_CLOSE_CALLS = range(-150, 150)


@runtime_checkable
class SecondOpinion(Protocol):
    """A provider that adds to the weight of a reply and does not replace it. It is asked only on a close call."""

    def reconsider(self, question: str, reply: str, leaning: float) -> str | None:
        """`leaning` is that weight, as the log of the odds. From 0 up the reply would be taken as an answer."""


class Settled(NamedTuple):
    answer: Answer | None
    weighed: Stretch | None = None
    by_provider: bool = False


def settle(pairing: Pairing, provider: RelevanceProvider | None) -> Settled:
    exchange = pairing.exchange
    if is_sure(pairing.answer):
        return Settled(pairing.answer)
    best = best_sentence(pairing)
    answer = best.answer if best and best.weight >= 0 else None
    is_ruled = answer is not None and answer.rule is not Rule.NONE
    if provider and (stated := [clause for clause in exchange.reply.clauses if clause.move is Move.STATEMENT]):
        if not isinstance(provider, SecondOpinion):
            if not is_ruled:
                return Settled(_ask(provider, exchange, stated), by_provider=True)
        elif best and best.weight in _CLOSE_CALLS:
            return Settled(_ask_again(provider, exchange, stated, best), by_provider=True)
    return Settled(answer, best.sentence if best and not is_ruled else None)


def _ask(provider: RelevanceProvider, exchange: Exchange, stated: list[Clause]) -> Answer | None:
    reply = " ".join(_text(clause.stretch) for clause in stated)
    return _locate(provider.find_answer(_text(exchange.question.stretch), reply), exchange, stated)


def _ask_again(provider: SecondOpinion, exchange: Exchange, stated: list[Clause], best: Weighed) -> Answer | None:
    sentence = _text(best.sentence)
    words = provider.reconsider(_text(exchange.question.stretch), sentence, best.weight / 100)
    return best.answer if words_of(words or "") == words_of(sentence) else _locate(words, exchange, stated)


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
