"""Rows made ready for counting: each with its problems, and all in the one published order."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from auditors.findings import FindingKind, Priority, Status
from auditors.registry import CHECKS
from generator.rows import Row, RowCheck, RowFinding

Key = TypeVar("Key", bound=Hashable)

_NUMBERED_VERSION = re.compile(r"v?\d{1,9}(\.\d{1,9})*", re.IGNORECASE)
_DIGITS = re.compile(r"\d{1,9}")
_RANKS = {status.value: status.rank for status in Status}
_HAD_SOMETHING = frozenset({Status.REVIEW, Status.LOOK, Status.OK})


class Problem(NamedTuple):
    """What a reader would call one fault: the kinds of one check that share a label and a status. Worst sorts first."""

    rank: int
    priority: int
    check: str
    label: str
    status: str
    name: str
    """For file names."""


@cache
def _kind(check: str, code: str) -> FindingKind:
    return next(kind for kind in CHECKS[check].kinds if kind.code == code)


@cache
def _problem(check: str, code: str) -> Problem:
    kind = _kind(check, code)
    first = next(other for other in CHECKS[check].kinds if (other.label, other.status) == (kind.label, kind.status))
    name = f"{check}-{first.code}".lower().replace("_", "-")
    return Problem(first.status.rank, first.priority, check, first.label, first.status.value, name)


def problem_of(finding: RowFinding) -> Problem:
    return _problem(finding.check, finding.kind)


@dataclass(slots=True, eq=False)
class Entry:
    row: Row
    day: date | None
    open: tuple[RowFinding, ...]
    """The findings that nobody has dismissed, worst first."""
    problems: tuple[Problem, ...]
    """What counts in a rate: open findings and handled ones, but no false alarm."""
    rated: bool
    """Calls that could not be checked would water a rate down."""
    reviewed_for: frozenset[str]
    """The checks with a problem to review among `problems`."""
    checked_for: frozenset[str]
    """The checks that had anything to check."""
    position: int = 0

    def needed_review(self, check: str | None = None) -> bool:
        return check in self.reviewed_for if check else bool(self.reviewed_for)


def published(rows: Iterable[Row]) -> list[Entry]:
    """Worst first, then newest, then by id."""
    entries = [_entry(row) for row in rows]
    entries.sort(key=lambda entry: (entry.row.call_id, entry.row.page_id))
    entries.sort(key=lambda entry: entry.row.started_at or "", reverse=True)
    entries.sort(key=_severity)
    for position, entry in enumerate(entries):
        entry.position = position
    return entries


def _entry(row: Row) -> Entry:
    day = date.fromisoformat(row.started_at[:10]) if row.started_at else None
    still_open = tuple([finding for finding in row.findings if not finding.dismissal])
    problems = tuple({problem_of(finding): None for finding in row.findings if finding.dismissal != "false_alarm"})
    rated = not row.unchecked or bool(problems)
    return Entry(row, day, still_open, problems, rated, _to_review(problems), _had_something(row.checks))


@lru_cache(maxsize=4096)
def _to_review(problems: tuple[Problem, ...]) -> frozenset[str]:
    return frozenset(problem.check for problem in problems if problem.status == Status.REVIEW)


@cache
def _had_something(checks: tuple[RowCheck, ...]) -> frozenset[str]:
    return frozenset(check.check for check in checks if check.status in _HAD_SOMETHING)


def _severity(entry: Entry) -> tuple[int, int, float]:
    if not entry.open:
        return _RANKS[entry.row.status], Priority.CLEAN, 0.0
    worst = entry.open[0]
    return _RANKS[entry.row.status], _kind(worst.check, worst.kind).priority, -worst.gap


def grouped(entries: Iterable[Entry], key: Callable[[Entry], Key]) -> dict[Key, list[Entry]]:
    groups: dict[Key, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return dict(groups)


def by_problem(entries: Iterable[Entry]) -> dict[Problem, list[Entry]]:
    """Problems to review come first, and then the commonest."""
    groups: dict[Problem, list[Entry]] = defaultdict(list)
    for entry in entries:
        for problem in entry.problems:
            groups[problem].append(entry)
    return dict(sorted(groups.items(), key=lambda group: (group[0].rank, -len(group[1]), group[0])))


def by_template(entries: Iterable[Entry]) -> dict[str | None, list[Entry]]:
    """By name, with the calls that have no template last."""
    groups = grouped(entries, lambda entry: entry.row.template)
    return dict(sorted(groups.items(), key=lambda group: (group[0] is None, (group[0] or "").casefold(), group[0])))


def by_version(entries: Iterable[Entry]) -> list[tuple[str | None, list[Entry]]]:
    """Oldest first: by number where versions are numbers, and otherwise by when each was first used."""
    groups = grouped(entries, lambda entry: entry.row.template_version)
    numbered = all(version is None or _NUMBERED_VERSION.fullmatch(version) for version in groups)

    def age(group: tuple[str | None, Sequence[Entry]]) -> tuple[str, list[int], str]:
        version, calls = group[0] or "", group[1]
        first_used = "" if numbered else min((call.row.started_at for call in calls if call.row.started_at), default="")
        return first_used, [int(digits) for digits in _DIGITS.findall(version)], version

    return sorted(groups.items(), key=age)
