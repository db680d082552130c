"""What was said for one field."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from auditors.language import Stretch
from auditors.provenance.exchanges import Ask, Exchange


class Match(Enum):
    """How an answer stands to the recorded value."""

    AGREES = auto()
    CONTRADICTS = auto()
    DIFFERS = auto()
    """The recorded words are not in the answer, though it may mean the same."""
    OFF_THE_POINT = auto()


@dataclass(slots=True, eq=False)
class Answer:
    exchange: Exchange
    ask: Ask | None
    words: Stretch
    """The shortest words that answer."""
    match: Match
    repeats: Sequence[Stretch] = ()
    """Where the person said the value again, later."""
    revised: bool = False
