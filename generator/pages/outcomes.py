"""How often recorded values turned out to be true, for each grade. It scores calls and organisations, never people."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.pages.charts import Chart, chart
from generator.pages.comparisons import share_and_range
from generator.pages.entries import Entry
from generator.pages.lists import Count, Lists, Scope
from generator.pages.words import GRADES
from generator.rates import Rate
from generator.wording import counted

_SHORT_NAMES = {"verified": "Lookup", "asserted": "Stated", "assumed": "Unsure", "unstated": "Unsaid"}
_LOOKED_UP = "verified"
# One value that did not hold is bad luck. More are pointed out when even the top of their range is below this.
_EXPECTED_TO_HOLD = 0.9
_MOST_LINES_NAMED = 20


class GradeHeld(NamedTuple):
    short_name: str
    grade: str
    held: str
    rate: str
    calls: Count


@dataclass(frozen=True, slots=True)
class Calibration:
    chart: Chart
    grades: Sequence[GradeHeld]


class Outcomes:
    def __init__(self, entries: Sequence[Entry], lines: Sequence[int]) -> None:
        matches = [match for entry in entries for match in entry.row.outcomes]
        claims = Counter(match.line for match in matches)
        self._usable = {match.line for match in matches if match.grade and claims[match.line] == 1}
        no_call = [line for line in lines if claims[line] != 1]
        no_field = [line for line in lines if claims[line] == 1 and line not in self._usable]
        self.unmatched = [
            _unmatched(unused, what)
            for unused, what in ((no_call, "single call"), (no_field, "graded field"))
            if unused
        ]

    def _held(self, entry: Entry, grade: str) -> list[bool]:
        return [match.held for match in entry.row.outcomes if match.grade == grade and match.line in self._usable]

    def _rate(self, entries: Sequence[Entry], grade: str) -> Rate:
        held = [held for entry in entries if entry.row.outcomes for held in self._held(entry, grade)]
        return Rate(sum(held), len(held))

    def calibration(self, lists: Lists, scope: Scope) -> Calibration | None:
        """None where no outcome names one of these calls."""
        known = [entry for entry in scope.entries if entry.row.outcomes]
        grades, rates = [], []
        for grade, label in GRADES.items():
            if (rate := self._rate(known, grade)).total:
                calls = [entry for entry in known if self._held(entry, grade)]
                listed = scope.narrowed(f"outcome-{grade}", f"Outcome known: {label.lower()}", calls)
                held = f"{rate.hits:,} of {rate.total:,}"
                grades.append(GradeHeld(_SHORT_NAMES[grade], label, held, share_and_range(rate), lists.count(listed)))
                rates.append((_SHORT_NAMES[grade], rate))
        if not grades:
            return None
        return Calibration(chart("Share of values that held, by basis. The table gives the figures.", rates, 1), grades)

    def lookup_warning(self, entries: Sequence[Entry]) -> str:
        """Empty unless values that showed signs of a lookup keep turning out wrong."""
        rate = self._rate(entries, _LOOKED_UP)
        wrong = rate.total - rate.hits
        if wrong < 2 or rate.interval[1] >= _EXPECTED_TO_HOLD:
            return ""
        return f"{wrong:,} of {rate.total:,} values that showed signs of a lookup did not hold."


def _unmatched(lines: Sequence[int], what: str) -> str:
    named = ", ".join(map(str, lines[:_MOST_LINES_NAMED])) + (" and more" if len(lines) > _MOST_LINES_NAMED else "")
    where = f"line{'s' if len(lines) > 1 else ''} {named}"
    return f"{counted(len(lines), 'row')} of the outcomes file matched no {what} ({where})."
