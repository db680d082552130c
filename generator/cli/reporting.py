"""Progress, warnings and closing summaries for the commands that go through many calls."""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

import typer

from auditors.findings import Status
from generator.cli.terminal import warn
from generator.errors import UnreadableCall
from generator.gate import GateResult
from generator.pipeline import Observer
from generator.rows import Row
from generator.wording import counted

if TYPE_CHECKING:
    from rich.progress import Progress

STATUS_LABELS = {
    Status.REVIEW: "▲ Review",
    Status.LOOK: "◆ Worth a look",
    Status.NOT_CHECKED: "? Not checked",
    Status.OK: "✓ No issue found",
    Status.NOTHING: "– Nothing to check",
}


class TerminalObserver(Observer):
    """Use it in a `with` block, so that the progress bar is cleared whatever happens."""

    def __init__(self, *, show_progress: bool = True) -> None:
        self.unreadable_causes: list[str] = []
        self.skipped_files = 0
        self._show_progress = show_progress and sys.stderr.isatty()
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._bar:
            self._bar.stop()

    def unreadable(self, error: UnreadableCall) -> None:
        self.unreadable_causes.append(error.cause)
        warn(str(error))

    def skipped(self) -> None:
        self.skipped_files += 1

    def warn(self, message: str) -> None:
        warn(message)

    def progress(self, done: int, total: int) -> None:
        if not self._show_progress:
            return
        if self._bar is None:
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            self._bar.add_task("Checking calls")
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done, total=total)


def status_line(rows: Sequence[Row]) -> str:
    statuses = Counter(row.status for row in rows)
    counts = "   ".join(f"{label}: {statuses[status]:,}" for status, label in STATUS_LABELS.items() if statuses[status])
    return f"{counted(len(rows), 'call')}   {counts}".rstrip()


def skipped_line(files: int) -> str:
    return f"Skipped: {counted(files, 'file')} with no transcript"


def exit_by(gate: GateResult | None) -> None:
    if gate:
        for sentence in gate.sentences:
            warn(sentence, level="gate")
        raise typer.Exit(gate.exit_code)
