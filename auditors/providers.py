"""Where a model may stand in for a rule. A provider is given unmasked text, returns words from it, and never grades."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Corroboration(NamedTuple):
    cls: str
    """The class of detail, such as `place` or `stock_count`."""
    text: str


class Alignment(NamedTuple):
    aligned: bool
    matched_span: str | None = None


class CorroborationProvider(Protocol):
    """Signal C: the concrete details in an answer, other than the one asked for."""

    def corroborate(self, answer_text: str, expects: str) -> Sequence[Corroboration]: ...


class AlignmentProvider(Protocol):
    """Signal H: whether an answer holds the kind of value that was asked for."""

    def align(self, answer_text: str, expects: str) -> Alignment: ...


class RelevanceProvider(Protocol):
    """Evasion: the words of a reply that answer a question, or None."""

    def find_answer(self, question: str, reply: str) -> str | None: ...


def provider_name(provider: object) -> str:
    """What a report calls a provider that it used: its `name`, else its class."""
    return str(getattr(provider, "name", type(provider).__name__))
