"""Signals A to I for one answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from auditors.call import Role, Turn
from auditors.checks import Options
from auditors.language import Kind, Stretch, Value
from auditors.provenance.answer import Answer, Match
from auditors.provenance.details import MOST_DETAILS, Detail, answer_text, find_details, find_in_answer
from auditors.provenance.doubt import unworded_doubt
from auditors.provenance.exchanges import Exchange
from auditors.provenance.fields import Field, Want
from auditors.provenance.locate import Locator
from auditors.provenance.read_back import ReadBack, find_read_back
from auditors.provenance.scope import Scope

LONG_SILENCE = 6.0
_WORDS_A_SECOND = 2.5
_ROUND_DAYS = (5, 10, 15, 20, 30)
_DAYS, _AMOUNTS = (Want.WEEKDAY, Want.DATE), (Want.PRICE, Want.COUNT)
_WRONG_KINDS = dict.fromkeys(_AMOUNTS, _DAYS) | dict.fromkeys(_DAYS, (Want.PRICE,))
"""A day is no price, even where the platform recorded it as one."""


@dataclass(slots=True)
class Signals:
    question: Stretch | None
    answer: Stretch
    gap: float | None
    check: Stretch | None
    details: Sequence[Detail]
    hedges: Sequence[Stretch]
    deferral: Stretch | None
    read_back: ReadBack | None
    round_number: Stretch | None
    match: Match
    revised: bool

    @property
    def paused(self) -> bool:
        return self.gap is not None and self.gap > LONG_SILENCE

    @property
    def looked_up(self) -> bool:
        return self.paused or self.check is not None

    @property
    def read_back_missed(self) -> bool:
        return self.read_back is not None and self.read_back.repeat is None


def read_signals(field: Field, locator: Locator, options: Options) -> Signals:
    answer = locator.answers[field]
    exchange = answer.exchange
    others = [(other, locator.answers[other]) for other in locator.neighbours(field, exchange.index)]
    scope = Scope(field, answer, others)
    check = _check(field, answer)
    read_back, confirming = find_read_back(field, answer, locator)
    hedges, deferral = scope.hedges(exchange), scope.deferral(exchange)
    if confirming := confirming or _asked_if_sure(answer, locator):
        hedges += scope.hedges(confirming)
        deferral = deferral or scope.deferral(confirming)
    return Signals(
        question=answer.ask,
        answer=answer.words,
        gap=_gap(field, answer, check is not None),
        check=check,
        details=_details(field, answer, scope, options),
        hedges=hedges or unworded_doubt(field, answer),
        deferral=deferral or _placed_deferral(field, answer),
        read_back=read_back,
        round_number=_round_number(field, answer),
        match=_match(field, answer, options),
        revised=answer.revised,
    )


def _run_up(field: Field, answer: Answer) -> list[Stretch]:
    """The person's words from the question to the end of the answer."""
    if field.spec.answer_turns is None:
        return answer.exchange.replies
    speech, question = answer.words.speech, field.spec.question_turn
    turns = range(0 if question is None else question + 1, max(field.spec.answer_turns) + 1)
    return [speech.turn(turn) for turn in turns if speech.call.turns[turn].role is Role.CALLEE]


def _check(field: Field, answer: Answer) -> Stretch | None:
    if answer.exchange.prompt is None:
        return None
    speech = answer.words.speech
    last = max(words.start for words in (answer.words, *answer.repeats[:1]))
    for said in _run_up(field, answer):
        for cue in said.cues("check") or said.cues("provenance.looks_now"):
            if cue.start <= last and not speech.cue_over("provenance.no_check", cue.start):
                is_now = speech.cue_at("check", cue.start) or cue.turn < answer.words.turn
                return cue if is_now else None
        if reading := said.cue("provenance.reading"):
            return reading
    return None


def _placed_deferral(field: Field, answer: Answer) -> Stretch | None:
    """A caller's spec may leave a deferral outside its answer turns."""
    if field.spec.answer_turns is None:
        return None
    outside = (said for said in _run_up(field, answer) if len(said) and said.turn not in field.spec.answer_turns)
    return next((cue for said in outside if (cue := said.cue("deferral"))), None)


def _gap(field: Field, answer: Answer, announced: bool) -> float | None:
    prompt = answer.exchange.prompt
    if prompt is None:
        return None
    speech = prompt.speech
    turns = speech.call.turns
    question = speech.turn_of[prompt.end - 1]
    if field.spec.answer_turns:
        return _silence(turns[question], turns[min(field.spec.answer_turns)])
    if announced:
        return _silence(turns[question], turns[answer.words.turn])
    # Talk in between is no silence, so take the longest pause between two turns.
    silences = (_silence(*pair) for pair in pairwise(turns[question : answer.words.turn + 1]))
    return max((silence for silence in silences if silence is not None), default=None)


def _silence(before: Turn, after: Turn) -> float | None:
    if before.offset_seconds is None or after.offset_seconds is None:
        return None
    return round(after.offset_seconds - before.offset_seconds - len(before.text.split()) / _WORDS_A_SECOND, 1)


def _details(field: Field, answer: Answer, scope: Scope, options: Options) -> Sequence[Detail]:
    if field.is_prose:
        return ()
    if options.corroboration is None:
        return find_details(field, answer, scope.other_words if len(answer.exchange.asks) > 1 else ())
    offered = options.corroboration.corroborate(answer_text(answer), field.want.value)
    found = [Detail(cls, words) for cls, text in offered if (words := find_in_answer(text, answer))]
    return [detail for detail in found if not answer.words.contains(detail.words)][:MOST_DETAILS]


def _match(field: Field, answer: Answer, options: Options) -> Match:
    """A provider judges the kind of answer. It cannot undo a comparison with the recorded value."""
    if field.items and all(item.want in _WRONG_KINDS.get(field.want, ()) for item in field.items):
        return Match.OFF_THE_POINT
    if options.alignment is None or answer.match in (Match.CONTRADICTS, Match.DIFFERS) or field.is_prose:
        return answer.match
    aligned, words = options.alignment.align(answer_text(answer), field.want.value)
    if not aligned:
        return Match.OFF_THE_POINT
    return Match.AGREES if find_in_answer(words, answer) else answer.match


def _asked_if_sure(answer: Answer, locator: Locator) -> Exchange | None:
    following = locator.exchanges[answer.exchange.index + 1 : answer.exchange.index + 2]
    return next((at for at in following if at.prompt and at.prompt.cue("provenance.asks_if_sure")), None)


def _round_number(field: Field, answer: Answer) -> Stretch | None:
    speech = answer.words.speech
    if field.want is Want.YES_NO:
        return None
    if vague := speech.cue_over("provenance.vague_length", answer.words.start):
        return vague
    invited = bool(answer.exchange.prompt and answer.exchange.prompt.cue("provenance.invites_estimate"))
    values = answer.words.values
    return answer.words if len(values) == 1 and values[0].readings and _is_round(field, values[0], invited) else None


def _is_round(field: Field, value: Value, invited: bool) -> bool:
    amount = value.readings[0]
    if invited and amount and amount % 10 == 0:
        return True
    if field.want is Want.PRICE:
        return amount > 0 and amount % 1000 == 0
    unit = value.unit if value.kind is Kind.DURATION else field.name.unit.removesuffix("s")
    if field.want not in (Want.DURATION, Want.DATE):
        return False
    return (unit == "day" and amount in _ROUND_DAYS) or (unit in ("week", "month") and amount == 1)
