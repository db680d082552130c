"""All that the indexes are made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.gate import GateResult
from generator.period import Period
from generator.rows import Row
from generator.settings import TranscriptMode


@dataclass(frozen=True, slots=True, kw_only=True)
class Site:
    rows: Sequence[Row]
    period: Period = field(default_factory=Period)
    """Narrows the overview. The other pages cover every call."""
    title: str = "callaudit"
    mode: TranscriptMode = TranscriptMode.EVIDENCE
    unreadable: Sequence[str] = ()
    """A cause for each unreadable file, without its name."""
    unreadable_lines: Sequence[str] = ()
    """The same, for each unreadable line of a file that holds many calls."""
    skipped: int = 0
    baseline: Sequence[Row] | None = None
    gate: GateResult | None = None
    outcome_lines: Sequence[int] | None = None
    """Every line of the outcomes file. One that no call claims, or that several claim, matched no call."""
    absent_dismissals: int = 0
