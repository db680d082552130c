"""Replies to a value that the agent said first."""

from auditors.language import Stretch
from auditors.provenance.answer import Answer, Match
from auditors.provenance.exchanges import Ask, Exchange
from auditors.provenance.fields import Field
from auditors.provenance.reading import read_answer
from auditors.provenance.relevance import ASKED, fit
from auditors.provenance.stance import stances


def reply_to_proposal(field: Field, exchange: Exchange, ask: Ask, said: Stretch) -> Answer | None:
    """The agent said the value. A yes makes it the person's own only if it was put to them as a question."""
    found = [stance for stance in stances(exchange.clauses, frozenset()) if stance.outright or stance.agrees]
    answer = read_answer(field, exchange, ask, exchange.clauses)
    is_put = ask.cue("provenance.tag") or ask.words[0] == "so" or (ask.is_question and ask.overlaps(said))
    if answer and answer.match is Match.CONTRADICTS:
        return answer
    if not is_put:
        return answer if answer and ask.is_question and fit(field, ask, exchange) >= ASKED else None
    if found and found[0].agrees and "or" in ask.words:
        return answer or Answer(exchange, ask, found[0].words, Match.OFF_THE_POINT)
    if found:
        return Answer(exchange, ask, found[0].words, Match.AGREES if found[0].agrees else Match.CONTRADICTS)
    return answer
