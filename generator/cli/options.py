"""The arguments and options that several commands share."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.settings import Gate, TranscriptMode

Calls = Annotated[
    list[Path], typer.Argument(metavar="CALLS...", help="Files and folders of call exports, or - for standard input.")
]
Transcripts = Annotated[
    TranscriptMode, typer.Option(help="Show only the turns that carry evidence, or every turn. Both are masked.")
]
ConfigFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Settings. Default: callaudit.toml, if this folder has one.")
]
Reviews = Annotated[Path | None, typer.Option(metavar="FILE", help="The findings that your team dismissed (TOML).")]
Since = Annotated[
    str | None, typer.Option(metavar="DATE", help="The first day to cover, or 7d for the week up to the newest call.")
]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="The last day to cover, in the same forms.")]
FailOn = Annotated[
    list[str] | None,
    typer.Option(metavar="[CHECK:]review|look", help="Exit 1 if any call has this status or worse. Repeatable."),
]
Strict = Annotated[bool, typer.Option("--strict", help="Exit 2 if a file or a call could not be checked.")]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Worker processes. Default: one for each core.")]
Dask = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster. It sees unmasked calls.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache, which only build keeps.")]


def gate_with(gate: Gate, fail_on: Sequence[str] | None) -> Gate:
    from generator.gate import parse_fail_on

    return replace(gate, limits=(*gate.limits, *map(parse_fail_on, fail_on or ())))


def job_count(jobs: int | None) -> int:
    return jobs or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
