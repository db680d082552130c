"""A run of words, and the two kinds that the language pass marks out: utterances and sentences."""

from __future__ import annotations

from bisect import bisect_left
from typing import TYPE_CHECKING, Protocol

from auditors.call import Excerpt, Role, Span
from auditors.language.tokens import QUESTION
from auditors.language.value import Value

if TYPE_CHECKING:
    from auditors.language.speech import Speech


class Extent(Protocol):
    """Anything that covers words `start` to `end` (exclusive) of a call: a stretch or a value."""

    start: int
    end: int


class Stretch:
    """Words `start` to `end` (exclusive) of a call. Look-ups bisect, so they are cheap in a long call."""

    __slots__ = ("end", "speech", "start")

    def __init__(self, speech: Speech, start: int, end: int) -> None:
        self.speech = speech
        self.start = start
        self.end = end

    def __len__(self) -> int:
        return self.end - self.start

    def __bool__(self) -> bool:
        return True

    @property
    def words(self) -> list[str]:
        return self.speech.words[self.start : self.end]

    @property
    def turn(self) -> int:
        """The index of the turn in which it begins."""
        return self.speech.turn_of[self.start]

    @property
    def excerpt(self) -> Excerpt:
        return self.speech.excerpt(self.start, self.end)

    @property
    def values(self) -> list[Value]:
        """The values that begin in it."""
        starts = self.speech.value_starts
        first = bisect_left(starts, self.start)
        if first == len(starts) or starts[first] >= self.end:
            return []
        return self.speech.values[first : bisect_left(starts, self.end, first)]

    def cues(self, name: str) -> list[Stretch]:
        """Each match of a cue that begins in it."""
        places = self.speech.cue_index[name]
        if not places or places[-1][0] < self.start or places[0][0] >= self.end:
            return []
        found = []
        for start, end in places[bisect_left(places, (self.start,)) : bisect_left(places, (self.end,))]:
            found.append(Stretch(self.speech, start, end))
        return found

    def cue(self, name: str) -> Stretch | None:
        """The first match of a cue that begins in it."""
        places = self.speech.cue_index[name]
        if not places or places[-1][0] < self.start or places[0][0] >= self.end:
            return None
        start, end = places[bisect_left(places, (self.start,))]
        return Stretch(self.speech, start, end) if start < self.end else None

    def opening(self, name: str) -> Stretch | None:
        """The match of a cue that begins on its first word."""
        return self.speech.cue_at(name, self.start)

    def contains(self, other: Extent) -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: Extent) -> bool:
        return self.start < other.end and other.start < self.end


class Utterance(Stretch):
    """All that one speaker said before the other really spoke, however many turns it was cut into."""

    __slots__ = ("index", "punctuated", "role", "sentences", "turns")

    def __init__(self, speech: Speech, start: int, end: int, index: int, role: Role, turns: list[int]) -> None:
        self.speech, self.start, self.end = speech, start, end
        self.index = index
        self.role = role
        self.turns = turns
        self.punctuated = True
        self.sentences: list[Sentence] = []


class Sentence(Stretch):
    __slots__ = ("utterance",)

    def __init__(self, utterance: Utterance, start: int, end: int) -> None:
        self.speech, self.start, self.end = utterance.speech, start, end
        self.utterance = utterance

    @property
    def has_question_mark(self) -> bool:
        return self.speech.pauses[self.end - 1] == QUESTION

    @property
    def excerpt(self) -> Excerpt:
        """With its closing punctuation."""
        *earlier, last = self.speech.excerpt(self.start, self.end)
        text = self.speech.call.turns[last.turn].text
        end = last.end
        while end < len(text) and text[end] in ".?!…\"”')":
            end += 1
        return (*earlier, Span(last.turn, last.start, end))
