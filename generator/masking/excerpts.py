"""Chooses what a page shows of a call, and cuts it at the highlights."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias, cast

from auditors.call import Role, Span
from auditors.language import Speech
from generator.masking.masker import Masker
from generator.record import Masked, Piece, Result, ShownTurn
from generator.settings import TranscriptMode

SHORT_TURN = 160
"""A turn no longer than this, in characters, is shown whole."""
WORDS_OF_CONTEXT = 15
_CUT = Piece(Masked(""), cut=True)

Range: TypeAlias = tuple[int, int]


_Mark: TypeAlias = tuple[int, int, tuple[int, int]]
"""Where a highlight starts and ends, and its result and step."""


def shown_turns(speech: Speech, masker: Masker, results: Sequence[Result], mode: TranscriptMode) -> list[ShownTurn]:
    """Call this last, when everything that will be published has been quoted."""
    marks: dict[int, list[_Mark]] = defaultdict(list)
    for position, result in enumerate(results):
        for step_position, step in enumerate(result.steps):
            for quote in step.quotes:
                marks[quote.turn_index].append((quote.start, quote.end, (position, step_position)))
    quoted: dict[int, list[Span]] = defaultdict(list)
    for span in masker.quoted:
        quoted[span.turn].append(span)

    shown, is_full = [], mode is TranscriptMode.FULL
    for index in range(len(masker.turns)) if is_full else sorted(quoted):
        turn, masked = speech.call.turns[index], masker.turns[index]
        if is_full or len(masked.text) <= SHORT_TURN:
            kept = [(0, len(masked.text))]
        else:
            kept = _merged(masked.locate(*_sentence_around(speech, span)) for span in quoted[index])
        pieces = _pieces(masked.text, kept, sorted(marks[index]))
        shown.append(ShownTurn(index, cast(Role, turn.role), turn.offset_seconds, pieces))
    return shown


def _sentence_around(speech: Speech, span: Span) -> Range:
    """Widens a span to its sentence, but by no more than a few words: speech can run on without a full stop."""
    turn, words = speech.turn(span.turn), speech.words_in(span)
    if not len(words):
        return span.start, span.end
    first = max(speech.sentence_at(words.start).start, words.start - WORDS_OF_CONTEXT, turn.start)
    after = min(speech.sentence_at(words.end - 1).end, words.end + WORDS_OF_CONTEXT, turn.end)
    start = 0 if first == turn.start else speech.starts[first]
    end = len(speech.call.turns[span.turn].text) if after == turn.end else speech.starts[after]
    return min(start, span.start), max(end, speech.ends[after - 1], span.end)


def _merged(ranges: Iterable[Range]) -> list[Range]:
    merged: list[Range] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _pieces(text: Masked, kept: Sequence[Range], marks: Sequence[_Mark]) -> tuple[Piece, ...]:
    """Marks that overlap share one piece. Every mark lies inside a kept range."""
    pieces = []
    position = waiting = 0
    for kept_start, kept_end in kept:
        if position < kept_start:
            pieces.append(_CUT)
        position = kept_start
        while waiting < len(marks) and marks[waiting][0] < kept_end:
            start, end, _ = marks[waiting]
            steps: dict[tuple[int, int], None] = {}
            while waiting < len(marks) and marks[waiting][0] <= end:
                _, reaches, step = marks[waiting]
                end, steps[step] = max(end, reaches), None
                waiting += 1
            if position < start:
                pieces.append(Piece(Masked(text[position:start])))
            pieces.append(Piece(Masked(text[start:end]), tuple(steps)))
            position = end
        if position < kept_end:
            pieces.append(Piece(Masked(text[position:kept_end])))
        position = kept_end
    return (*pieces, _CUT) if position < len(text) else tuple(pieces)
