"""`build` and `demo`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.configuration import load_settings
from generator.settings import SnapshotMode, TranscriptMode

if TYPE_CHECKING:
    from generator.pipeline import BuildResult

commands = typer.Typer()

Out = Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The site's folder.")]


@commands.command(epilog="Example: callaudit build exports/ -o site --fail-on arithmetic:review")
def build(
    calls: options.Calls,
    out: Out = Path("site"),
    transcripts: options.Transcripts = TranscriptMode.EVIDENCE,
    config: options.ConfigFile = None,
    reviews: options.Reviews = None,
    outcomes: Annotated[Path | None, typer.Option(metavar="FILE", help="Which recorded values held (CSV).")] = None,
    baseline: Annotated[
        list[Path] | None, typer.Option(metavar="CALLS", help="Earlier calls: one file or folder. Repeatable.")
    ] = None,
    since: options.Since = None,
    until: options.Until = None,
    fail_on: options.FailOn = None,
    strict: options.Strict = False,
    snapshots: Annotated[
        SnapshotMode, typer.Option(help="Which call pages offer a snapshot to download.")
    ] = SnapshotMode.REVIEW,
    jobs: options.Jobs = None,
    dask: options.Dask = None,
    no_cache: options.NoCache = False,
) -> None:
    """Audit every call and write the site."""
    from generator import pipeline
    from generator.cli.reporting import TerminalObserver, exit_by
    from generator.cli.terminal import warn, warn_of_unchecked
    from generator.period import Period

    if _looks_like_a_pattern(baseline or [], calls):
        warn("--baseline takes one file or folder. The files after it are audited as new calls, so give their folder.")
    settings = load_settings(config, reviews, outcomes, transcripts)
    chosen = pipeline.BuildOptions(
        settings=settings,
        period=Period(since, until),
        baseline=baseline or (),
        gate=options.gate_with(settings.config.gate, fail_on),
        strict=strict,
        snapshots=snapshots,
        jobs=options.job_count(jobs),
        dask=dask,
        cache=not no_cache,
    )
    with TerminalObserver() as observer:
        result = pipeline.build(calls, out, chosen, observer)
    warn_of_unchecked(row.unchecked for row in result.rows)
    _summarise(result)
    exit_by(result.gate)


@commands.command(epilog="Example: callaudit demo -o demo-site")
def demo(
    out: Out = Path("site"),
    transcripts: options.Transcripts = TranscriptMode.EVIDENCE,
    no_cache: options.NoCache = False,
) -> None:
    """Build the site from the bundled sample calls."""
    from generator.resources import data_folder

    sample = data_folder("demo")
    build(
        [sample / "calls"],
        out,
        transcripts,
        config=sample / "callaudit.toml",
        reviews=sample / "reviews.toml",
        outcomes=sample / "outcomes.csv",
        baseline=[sample / "baseline"],
        jobs=1,
        no_cache=no_cache,
    )


def _looks_like_a_pattern(baseline: list[Path], calls: list[Path]) -> bool:
    """The shell turns `new/ --baseline old/*` into one baseline file, and its neighbours among the calls."""
    folders = {path.parent for path in baseline if path.is_file()}
    return any(path.parent in folders and path.is_file() for path in calls[1:])


def _summarise(result: "BuildResult") -> None:
    from generator.cli.reporting import skipped_line, status_line
    from generator.cli.terminal import say
    from generator.pages.words import files_and_lines
    from generator.wording import counted

    masks: Counter[str] = Counter()
    for row in result.rows:
        for kind, count in row.masks:
            masks[kind] += count
    say(status_line(result.rows))
    if result.audited < len(result.rows):
        say(f"Unchanged since the last build: {counted(len(result.rows) - result.audited, 'call')}")
    if result.unreadable:
        unreadable = files_and_lines(result.unreadable - result.unreadable_lines, result.unreadable_lines)
        say(f"Unreadable: {unreadable}, named in the warnings")
    if result.skipped:
        say(skipped_line(result.skipped))
    say("Masked: " + (", ".join(f"{count:,} {kind}" for kind, count in sorted(masks.items())) or "nothing found"))
    say(f"Open {result.index}")
