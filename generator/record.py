"""The masked record of one call: the only thing that pages, exports, the terminal and the cache are made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple, NewType

from auditors.call import DetailKind, Json, Role
from auditors.coverage import Unchecked
from auditors.findings import FindingKind, Status, Verdict

Masked = NewType("Masked", str)
"""Text that has been through its call's masker. Only `generator.masking` makes one."""

MaskedJson = NewType("MaskedJson", Mapping[str, Json])


class MaskedQuote(NamedTuple):
    """Offsets count code points in the masked turn."""

    turn_index: int
    start: int
    end: int
    quote: Masked


class Step(NamedTuple):
    """One link in a finding's reasoning: "1b pressed" is the second step of the first result."""

    tag: str
    quotes: tuple[MaskedQuote, ...]
    trigger: bool


class Dismissed(NamedTuple):
    finding: str
    reason: Masked
    date: date
    handled: bool


@dataclass(slots=True)
class Result:
    """A finding, which has an id, or a clean result, which has none."""

    id: str | None
    check: str
    kind: FindingKind
    status: Status
    """The kind's, unless the call could not be checked."""
    summary: Masked
    happened: Masked
    working: tuple[Masked, ...]
    steps: tuple[Step, ...]
    gap: float
    field: Masked | None
    value: Masked | None
    grade: str | None
    interrupted: bool
    """The platform marked one of its turns as interrupted, so the words may not have been heard."""
    dismissed: Dismissed | None


class Piece(NamedTuple):
    """Part of a shown turn, cut at highlights. `marks` holds (result, step) positions in `MaskedCall.results`."""

    text: Masked
    marks: tuple[tuple[int, int], ...] = ()
    cut: bool = False
    """Words were left out here; `text` is empty."""


class ShownTurn(NamedTuple):
    turn_index: int
    role: Role
    offset_seconds: float | None
    pieces: tuple[Piece, ...]


class CheckResult(NamedTuple):
    verdict: Verdict
    status: Status
    """The verdict's, after dismissals, and never clean where the call could not be checked."""
    report: MaskedJson


class OutcomeMatch(NamedTuple):
    """A row of the outcomes file that names this call. `grade` is None where the call has no such field."""

    line: int
    grade: str | None
    held: bool


@dataclass(slots=True)
class MaskedCall:
    page_id: str
    call_id: Masked
    fingerprint: str
    """The SHA-256 of the masked turns, fields and start time."""
    started_at: datetime | None
    template: Masked | None
    template_version: Masked | None
    organisation: Masked | None
    status: Status
    unchecked: Unchecked | None
    checks: Mapping[str, CheckResult]
    results: Sequence[Result]
    """In the published order: open findings, dismissed ones, then clean results."""
    lapsed: Sequence[Dismissed]
    turn_count: int
    shown_turns: Sequence[ShownTurn]
    """In evidence mode, the withheld turns are not in the record at all."""
    mask_counts: Mapping[DetailKind, int]
    outcomes: Sequence[OutcomeMatch]
