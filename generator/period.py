"""`--since` and `--until`: the calls that the overview and the gate cover."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from generator.errors import CallauditError
from generator.rows import Row

_DAYS_BACK = re.compile(r"(\d{1,5})d", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Period:
    """Each end is a day in UTC, and is included. `7d` counts back from the newest call, never from the clock."""

    since: str | None = None
    until: str | None = None

    def __post_init__(self) -> None:
        since, until = self._days(date.max.toordinal() // 2)
        same_form = self.since and self.until and self.since[-1].isdigit() == self.until[-1].isdigit()
        if same_form and since > until:
            raise CallauditError("--since is later than --until, so no call could be in the period.")

    def __bool__(self) -> bool:
        return bool(self.since or self.until)

    def select(self, rows: Sequence[Row]) -> list[Row]:
        """A call with no date stays in, since nothing shows it to be outside, and a gate must not miss it."""
        newest = max((row.started_at for row in rows if row.started_at), default=None) if self else None
        if newest is None:
            return list(rows)
        since, until = self._days(_day_of(newest))
        return [row for row in rows if not row.started_at or since <= _day_of(row.started_at) <= until]

    def _days(self, newest: int) -> tuple[int, int]:
        # Since 7d and until 7d split the calls in two, with no day in both.
        since = _day("--since", self.since, newest + 1) if self.since else date.min.toordinal()
        until = _day("--until", self.until, newest) if self.until else date.max.toordinal()
        return since, until


def _day_of(timestamp: str) -> int:
    return date.fromisoformat(timestamp[:10]).toordinal()


def _day(option: str, text: str, counted_from: int) -> int:
    if match := _DAYS_BACK.fullmatch(text):
        return counted_from - int(match[1])
    try:
        return date.fromisoformat(text).toordinal()
    except ValueError:
        raise CallauditError(f"{option} takes a date such as 2026-12-14, or a number of days such as 7d.") from None
