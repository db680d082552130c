"""The call model: what a reader produces and every auditor consumes. It holds unmasked text."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from enum import StrEnum
from itertools import repeat
from typing import NamedTuple, TypeAlias

Json: TypeAlias = "str | int | float | bool | Sequence[Json] | Mapping[str, Json] | None"
_OFFSET_TYPES = (int, float, type(None))
_SCALAR_TYPES = (str, *_OFFSET_TYPES)


class Role(StrEnum):
    AGENT = "agent"
    CALLEE = "callee"
    UNKNOWN = "unknown"


class DetailKind(StrEnum):
    """A kind of personal detail. Its value is the word inside the mask: `[birth date]`."""

    NAME = "name"
    PHONE = "phone"
    EMAIL = "email"
    CARD = "card"
    ID = "id"
    ADDRESS = "address"
    BIRTH_DATE = "birth date"


class Span(NamedTuple):
    """Characters `start` to `end` (exclusive) of one turn's text."""

    turn: int
    start: int
    end: int


Excerpt: TypeAlias = tuple[Span, ...]
"""Consecutive words: one span, or one for each fragment where they run across turns."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One row of a transcript. `role` is `agent`, `callee` or `unknown`."""

    role: Role | str
    text: str
    offset_seconds: float | None = None
    _: KW_ONLY
    interrupted: bool = False

    def __post_init__(self) -> None:
        if type(self.role) is not Role:
            if self.role not in tuple(Role):
                raise ValueError("A turn's role must be 'agent', 'callee' or 'unknown'.")
            object.__setattr__(self, "role", Role(self.role))
        if not isinstance(self.text, str):
            raise TypeError("A turn's text must be a string.")
        if not isinstance(self.offset_seconds, _OFFSET_TYPES):
            raise TypeError("A turn's offset_seconds must be a number, or None.")


@dataclass(frozen=True, slots=True)
class FieldSpec:
    """A field whose question and answer the caller has located, so that nothing is searched for."""

    field: str
    value: Json = None
    expects: str | None = None
    question_turn: int | None = None
    answer_turns: tuple[int, ...] | None = None
    """None leaves the search to the auditor; an empty tuple says that nobody answered."""
    readback_requested: bool = False
    critical: bool = False


class Hint(NamedTuple):
    """A value that the export carries beside the speech, and that may be a personal detail.

    `key` is the export's own name for it. `kind` is set where the format says what it is; otherwise the
    detector judges from the key and the text.
    """

    key: str
    text: str
    kind: DetailKind | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """One phone call, unmasked."""

    turns: Sequence[Turn]
    _: KW_ONLY
    call_id: str | None = None
    named_after_file: bool = False
    """True where the export gave no id, so that `call_id` is only its file's name."""
    platform: str = "generic"
    started_at: datetime | None = None
    fields: Mapping[str, Json] = field(default_factory=dict)
    """The platform's post-call extraction."""
    field_specs: Sequence[FieldSpec] | None = None
    summary: str | None = None
    task: str | None = None
    """The private prompt. It is searched for personal details and never shown."""
    language: str | None = None
    template: str | None = None
    template_version: str | None = None
    organisation: str | None = None
    hints: Sequence[Hint] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.turns, (list, tuple)) and isinstance(self.turns, Iterable):
            object.__setattr__(self, "turns", tuple(self.turns))
        if not isinstance(self.turns, (list, tuple)) or not all(map(isinstance, self.turns, repeat(Turn))):
            raise TypeError("A call takes a list of Turn(role, text). `generator.read_calls` reads exports as calls.")
        if not isinstance(self.fields, Mapping):
            raise TypeError("A call's fields must map each name to its value.")
        _check_json(self.fields)


def _check_json(value: object) -> None:
    if isinstance(value, _SCALAR_TYPES):
        return
    if not isinstance(value, (list, tuple, Mapping)):
        raise TypeError(f"A field's value must be one that JSON can hold. Give a {type(value).__name__} as text.")
    for item in value.values() if isinstance(value, Mapping) else value:
        _check_json(item)
