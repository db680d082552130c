"""Dismissals and outcomes: which calls they touch, and which of them touch none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.pipeline.keys import Keys
from generator.rows import Row
from generator.settings import Dismissal, Outcome, Settings
from generator.wording import counted

_LINES_NAMED = 10


@dataclass
class Annotations:
    """Finds a call's annotations from its page id and the keys of its names, which is all that the cache holds."""

    settings: Settings
    keys: Keys

    def key(self, page_id: str, names: Sequence[str]) -> str | None:
        """Leaves line numbers out, so that a row added at the top of a file redoes only its own call."""
        dismissals = self.settings.dismissals.get(page_id, ())
        outcomes = [(outcome.field, outcome.held) for outcome in self._outcomes_of(names)]
        return self.keys.of((dismissals, outcomes)) if dismissals or outcomes else None

    def with_current_lines(self, row: Row, names: Sequence[str]) -> Row:
        if not row.outcomes:
            return row
        pairs = zip(row.outcomes, self._outcomes_of(names), strict=True)
        return row._replace(outcomes=tuple(match._replace(line=outcome.line) for match, outcome in pairs))

    def _outcomes_of(self, names: Sequence[str]) -> list[Outcome]:
        return [outcome for name in names for outcome in self._outcomes_by_key.get(name, ())]

    @cached_property
    def _outcomes_by_key(self) -> dict[str, Sequence[Outcome]]:
        return {self.keys.of(name): outcomes for name, outcomes in self.settings.outcomes.items()}


def absent_dismissals(settings: Settings, rows: Sequence[Row]) -> list[Dismissal]:
    present = {row.page_id for row in rows}
    return [entry for page_id, entries in settings.dismissals.items() if page_id not in present for entry in entries]


def outcome_lines(settings: Settings) -> list[int]:
    return sorted(outcome.line for outcomes in settings.outcomes.values() for outcome in outcomes)


def outcome_warnings(settings: Settings, rows: Sequence[Row]) -> Iterator[str]:
    """They give line numbers, since a row's call id may be a phone number."""
    matches = [match for row in rows for match in row.outcomes]
    claims = Counter(match.line for match in matches)
    faults = {
        "no call that is here": [line for line in outcome_lines(settings) if not claims[line]],
        "several calls (give the attempt's id or the page id)": [line for line in claims if claims[line] > 1],
        "no graded field of its call": [m.line for m in matches if m.grade is None and claims[m.line] == 1],
        "a value that another row names by another id": _repeated_lines(settings, rows),
    }
    for fault, lines in faults.items():
        if lines:
            named = ", ".join(map(str, sorted(lines)[:_LINES_NAMED])) + (", …" if len(lines) > _LINES_NAMED else "")
            where = f"line {named}" if len(lines) == 1 else f"lines {named}"
            yield f"{counted(len(lines), 'row')} of the outcomes file matched {fault}: {where}."


def _repeated_lines(settings: Settings, rows: Sequence[Row]) -> list[int]:
    fields = {outcome.line: outcome.field.casefold() for outcomes in settings.outcomes.values() for outcome in outcomes}
    repeated = []
    for row in rows:
        uses = Counter(fields[match.line] for match in row.outcomes)
        repeated += [match.line for match in row.outcomes if uses[fields[match.line]] > 1]
    return repeated
