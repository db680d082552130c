"""`audit`, `mask` and `locate`: results on the terminal, with no site."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from auditors.coverage import why_unchecked
from auditors.findings import Status
from auditors.language import Speech
from auditors.registry import CHECKS
from generator.cli import options
from generator.cli.configuration import graded_at, load_settings
from generator.errors import CallauditError
from generator.settings import Gate, TranscriptMode

if TYPE_CHECKING:
    from generator.record import MaskedCall

commands = typer.Typer()

_WIDEST_ID = 28


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"
    JUNIT = "junit"


@commands.command(epilog="Example: callaudit audit exports/ --format junit --fail-on review > callaudit.xml")
def audit(
    calls: options.Calls,
    output_format: Annotated[Format, typer.Option("--format", help="How to print the results.")] = Format.TABLE,
    transcripts: Annotated[TranscriptMode, typer.Option(hidden=True)] = TranscriptMode.EVIDENCE,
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
    """Audit every call and print the results."""
    from generator import exports
    from generator.cli.reporting import TerminalObserver, exit_by, skipped_line, status_line
    from generator.cli.selection import Selection
    from generator.cli.terminal import say, say_json, warn_of_unchecked
    from generator.gate import judge
    from generator.period import Period

    settings = replace(load_settings(config, reviews, transcripts=transcripts), now=graded_at())
    gate = options.gate_with(settings.config.gate, fail_on)
    with TerminalObserver(show_progress=not sys.stdout.isatty()) as observer:
        selection = Selection(calls, settings, observer, Period(since, until), options.job_count(jobs), dask)
        records = (audited.record for audited in selection)
        if output_format is Format.JSONL:
            for record in records:
                say_json(exports.call_document(record))
        elif output_format is Format.JUNIT:
            print(exports.junit_text(records, observer.unreadable_causes, _failing_statuses(gate)))
        else:
            for line in exports.csv_lines(records) if output_format is Format.CSV else _table_lines(records):
                say(line)
    if output_format is Format.TABLE:
        say()
        say(status_line(selection.rows))
        if observer.skipped_files:
            say(skipped_line(observer.skipped_files))
    warn_of_unchecked(row.unchecked for row in selection.rows)
    exit_by(judge(selection.rows, gate, unreadable=len(observer.unreadable_causes), strict=strict))


def _failing_statuses(gate: Gate) -> Iterator[tuple[str, Status]]:
    """Review always shows as a failure. Worth a look does where the gate limits it."""

    for key in CHECKS:
        yield key, Status.REVIEW
        yield from ((key, limit.status) for limit in gate.limits if limit.check in (None, key))


def _table_lines(records: "Iterable[MaskedCall]") -> Iterator[str]:
    from generator.cli.reporting import STATUS_LABELS
    from generator.exports import open_findings

    rows = [("Status", "Call", "What happened")]
    for record in records:
        notes: list[str] = [finding.summary for finding in open_findings(record)]
        notes += [f"Not checked: {record.unchecked}"] if record.unchecked else []
        rows.append((STATUS_LABELS[record.status], record.call_id, notes[0] if notes else ""))
        rows += [("", "", note) for note in notes[1:]]
    status_width = max(len(status) for status, _, _ in rows)
    id_width = min(_WIDEST_ID, max(len(call) for _, call, _ in rows))
    return (f"{status:{status_width}}  {call:{id_width}}  {note}".rstrip() for status, call, note in rows)


@commands.command(epilog="Example: callaudit mask exports/ > masked.jsonl")
def mask(calls: options.Calls, config: options.ConfigFile = None, strict: options.Strict = False) -> None:
    """Print each call as one line of JSON, masked, with every turn."""
    from generator.cli.reporting import TerminalObserver
    from generator.cli.selection import NO_CALLS
    from generator.cli.terminal import say_json
    from generator.gate import gaps
    from generator.masking.masker import Masker
    from generator.readers import read_calls

    chosen = load_settings(config).config
    observer = TerminalObserver()
    # Ids that mask alike are numbered, or those calls would be read back as copies of one.
    uses: Counter[str | None] = Counter()
    reasons: Counter[str | None] = Counter()
    for call in read_calls(calls, on_error=observer.unreadable, config=chosen):
        speech = Speech(call)
        reasons[why_unchecked(speech) if strict else None] += 1
        masker = Masker(speech, chosen.masking)
        uses[masker.shown_id] += 1
        say_json(masker.whole_call(uses[masker.shown_id]))
    if not uses:
        raise CallauditError(NO_CALLS)
    if strict and (left_out := list(gaps(reasons, chosen.gate, len(observer.unreadable_causes)))):
        raise CallauditError(f"Under --strict: {'; '.join(left_out)}.")


@commands.command(epilog="Example: callaudit locate exports/ 3fa9c2d41b7e8a05")
def locate(
    calls: options.Calls,
    call: Annotated[str, typer.Argument(metavar="ID", help="A page id or a call id.")],
    config: options.ConfigFile = None,
    jobs: options.Jobs = None,
) -> None:
    """Name the file that a call came from."""
    from generator.cli.reporting import TerminalObserver
    from generator.cli.selection import Selection, is_named
    from generator.cli.terminal import say
    from generator.period import Period

    with TerminalObserver() as observer:
        selection = Selection(calls, load_settings(config), observer, Period(), options.job_count(jobs), None)
        sources = [audited.source for audited in selection if is_named(audited, call)]
    if not sources:
        raise CallauditError("No call has that page id or call id.")
    for source in dict.fromkeys(sources):
        say(source)
