"""A result that the agent spoke, and what came of checking it."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from auditors.arithmetic.entry import Entry
from auditors.arithmetic.sums import Choice, Sum, entries_of
from auditors.language import Stretch


class Outcome(StrEnum):
    CORRECT = "CORRECT"
    INCORRECT = "INCORRECT"
    UNVERIFIABLE = "UNVERIFIABLE"


class Reason(StrEnum):
    FACTORS_MISSING = "FACTORS_MISSING"
    AMBIGUOUS_CLOCK = "AMBIGUOUS_CLOCK"


@dataclass(frozen=True, slots=True)
class Interval:
    """Two times or days, and the breaks taken out of the time between them."""

    start: Stretch
    end: Stretch
    breaks: tuple[Entry, ...] = ()


@dataclass(slots=True)
class Computation:
    result: Entry
    outcome: Outcome
    stated: Decimal
    computed: Decimal | None = None
    sum: Sum | None = None
    choice: Choice = field(default_factory=dict)
    interval: Interval | None = None
    known: tuple[Entry, ...] = ()
    """The factors that were spoken, where others were not."""
    reason: Reason | None = None

    @property
    def factors(self) -> list[Entry]:
        if self.interval:
            return list(self.interval.breaks)
        return list(self.known) if self.sum is None else entries_of(self.sum)

    def amount_of(self, factor: Entry) -> Decimal:
        return self.choice.get(factor, factor.amount)
