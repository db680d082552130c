"""The turns that a page shows, with each highlight tied to the step of the result that it supports."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from string import ascii_lowercase

from auditors.call import Role
from generator.record import MaskedCall, Piece, Result, ShownTurn

_SPEAKERS = {Role.AGENT: "AI agent", Role.CALLEE: "Person called", Role.UNKNOWN: "Unknown speaker"}
_CLOSING = re.compile(r"[.,;:!?…”)]+")


@dataclass(slots=True)
class Words:
    """A stretch of a turn. It is a highlight if it has an anchor."""

    text: str
    cut: bool = False
    anchor: str = ""
    tags: Sequence[tuple[str, str]] = ()
    """The name of each step that it supports, and the anchor of that step's result."""
    flagged: bool = False
    closing: str = ""
    """Punctuation that follows a highlight, and goes before its tags so that it is not left stranded."""


@dataclass(slots=True)
class TurnView:
    gap_before: str
    number: int
    role: str
    speaker: str
    time: str
    """Where to find it in the recording, if the export says."""
    words: list[Words]


@lru_cache(maxsize=4096)
def step_name(position: int, step: int, tag: str) -> str:
    """`1b pressed`. After z come aa, bb and so on."""
    laps, letter = divmod(step, len(ascii_lowercase))
    letters = ascii_lowercase[letter] * (laps + 1) if laps < 3 else f".{step + 1}"
    return f"{position + 1}{letters} {tag}"


class Evidence:
    """`prefix` keeps anchors apart where one page holds several calls."""

    def __init__(self, record: MaskedCall, prefix: str) -> None:
        self._results = record.results
        self._prefix = prefix
        self._highlights = 0
        self.result_anchors = [self._anchor_of(result, position) for position, result in enumerate(record.results)]
        self.step_anchors: dict[tuple[int, int], str] = {}
        """The first highlight of each (result, step)."""
        self.callee_turns = {turn.turn_index for turn in record.shown_turns if turn.role is Role.CALLEE}
        self.turns: list[TurnView] = []
        expected = 0
        for turn in record.shown_turns:
            self.turns.append(self._turn(turn, _withheld(expected, turn.turn_index)))
            expected = turn.turn_index + 1
        self.gap_after = _withheld(expected, record.turn_count)

    def _anchor_of(self, result: Result, position: int) -> str:
        # A finding's id outlives rebuilds, so a link to it can go in a ticket.
        return result.id if result.id and not self._prefix else f"{self._prefix}result-{position + 1}"

    def _turn(self, turn: ShownTurn, gap_before: str) -> TurnView:
        words: list[Words] = []
        for piece in turn.pieces:
            if piece.marks:
                words.append(self._highlight(piece))
            elif words and words[-1].anchor and (closing := _CLOSING.match(piece.text)):
                words[-1].closing = closing[0]
                words.append(Words(piece.text[closing.end() :]))
            else:
                words.append(Words(piece.text, piece.cut))
        time = "" if turn.offset_seconds is None else _clock(turn.offset_seconds)
        return TurnView(gap_before, turn.turn_index + 1, str(turn.role), _SPEAKERS[turn.role], time, words)

    def _highlight(self, piece: Piece) -> Words:
        self._highlights += 1
        anchor = f"{self._prefix}quote-{self._highlights}"
        tags, flagged = [], False
        for position, step in sorted(piece.marks):
            result = self._results[position]
            self.step_anchors.setdefault((position, step), anchor)
            tags.append((step_name(position, step, result.steps[step].tag), self.result_anchors[position]))
            flagged = flagged or result.id is not None
        return Words(piece.text, False, anchor, tags, flagged)


@lru_cache(maxsize=4096)
def _clock(offset: float) -> str:
    if not 0 <= offset < inf:
        return ""
    minutes, seconds = divmod(int(offset), 60)
    return f"{minutes}:{seconds:02}"


@lru_cache(maxsize=4096)
def _withheld(start: int, end: int) -> str:
    """Readers count turns from 1."""
    if start == end:
        return ""
    return f"Turn {end:,} withheld" if end - start == 1 else f"Turns {start + 1:,}–{end:,} withheld"
