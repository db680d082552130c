"""`snapshot` and `verify`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.configuration import load_settings
from generator.errors import CallauditError
from generator.settings import TranscriptMode

if TYPE_CHECKING:
    from generator.pipeline import Audited
    from generator.record import MaskedCall
    from generator.verification import Verification

commands = typer.Typer()


@commands.command(epilog="Example: callaudit snapshot exports/ --call call_7f3a -o evidence/")
def snapshot(
    calls: options.Calls,
    call: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="A call id or a page id. Repeatable. Default: every call.")
    ] = None,
    out: Annotated[
        str, typer.Option("--out", "-o", metavar="PATH", help="An .html file, or a folder, which also gets a checksum.")
    ] = ".",
    transcripts: options.Transcripts = TranscriptMode.EVIDENCE,
    config: options.ConfigFile = None,
    reviews: options.Reviews = None,
    since: options.Since = None,
    until: options.Until = None,
    fail_on: options.FailOn = None,
    strict: options.Strict = False,
    jobs: options.Jobs = None,
    dask: options.Dask = None,
    no_cache: options.NoCache = False,
) -> None:
    """Write one self-contained HTML file that never changes. Prints its path, then its SHA-256."""
    from dataclasses import replace

    from generator.cli.reporting import TerminalObserver, exit_by
    from generator.cli.selection import Selection
    from generator.cli.terminal import say, warn_of_unchecked
    from generator.gate import judge
    from generator.period import Period
    from generator.rows import row_of
    from generator.snapshot_files import write_snapshot
    from generator.snapshots import make_snapshot

    if out == "-":
        raise CallauditError("A snapshot is written to a file, not to standard output. Give -o a file or a folder.")
    settings = load_settings(config, reviews, transcripts=transcripts)
    # The config's limits are about a whole folder, and say nothing of a few chosen calls.
    gate = options.gate_with(replace(settings.config.gate, limits=()), fail_on)
    with TerminalObserver() as observer:
        selection = Selection(calls, settings, observer, Period(since, until), options.job_count(jobs), dask)
        records = _named(selection, call) if call else [audited.record for audited in selection]
    if not records:
        raise CallauditError("No call is in that period.")
    made = make_snapshot(records, settings)
    say(str(write_snapshot(made, out)))
    say(made.sha256)
    warn_of_unchecked(record.unchecked for record in records)
    exit_by(judge(list(map(row_of, records)), gate, unreadable=len(observer.unreadable_causes), strict=strict))


def _named(calls: "Iterable[Audited]", names: Sequence[str]) -> "list[MaskedCall]":
    from generator.cli.selection import is_named

    matches: dict[str, list[MaskedCall]] = {name: [] for name in names}
    for audited in calls:
        for name, found in matches.items():
            if is_named(audited, name):
                found.append(audited.record)
    # An id can be a phone number, so the errors give its position and not its text.
    for position, name in enumerate(names, 1):
        if not matches[name]:
            raise CallauditError(
                f"--call number {position} matches no call id or page id. `callaudit audit` lists them."
            )
        if len(matches[name]) > 1:
            pages = ", ".join(record.page_id for record in matches[name][:5])
            raise CallauditError(f"--call number {position} names several calls. Give a page id instead: {pages}.")
    return list({found[0].page_id: found[0] for found in matches.values()}.values())


@commands.command(epilog="Example: callaudit verify review.html --calls exports/")
def verify(
    path: Annotated[Path, typer.Argument(help="A snapshot, or a site's folder.")],
    more_calls: Annotated[list[Path] | None, typer.Argument(hidden=True, metavar="")] = None,
    sha256: Annotated[
        str | None, typer.Option(metavar="HEX", help="The SHA-256 kept elsewhere: the file's, or a site's SHA256SUMS'.")
    ] = None,
    calls: Annotated[
        list[Path] | None, typer.Option("--calls", metavar="CALLS", help="Audit these again, and compare.")
    ] = None,
    config: options.ConfigFile = None,
    reviews: options.Reviews = None,
) -> None:
    """Check that a snapshot or a site has not changed."""
    from generator.cli.reporting import TerminalObserver
    from generator.snapshot_files import SNAPSHOT_SUFFIXES
    from generator.verification import SnapshotFile, verify_site

    # The shell turns `--calls exports/*` into one option and many arguments.
    if more_calls and (not calls or any(more.suffix.lower() in SNAPSHOT_SUFFIXES for more in more_calls)):
        raise CallauditError("verify checks one snapshot or site at a time.")
    if path.is_dir():
        if calls:
            raise CallauditError("--calls compares transcripts with a snapshot, and this is a folder.")
        _report(verify_site(path, sha256))
        return
    file = SnapshotFile(path)
    _report(file.verify(sha256))
    if calls:
        with TerminalObserver() as observer:
            comparison = file.compare([*calls, *(more_calls or ())], load_settings(config, reviews), observer)
        _report(comparison)


def _report(verification: "Verification") -> None:
    from generator.cli.terminal import say

    for line in verification.lines:
        say(line)
    if not verification.holds:
        raise typer.Exit(1)
