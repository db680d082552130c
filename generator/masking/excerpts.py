"""Chooses what a page shows of a call, and cuts it at the highlights."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple, TypeAlias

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


class _Mark(NamedTuple):
    start: int
    end: int
    step: tuple[int, int]


def shown_turns(speech: Speech, masker: Masker, results: Sequence[Result], mode: TranscriptMode) -> list[ShownTurn]:
    """Call this last, when everything that will be published has been quoted."""
    marks: dict[int, list[_Mark]] = defaultdict(list)
    for position, result in enumerate(results):
        for step_position, step in enumerate(result.steps):
            for quote in step.quotes:
                marks[quote.turn_index].append(_Mark(quote.start, quote.end, (position, step_position)))
    quoted: dict[int, list[Span]] = defaultdict(list)
    for span in masker.quoted:
        quoted[span.turn].append(span)

    shown = []
    for index in range(len(masker.turns)) if mode is TranscriptMode.FULL else sorted(quoted):
        turn, masked = speech.call.turns[index], masker.turns[index]
        if mode is TranscriptMode.FULL or len(masked.text) <= SHORT_TURN:
            kept = [(0, len(masked.text))]
        else:
            kept = _merged(masked.locate(*_sentence_around(speech, span)) for span in quoted[index])
        pieces = tuple(_pieces(masked.text, kept, sorted(marks[index])))
        shown.append(ShownTurn(index, Role(turn.role), turn.offset_seconds, pieces))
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


def _pieces(text: Masked, kept: Sequence[Range], marks: Sequence[_Mark]) -> Iterator[Piece]:
    """Marks that overlap share one piece. Every mark lies inside a kept range."""
    highlights = _merged((mark.start, mark.end) for mark in marks)
    steps: dict[int, dict[tuple[int, int], None]] = {start: {} for start, _ in highlights}
    current = 0
    for mark in marks:
        current = mark.start if mark.start in steps else current
        steps[current][mark.step] = None
    kept_starts, kept_ends = {start for start, _ in kept}, {end for _, end in kept}
    is_kept = False
    for start, end in pairwise(sorted({0, len(text), *kept_starts, *kept_ends, *chain.from_iterable(highlights)})):
        is_kept = start in kept_starts or (is_kept and start not in kept_ends)
        yield Piece(Masked(text[start:end]), tuple(steps.get(start, ()))) if is_kept else _CUT
