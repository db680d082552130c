"""`build_site`, the library's way to do what `callaudit build` does."""

import logging
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from generator.errors import CallauditError, UnreadableCall
from generator.gate import parse_fail_on
from generator.period import Period
from generator.pipeline.building import build
from generator.pipeline.options import BuildOptions, BuildResult, Observer
from generator.settings import Config, Settings, SnapshotMode, TranscriptMode
from generator.user_files import load_config, load_outcomes, load_reviews

StrPath = str | os.PathLike[str]
Mode = TypeVar("Mode", bound=StrEnum)

_log = logging.getLogger("callaudit")


def build_site(
    paths: StrPath | Iterable[StrPath],
    out: StrPath,
    *,
    jobs: int = 1,
    transcripts: str = "evidence",
    config: StrPath | None = None,
    reviews: StrPath | None = None,
    outcomes: StrPath | None = None,
    baseline: StrPath | Iterable[StrPath] = (),
    since: str | date | None = None,
    until: str | date | None = None,
    fail_on: str | Iterable[str] = (),
    strict: bool = False,
    snapshots: str = "review",
    cache: bool = True,
    dask: str | None = None,
    on_error: Callable[[UnreadableCall], object] | None = None,
) -> BuildResult:
    """Audits the calls in `paths` and writes their masked site to the folder `out`.

    The options are those of `callaudit build`. A file that cannot be read costs only itself: it goes to `on_error`,
    which may raise to stop the build, or else to the `callaudit` logger with the other warnings. Where no site can
    be made, `CallauditError` is raised and an old site stays as it was. A gate raises nothing: see `result.gate`.

    No process is started unless `jobs` is over 1. Workers import your main module, so a script must then call this
    under `if __name__ == "__main__":`.
    """
    settings = Settings(
        config=load_config(Path(config)) if config else Config(),
        transcripts=_mode(TranscriptMode, "transcripts", transcripts),
        dismissals=load_reviews(Path(reviews)) if reviews else {},
        outcomes=load_outcomes(Path(outcomes)) if outcomes else {},
    )
    gate, limits = settings.config.gate, map(parse_fail_on, [fail_on] if isinstance(fail_on, str) else fail_on)
    options = BuildOptions(
        settings=settings,
        period=Period(_day(since), _day(until)),
        baseline=_paths(baseline),
        gate=replace(gate, limits=(*gate.limits, *limits)),
        strict=strict,
        snapshots=_mode(SnapshotMode, "snapshots", snapshots),
        jobs=jobs,
        dask=dask,
        cache=cache,
    )
    return build(_paths(paths), out, options, _LoggingObserver(on_error))


@dataclass(frozen=True)
class _LoggingObserver(Observer):
    on_error: Callable[[UnreadableCall], object] | None

    def unreadable(self, error: UnreadableCall) -> None:
        if self.on_error is None:
            self.warn(str(error))
        else:
            self.on_error(error)

    def warn(self, message: str) -> None:
        _log.warning("%s", message)


def _paths(paths: StrPath | Iterable[StrPath]) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(path) for path in paths]


def _day(day: str | date | None) -> str | None:
    return day.isoformat()[:10] if isinstance(day, date) else day


def _mode(modes: type[Mode], option: str, given: str) -> Mode:
    if given not in tuple(modes):
        raise CallauditError(f"{option} must be one of: {', '.join(modes)}.")
    return modes(given)
