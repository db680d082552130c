"""The calls that `audit`, `snapshot` and `locate` work on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import CallauditError
from generator.period import Period
from generator.pipeline import Audited, Observer, audit_calls
from generator.pipeline.options import NO_CALL_IN_PERIOD
from generator.rows import Row, row_of
from generator.settings import Settings

NO_CALLS = "No readable call was found. Give call exports, or a folder of them; `callaudit demo` shows a sample."


@dataclass(slots=True)
class Selection:
    """Iterates over the audited calls of a period, and keeps their rows."""

    paths: Sequence[Path]
    settings: Settings
    observer: Observer
    period: Period
    jobs: int
    dask: str | None
    rows: list[Row] = field(default_factory=list)

    def __iter__(self) -> Iterator[Audited]:
        if self.period:
            # The period may count back from the newest call, which could be the last one read.
            everything = list(self._all())
            self.rows = self.period.select(self.rows)
            if not self.rows:
                self.observer.warn(NO_CALL_IN_PERIOD)
            chosen = {row.page_id for row in self.rows}
            yield from (audited for audited in everything if audited.record.page_id in chosen)
        else:
            yield from self._all()

    def _all(self) -> Iterator[Audited]:
        for audited in audit_calls(self.paths, self.settings, self.observer, jobs=self.jobs, dask=self.dask):
            self.rows.append(row_of(audited.record))
            yield audited
        if not self.rows:
            raise CallauditError(NO_CALLS)
        present = {row.page_id for row in self.rows}
        for page_id, dismissals in self.settings.dismissals.items():
            for dismissal in dismissals if page_id not in present else ():
                self.observer.warn(f"the dismissal of {dismissal.finding} names a call that is not here.")


def is_named(audited: Audited, name: str) -> bool:
    return name in audited.names or name == audited.record.call_id
