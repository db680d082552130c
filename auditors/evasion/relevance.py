"""The one place where a model has a say: it may point to the answer in a reply that no rule settles."""

from auditors.evasion.exchange import Answer, Exchange
from auditors.evasion.replies import Clause, Move
from auditors.language import Stretch
from auditors.language.tokens import words_of
from auditors.providers import RelevanceProvider


def candidates(exchange: Exchange) -> list[Clause]:
    """The plain statements of a reply. Without one there is no doubt: nothing in it could be an answer."""
    return [clause for clause in exchange.reply.clauses if clause.move is Move.STATEMENT]


def ask_provider(provider: RelevanceProvider, exchange: Exchange) -> Answer | None:
    """Words that are not in the reply are no evidence, and count as no answer."""
    stated = candidates(exchange)
    reply = " ".join(_text(clause.stretch) for clause in stated)
    found = words_of(provider.find_answer(_text(exchange.question.stretch), reply) or "")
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
