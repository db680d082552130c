"""What the user chose, as plain values that can be sent to a worker and put in a cache key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from auditors.call import Role
from auditors.findings import Status


class TranscriptMode(StrEnum):
    EVIDENCE = "evidence"
    FULL = "full"


class SnapshotMode(StrEnum):
    REVIEW = "review"
    ALL = "all"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class TemplateRule:
    """Names the template of calls whose file matches `path` (a glob) and whose task holds `task_contains`."""

    template: str
    version: str | None = None
    path: str | None = None
    task_contains: str | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """How files become calls. The metadata keys are tried before the usual ones."""

    speakers: Mapping[str, Role] = field(default_factory=dict)
    template_keys: tuple[str, ...] = ()
    version_keys: tuple[str, ...] = ()
    organisation_keys: tuple[str, ...] = ()
    template_rules: tuple[TemplateRule, ...] = ()


@dataclass(frozen=True, slots=True)
class Auditing:
    critical_fields: tuple[str, ...] = ()
    field_kinds: Mapping[str, str] = field(default_factory=dict)
    ignored_fields: tuple[str, ...] = ()
    lexicons: tuple[str, ...] = ()
    """The JSON text of each extra lexicon, so that workers need no file and the cache key covers it."""
    providers: Mapping[str, str] = field(default_factory=dict)
    """`corroboration`, `alignment` or `relevance`, to what supplies it."""


@dataclass(frozen=True, slots=True)
class Masking:
    always: tuple[str, ...] = ()
    never: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Limit:
    """The most calls that may have `status` or worse. No check means any check; no template means all calls."""

    status: Status
    check: str | None = None
    max_count: int | None = None
    max_rate: float | None = None
    template: str | None = None


@dataclass(frozen=True, slots=True)
class Gate:
    limits: tuple[Limit, ...] = ()
    allow_unreadable: bool = False
    allow_unknown_speakers: bool = False
    allow_unsupported_language: bool = False


@dataclass(frozen=True, slots=True)
class Config:
    """The contents of `callaudit.toml`."""

    title: str = "callaudit"
    reading: Reading = Reading()
    auditing: Auditing = Auditing()
    masking: Masking = Masking()
    gate: Gate = Gate()
    from_file: bool = False


@dataclass(frozen=True, slots=True)
class Dismissal:
    """One entry of a reviews file. `reason` is unmasked."""

    finding: str
    reason: str
    date: date
    handled: bool = False

    @property
    def page_id(self) -> str:
        return self.finding.rsplit("-", 2)[0]


@dataclass(frozen=True, slots=True)
class Outcome:
    """One row of an outcomes file: whether a recorded value turned out to be true. Unmasked."""

    call_id: str
    field: str
    held: bool
    line: int


@dataclass(frozen=True, slots=True)
class Settings:
    """Everything, beside the call itself, that decides a call's record."""

    config: Config = Config()
    transcripts: TranscriptMode = TranscriptMode.EVIDENCE
    dismissals: Mapping[str, tuple[Dismissal, ...]] = field(default_factory=dict)
    """By page id."""
    outcomes: Mapping[str, tuple[Outcome, ...]] = field(default_factory=dict)
    """By the call id or page id that the row gives."""
    now: datetime | None = None
    """For `gradedAt`, which only printed reports carry."""
