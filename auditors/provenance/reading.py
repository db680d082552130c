"""Compares what was said in one exchange with a field's recorded value."""

from collections.abc import Sequence

from auditors.language import Kind, Stretch, Value
from auditors.provenance.answer import Answer, Match
from auditors.provenance.clauses import Clause
from auditors.provenance.exchanges import Ask, Exchange, is_question
from auditors.provenance.fields import Field, Want
from auditors.provenance.mentions import is_negated, is_offered
from auditors.provenance.spelling import Spelling
from auditors.provenance.topics import alternatives, topic
from auditors.provenance.yes_no import read_yes_or_no

_SAME_NAME = 0.8
_LONGEST_BARE_ANSWER = 4
_MISHEARD = 0.6
_KINDS_WANTED = {
    Want.PRICE: (Kind.MONEY, Kind.NUMBER),
    Want.COUNT: (Kind.COUNT, Kind.NUMBER, Kind.PERCENT),
    Want.DURATION: (Kind.DURATION, Kind.NUMBER),
    Want.DATE: (Kind.DATE, Kind.WEEKDAY),
    Want.WEEKDAY: (Kind.WEEKDAY, Kind.DATE),
    Want.TIME: (Kind.CLOCK, Kind.NUMBER),
    Want.CODE: (Kind.REFERENCE, Kind.DIGITS),
}


def values_wanted(field: Field, stretch: Stretch) -> list[Value]:
    """The values in some words that are of the kind that a field wants."""
    kinds = _KINDS_WANTED.get(field.want, ())
    return [
        value
        for value in stretch.values
        if value.kind in kinds and (field.want is not Want.TIME or value.clock) and is_offered(stretch.speech, value)
    ]


def read_answer(field: Field, exchange: Exchange, ask: Ask | None, clauses: Sequence[Clause]) -> Answer | None:
    """For a reply in which the recorded value was not found. None where the person did not take the question up."""
    if field.want is Want.YES_NO:
        found = read_yes_or_no(field, exchange, ask, clauses)
    else:
        found = _read_value(field, clauses) or _read_words(field, exchange, clauses)
    found = found or _read_other_talk(field, exchange, clauses)
    return Answer(exchange, ask, *found) if found else None


def _read_value(field: Field, clauses: Sequence[Clause]) -> tuple[Stretch, Match] | None:
    for clause in sorted(clauses, key=lambda clause: field.topics.isdisjoint(clause.topics)):
        if values := values_wanted(field, clause):
            return clause.speech.covering(values[-1]), _compare_kinds(field, values[-1])
    if field.want in (Want.DATE, Want.WEEKDAY):
        for clause in clauses:
            length = next((value for value in clause.values if value.kind is Kind.DURATION), None)
            if length and clause.speech.words[length.start - 1] in ("in", "within"):
                return clause.speech.covering(length), Match.AGREES
            if vague := clause.cue("provenance.vague_date"):
                return vague, Match.AGREES if vague.words[0] in ("this", "same") else Match.DIFFERS
    return None


def _compare_kinds(field: Field, value: Value) -> Match:
    """For a value of the right kind that is not the recorded one, unless it cannot be told without a calendar."""
    if not field.items:
        return Match.AGREES
    is_relative = value.kind is Kind.DATE and not value.dates
    if (is_relative and not field.dated) or (field.want is Want.WEEKDAY and value.dates):
        return Match.AGREES
    is_vague_date = bool(value.dates) and value.dates[0].day is None
    return Match.DIFFERS if is_vague_date or field.want is Want.CODE else Match.CONTRADICTS


def _read_words(field: Field, exchange: Exchange, clauses: Sequence[Clause]) -> tuple[Stretch, Match] | None:
    if not field.items or not clauses or field.want not in (Want.NAME, Want.TEXT, Want.CODE):
        return None
    item, speech = field.items[0], clauses[0].speech
    rivals = alternatives(item.topics)
    for clause in clauses:
        for position, word in enumerate(clause.words, clause.start):
            if topic(word) in rivals:
                return speech.stretch(position, position + 1), Match.CONTRADICTS
    spelling = item.spellings[0] if item.spellings else ""
    for reply in exchange.replies[-2:]:
        likeness, words = Spelling(speech, [reply], by_sound=field.want is Want.CODE).closest(spelling) or (0, reply)
        if likeness >= _SAME_NAME and is_negated(words):
            return words, Match.CONTRADICTS
        if likeness >= _SAME_NAME and field.want is not Want.CODE and not words.values:
            return words, Match.AGREES
        if likeness >= _MISHEARD and field.want is not Want.TEXT:
            return words, Match.DIFFERS
    return None


def _read_other_talk(field: Field, exchange: Exchange, clauses: Sequence[Clause]) -> tuple[Stretch, Match] | None:
    for clause in clauses:
        if doubt := clause.cue("provenance.unsure") or clause.cue("deferral") or clause.cue("hedge"):
            return doubt, Match.OFF_THE_POINT
    if exchange.cues("provenance.absent"):
        return None
    for clause in clauses:
        says_something = clause.has_substance or clause.cue("provenance.no")
        if says_something and not clause.cue("check") and not is_question(clause):
            return clause, _compare_talk(field, exchange, clause, clauses)
    return None


def _compare_talk(field: Field, exchange: Exchange, clause: Clause, clauses: Sequence[Clause]) -> Match:
    """A description may have been recorded in other words. A word or two would have been recorded as it was."""
    if isinstance(field.spec.value, list | tuple) and not field.items and clause.opening("provenance.no"):
        return Match.AGREES
    if field.want not in (Want.TEXT, Want.NAME, Want.CODE) or not field.items:
        return Match.OFF_THE_POINT
    item = field.items[0]
    is_explained = sum(map(len, clauses)) > _LONGEST_BARE_ANSWER and clause.has_substance
    is_denial = clause.cue("provenance.no") and not item.negative and not field.is_prose and len(item.parts) == 1
    # Had the person taken the option that the agent named, they would have used its word.
    was_offered = item.topics <= exchange.topics and any("or" in ask.words for ask in exchange.asks)
    return Match.AGREES if item.descriptive and is_explained and not is_denial and not was_offered else Match.DIFFERS
