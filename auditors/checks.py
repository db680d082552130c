"""What the rest of the product knows about an auditor."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from auditors.findings import FindingKind, Report, Verdict
from auditors.language import Speech
from auditors.lexicons import Lexicon
from auditors.providers import AlignmentProvider, CorroborationProvider, RelevanceProvider


def source_date() -> datetime | None:
    """The time that `SOURCE_DATE_EPOCH` gives, if it is set. Raises `ValueError` if it is no time."""
    seconds = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    try:
        return datetime.fromtimestamp(int(seconds), UTC) if seconds else None
    except (ValueError, OverflowError, OSError):
        raise ValueError("SOURCE_DATE_EPOCH must be a whole number of seconds since 1970.") from None


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    lexicons: tuple[Lexicon, ...] | None = None
    """None means the bundled ones."""
    corroboration: CorroborationProvider | None = None
    alignment: AlignmentProvider | None = None
    relevance: RelevanceProvider | None = None
    critical_fields: Collection[str] = ()
    field_kinds: Mapping[str, str] = field(default_factory=dict)
    ignored_fields: Collection[str] = ()
    now: datetime | None = None

    def __post_init__(self) -> None:
        if isinstance(self.critical_fields, str) or isinstance(self.ignored_fields, str):
            raise TypeError("critical_fields and ignored_fields each take a list of names, not one string.")
        if not isinstance(self.now, datetime | None):
            raise TypeError("now takes a datetime.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    """Each auditor's package offers one of these as `CHECK`."""

    key: str
    """Its key in `reports`, and its package's name."""
    title: str
    """"Spoken arithmetic"."""
    question: str
    """"Did the agent's totals add up?"."""
    version: int
    verdicts: Sequence[Verdict]
    """Every conclusion that it can reach, worst first."""
    kinds: Sequence[FindingKind]
    """Every kind of result that it can give, worst first."""
    advice: Sequence[str]
    """Sentences to add to a goal template, from its crafter or linter."""
    audit: Callable[[Speech, Options], Report]
