"""Whether a clause holds the kind of fact that a question wants."""

from auditors.evasion.wants import Want
from auditors.language import Kind, Stretch, Value
from auditors.lexicons import word_set, word_table

_WHEN = frozenset({Kind.CLOCK, Kind.DATE, Kind.WEEKDAY, Kind.DURATION})
_VALUE_KINDS = {
    Want.TIME: _WHEN | {Kind.NUMBER},
    Want.DURATION: _WHEN | {Kind.NUMBER},
    Want.MONEY: frozenset({Kind.MONEY, Kind.PERCENT, Kind.NUMBER, Kind.COUNT}),
    Want.COUNT: frozenset({Kind.MONEY, Kind.COUNT, Kind.NUMBER, Kind.PERCENT, Kind.DURATION}),
    Want.CONTACT: frozenset({Kind.DIGITS, Kind.REFERENCE}),
    Want.REFERENCE: frozenset({Kind.DIGITS, Kind.REFERENCE, Kind.NUMBER, Kind.COUNT, Kind.DATE}),
}
_CUES = {
    Want.TIME: "replies.gives_time",
    Want.DURATION: "replies.gives_time",
    Want.MONEY: "replies.gives_money",
    Want.COUNT: "replies.gives_count",
    Want.CONTACT: "replies.gives_contact",
    Want.PERSON: "replies.gives_person",
    Want.REASON: "replies.gives_reason",
    Want.PURPOSE: "replies.gives_purpose",
    Want.SOURCE: "replies.gives_source",
}
_LONGEST_STREET_NAME = 4
_LONGEST_BARE_VALUE = 4
_LONGEST_LEAD = 2
_YEARS = range(1900, 2100)

MEASURED = frozenset(_VALUE_KINDS)
"""The wants that only a value can satisfy: talk about the price is no price."""


def fact_in(clause: Stretch, want: Want) -> Stretch | None:
    """The words that give it."""
    for value in clause.values:
        if value.kind in _VALUE_KINDS.get(want, ()) and _can_be(value, want, clause):
            return clause.speech.stretch(value.start, value.end)
    if want in _CUES and (cue := clause.cue(_CUES[want])):
        return cue if want in MEASURED else clause
    if (want is Want.PLACE and _names_place(clause)) or (want is Want.PERSON and _names_person(clause)):
        return clause
    return None


def _can_be(value: Value, want: Want, clause: Stretch) -> bool:
    if want is Want.DURATION and value.kind is not Kind.DURATION and len(clause) > _LONGEST_BARE_VALUE:
        # A point in time says how long only as an end, and not as a start.
        return not word_set("replies.ends_a_wait").isdisjoint(clause.words)
    if want is Want.COUNT and value.kind is Kind.MONEY:
        # A minimum order or a weight may be in pounds. A price inside a longer remark is no count.
        return len(clause) <= value.end - value.start + _LONGEST_LEAD
    if want is Want.REFERENCE and clause.speech.words[value.start] in word_set("calendar.relative_days"):
        return False
    if value.kind not in (Kind.NUMBER, Kind.COUNT):
        return True
    if clause.speech.words[value.start : value.start + 2] == ["one", "of"]:
        return False
    following = clause.speech.words[value.start + 1 : min(clause.end, value.end + _LONGEST_STREET_NAME)]
    if not word_set("replies.streets").isdisjoint(following):
        return False
    if want is Want.MONEY and value.kind is Kind.COUNT:
        return value.unit in word_set("replies.measures")
    before = clause.speech.words[value.start - 1] if value.start > clause.start else ""
    if want in (Want.MONEY, Want.COUNT) and value.clock:
        return before not in ("at", "by", "until", "till")
    return want is not Want.TIME or bool(value.clock) or _is_a_year(value) or len(clause) <= _LONGEST_BARE_VALUE


def _is_a_year(value: Value) -> bool:
    return any(reading in _YEARS for reading in value.readings)


def _is_name(clause: Stretch, position: int) -> bool:
    speech = clause.speech
    word = speech.words[position]
    return (
        speech.written(position)[0].isupper()
        and word.isalpha()
        and position > speech.sentence_at(position).start
        and word not in word_set("grammar.function")
        and word not in word_set("calendar.weekdays")
        and word not in word_table("calendar.months")
        and word not in ("am", "pm")
    )


def _names_place(clause: Stretch) -> bool:
    words = clause.words
    if not word_set("replies.streets").isdisjoint(words):
        return True
    if clause.cue("replies.status") and "way" in words:
        return False
    first = next((at for at, word in enumerate(words) if word in word_set("replies.place_prepositions")), None)
    if first is not None and not word_set("replies.place_words").isdisjoint(words[first:]):
        return True
    named = any(_is_name(clause, position) for position in range(clause.start, clause.end))
    return named and (first is not None or not word_set("replies.place_words").isdisjoint(words))


def _names_person(clause: Stretch) -> bool:
    return not word_set("replies.roles").isdisjoint(clause.words) or any(
        _is_name(clause, position) for position in range(clause.start, clause.end)
    )
