"""What a caller gives a build, hears from it, and gets back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import UnreadableCall
from generator.gate import GateResult
from generator.period import Period
from generator.rows import Row
from generator.settings import Gate, Settings, SnapshotMode

NO_CALL_IN_PERIOD = "no call is in the period that --since and --until give."


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildOptions:
    settings: Settings = field(default_factory=Settings)
    period: Period = field(default_factory=Period)
    baseline: Sequence[Path] = ()
    gate: Gate = field(default_factory=Gate)
    strict: bool = False
    snapshots: SnapshotMode = SnapshotMode.REVIEW
    jobs: int = 1
    dask: str | None = None
    cache: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildResult:
    index: Path
    """The page to open."""
    rows: Sequence[Row] = field(repr=False)
    """One masked row for each call, in input order."""
    unreadable: int
    unreadable_lines: int
    """How many of the unreadable are one line of a file, and not all of it."""
    skipped: int
    audited: int
    """How many of the calls were not taken from the cache."""
    gate: GateResult | None


class Observer:
    """Hears how the work goes. Every method is called in the caller's own thread, and does nothing until overridden."""

    def unreadable(self, error: UnreadableCall) -> None:
        """A file, or one call in it, was left out."""

    def skipped(self) -> None:
        """A file holds no transcript."""

    def warn(self, message: str) -> None:
        """Something is amiss, but the work goes on."""

    def progress(self, done: int, total: int) -> None:
        """Counts chunks of work. It starts again from 0 when there is a further round."""
