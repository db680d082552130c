"""A typed value that somebody spoke."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    NUMBER = "number"
    """Bare, so it may be an amount, a count or a time."""
    MONEY = "money"
    COUNT = "count"
    PERCENT = "percent"
    CLOCK = "clock"
    DURATION = "duration"
    DATE = "date"
    WEEKDAY = "weekday"
    REFERENCE = "reference"
    """Names something: "order 7741", "AB-204". Never a factor."""
    DIGITS = "digits"
    """A long run, such as a phone or card number. Never a factor."""


class PartialDate(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None


@dataclass(slots=True)
class Value:
    """Words `start` to `end` of the call, unit included."""

    kind: Kind
    start: int
    end: int
    readings: tuple[Decimal, ...] = ()
    """Every amount that the words could mean, likeliest first."""
    unit: str = ""
    """A currency sign, the counted noun, a singular unit of time, a weekday, or a word such as "tomorrow"."""
    clock: tuple[int, ...] = ()
    """Every time that the words could mean, in minutes after midnight. A bare "seven" has two."""
    dates: tuple[PartialDate, ...] = ()
    groups: tuple[str, ...] = ()
    """The groups of digits or letters, for a reference, a run, or a number said in groups."""
