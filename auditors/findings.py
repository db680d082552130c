"""What an auditor hands back. Findings hold spans and reason codes; a `Voice` turns spans into words.

The library's voice is raw and the generator's is masked, so an auditor never touches a quote itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple, Protocol, TypeAlias

from auditors.call import Call, Excerpt, Json

QUOTE_LIMIT = 300


class Status(StrEnum):
    """Worst first: a call takes the first status that any check gives it."""

    REVIEW = "review"
    LOOK = "look"
    NOT_CHECKED = "not_checked"
    OK = "ok"
    NOTHING = "nothing"

    @property
    def rank(self) -> int:
        return _STATUS_RANKS[self]

    @property
    def flagged(self) -> bool:
        return self in _FLAGGED


_FLAGGED = frozenset((Status.REVIEW, Status.LOOK))
_STATUS_RANKS = {status: rank for rank, status in enumerate(Status)}


class Priority(IntEnum):
    """The one order in which findings are published."""

    IDENTITY_QUESTION = 0
    WRONG_TOTAL = 1
    FORCED_GUESS = 2
    UNSUPPORTED_VALUE = 3
    OTHER_QUESTION = 4
    WORTH_A_LOOK = 5
    CLEAN = 6


class Voice(Protocol):
    """The only way from a span, or from any other text of a call, to a string."""

    def quote(self, excerpt: Excerpt) -> str:
        """The words, cut to `QUOTE_LIMIT` characters."""

    def hides(self, excerpt: Excerpt) -> bool:
        """Whether any of the words is masked, so that a figure read from them must not be shown either."""

    def text(self, text: str) -> str:
        """Text that came with the call but is not speech, such as a field's name."""

    def value(self, field: str, value: Json) -> Json:
        """An extracted value."""

    @property
    def call_id(self) -> str | None:
        """The id that the export gave, if any."""


def shorten(text: str) -> str:
    """Cut text to `QUOTE_LIMIT` characters, and mark the cut."""
    return text if len(text) <= QUOTE_LIMIT else text[: QUOTE_LIMIT - 1].rstrip() + "…"


class RawVoice:
    """Repeats a call as it is, unmasked."""

    def __init__(self, call: Call) -> None:
        self._turns = call.turns
        self.call_id = None if call.named_after_file else call.call_id

    def quote(self, excerpt: Excerpt) -> str:
        parts = (self._turns[turn].text[start : min(end, start + QUOTE_LIMIT + 1)] for turn, start, end in excerpt)
        return shorten(" ".join(parts))

    def hides(self, excerpt: Excerpt) -> bool:
        return False

    def text(self, text: str) -> str:
        return text

    def value(self, field: str, value: Json) -> Json:
        return value


class Quote(NamedTuple):
    """Spoken words, inside a `Wording`."""

    excerpt: Excerpt


class Figure(NamedTuple):
    """Text worked out from spoken words, such as `$360`. It is withheld if any of them is masked."""

    text: str
    sources: Excerpt


class FieldName(NamedTuple):
    name: str


class FieldValue(NamedTuple):
    name: str
    value: Json


Wording: TypeAlias = Sequence[str | Quote | Figure | FieldName | FieldValue]
"""A sentence for a reader. Its plain strings are ours, and never come from a call."""


class Verdict(NamedTuple):
    """What one check says of a whole call."""

    code: str
    status: Status
    label: str


@dataclass(frozen=True, slots=True)
class FindingKind:
    """The fixed text of one kind of result. `code` goes into stored finding ids, so it never changes."""

    code: str
    status: Status
    priority: Priority
    label: str
    """A short name for tables: "Guess recorded as fact"."""
    headline: str
    """The call page's title: "A guess was recorded as fact"."""
    rule: str
    definition: str
    """The anchor of its entry in `references/signals.md`."""
    next_step: str = ""
    could_be_wrong: str = ""
    """Completes "Could be wrong if …"."""
    limitation: str = ""
    """The anchor of that limitation's row in `references/limitations.md`."""

    def __hash__(self) -> int:
        return hash(self.code)


class Evidence(NamedTuple):
    """One step of a finding: the shortest words that carry it, and a word or two for its tag ("pressed")."""

    tag: str
    excerpt: Excerpt
    context: Excerpt = ()
    """More words that a reader must see, unmarked, such as the whole reply that gave no answer."""
    trigger: bool = False
    """True for wording that set the rule off and that a template could change. Check pages count these."""


class Finding(NamedTuple):
    """One result of a check. Clean results are findings too, with a clean status, and get no id."""

    kind: FindingKind
    summary: Wording
    """One line for a table: `Said $420; 3 × $120 is $360`."""
    happened: Wording
    """What happened, for the call page."""
    evidence: Sequence[Evidence]
    working: Sequence[Wording] = ()
    """More lines of why: the sum worked out, or the signals found and missing."""
    gap: Figure | None = None
    """The size of the error as a plain number. Larger ones are published first."""
    field: FieldValue | None = None
    grade: str | None = None


class Report(ABC):
    """One auditor's result for one call. `to_dict()` holds unmasked quotes."""

    __slots__ = ()
    call: Call

    def to_dict(self) -> dict[str, Json]:
        """The documented JSON keys. Quotes and values in it are NOT masked."""
        return self.render(RawVoice(self.call))

    @abstractmethod
    def render(self, voice: Voice) -> dict[str, Json]:
        """The documented JSON keys, with everything that repeats the call passed through `voice`."""

    @abstractmethod
    def conclusion(self) -> Verdict: ...

    @abstractmethod
    def findings(self) -> Sequence[Finding]:
        """Every result, flagged or clean, in call order."""
