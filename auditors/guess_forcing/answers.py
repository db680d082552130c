"""A value that somebody put forward, and how to recognise it when it is said again."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from auditors.guess_forcing.cues import subject_stems
from auditors.language import Kind, PartialDate, Stretch, Value
from auditors.language.stems import stem

_MOST_VALUES = 8
_MINUTES = {"minute": 1, "hour": 60, "day": 1_440, "week": 10_080, "fortnight": 20_160}
_UNTYPED = (Kind.NUMBER, Kind.COUNT)


@dataclass(frozen=True, slots=True)
class Answer:
    """Typed values ("eighty, ninety"), or failing those the stems of plain words ("the blue one")."""

    words: Stretch
    values: tuple[Value, ...] = ()
    stems: frozenset[str] = frozenset()

    @classmethod
    def of_values(cls, within: Stretch, values: list[Value]) -> Self:
        kept = values[:_MOST_VALUES]
        return cls(within.speech.covering(kept[0]), tuple(kept))

    @classmethod
    def of_words(cls, within: Stretch, known: frozenset[str]) -> Self | None:
        """The words that say something beyond the `known` stems, if any do."""
        stems = frozenset(subject_stems(within) - known)
        places = _places(within, stems)
        return cls(within.speech.stretch(places[0], places[-1] + 1), stems=stems) if places else None

    def mentions(self, stretch: Stretch) -> list[Stretch]:
        """Each place where some words say it again, in any spelling."""
        speech = stretch.speech
        if self.values:
            return [speech.covering(said) for said in stretch.values if any(_same(said, own) for own in self.values)]
        runs: list[Stretch] = []
        for place in _places(stretch, self.stems):
            start = runs.pop().start if runs and place - runs[-1].end <= 1 else place
            runs.append(speech.stretch(start, place + 1))
        return runs


def _places(stretch: Stretch, stems: frozenset[str]) -> list[int]:
    return [at for at, word in enumerate(stretch.words, stretch.start) if stem(word) in stems]


def _same(one: Value, other: Value) -> bool:
    kinds = {one.kind, other.kind}
    if one.dates and other.dates:
        return any(_same_date(first, second) for first in one.dates for second in other.dates)
    if one.dates or other.dates:
        dated, plain = (one, other) if one.dates else (other, one)
        if plain.kind is Kind.WEEKDAY:
            return plain.unit == dated.unit
        return plain.kind is Kind.NUMBER and any({date.day, date.year} & set(plain.readings) for date in dated.dates)
    if Kind.WEEKDAY in kinds:
        return one.unit == other.unit
    if kinds == {Kind.DURATION} and {one.unit, other.unit} <= _MINUTES.keys():
        return one.readings[0] * _MINUTES[one.unit] == other.readings[0] * _MINUTES[other.unit]
    if Kind.CLOCK in kinds:
        return not set(one.clock).isdisjoint(other.clock)
    if kinds & {Kind.DIGITS, Kind.REFERENCE} and one.groups and "".join(one.groups) == "".join(other.groups):
        return True
    comparable = len(kinds) == 1 or one.kind in _UNTYPED or other.kind in _UNTYPED
    return comparable and not _amounts(one).isdisjoint(_amounts(other))


def _amounts(value: Value) -> set[Decimal]:
    """With no comma, the range "sixty, seventy" reads as one number in two groups."""
    amounts = set(value.readings)
    if len(value.groups) == 2 and all(group.isdecimal() and len(group) == 2 for group in value.groups):
        low, high = map(Decimal, value.groups)
        amounts |= {low, high} if low < high <= 2 * low else set()
    return amounts


def _same_date(one: PartialDate, other: PartialDate) -> bool:
    shared = [first == second for first, second in zip(one, other, strict=True) if first and second]
    return bool(shared) and all(shared)
