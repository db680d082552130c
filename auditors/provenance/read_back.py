"""Signal F: whether the agent asked for a value again, and whether the person said it again."""

from typing import NamedTuple

from auditors.language import Stretch
from auditors.provenance.answer import Answer
from auditors.provenance.exchanges import Exchange, is_question
from auditors.provenance.fields import Field, Want
from auditors.provenance.locate import Locator

_EXCHANGES_WATCHED = 12


class ReadBack(NamedTuple):
    request: Stretch | None
    """None where only the field's spec says that one was asked for."""
    repeat: Stretch | None


def find_read_back(field: Field, answer: Answer, locator: Locator) -> tuple[ReadBack | None, Exchange | None]:
    """Signal F, and the exchange in which the agent asked for it."""
    first = answer.exchange.index + 1
    watched = locator.exchanges[first : first + _EXCHANGES_WATCHED]
    echoes = locator.echoes(field) if watched else {}
    for exchange in watched:
        if request := _request(field, answer, exchange, echoes.get(exchange), locator):
            repeat = next((words for words in answer.repeats if words.start > request.start), None)
            if field.want is Want.YES_NO:
                repeat = next(iter(exchange.cues("provenance.yes") or exchange.cues("provenance.no")), None)
            return ReadBack(request, repeat), exchange
    if field.spec.readback_requested:
        return ReadBack(None, next((words for words in answer.repeats if words.turn > answer.words.turn), None)), None
    return None, None


def _request(
    field: Field, answer: Answer, exchange: Exchange, echo: Stretch | None, locator: Locator
) -> Stretch | None:
    """An echo with thanks closes the matter. One that waits for a reply asks for it."""
    prompt = exchange.prompt
    if prompt is None:
        return None
    cue = prompt.cue("readback_request")
    if not cue and not echo:
        return None
    is_next = exchange.index == answer.exchange.index + 1
    answers_another = bool(locator.neighbours(field, exchange.index))
    if echo is None:
        # "Could you repeat that?" is about the last answer, unless it names the field.
        asks_other_kind = any(ask.is_open and ask.wants and field.want not in ask.wants for ask in exchange.asks)
        is_about_last = is_next and not asks_other_kind and not answers_another
        return cue if not prompt.values and (is_about_last or not field.topics.isdisjoint(exchange.topics)) else None
    if cue or prompt.cue("provenance.tag"):
        return cue or echo
    if is_question(prompt.speech.sentence_at(echo.start)):
        return None if answers_another or any(ask.is_open for ask in exchange.asks) else echo
    is_bare = is_next and not prompt.cue("provenance.thanks") and not any(ask.is_question for ask in exchange.asks)
    return echo if is_bare and exchange.cues("provenance.yes") else None
