"""WebVTT and SRT. A cue is a turn, or one turn for each voice in it."""

import html
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from generator.readers import limits
from generator.readers.cleaning import clean_text
from generator.readers.draft import Draft, Row, Speech
from generator.readers.limits import BadInput
from generator.readers.plain_text import Line, speaker_labels, split_label
from generator.readers.speakers import Speakers

_TIME = r"(?:\d{1,4}:)?\d{1,4}:\d\d?(?:[.,]\d{1,7})?"
_TIMING = re.compile(rf"({_TIME})\s*-->\s*{_TIME}")
_BROKEN_TIMING = re.compile(r"\d[\d:.,]*+(\s*-[-> ]*+[\d:.,]*)?$|\d++:\S*+\s*-->")
_NOT_A_CUE = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s([^<>]*+)>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>|<\d++:[\d:.]++>|\{\\[^{}]*+\}")
_ENTITY = re.compile(r"&#?\w{1,8};")
_LINES_SAMPLED = 12


class _Cue(NamedTuple):
    start: str
    lines: list[str]


class _Piece(NamedTuple):
    """A line of a cue, or the part of it that one voice tag covers."""

    cue: int
    voice: str | None
    line: Line


def recognises(head: str) -> bool:
    lines = head[:4096].lstrip().splitlines()[:_LINES_SAMPLED]
    return bool(lines) and (lines[0].upper().startswith("WEBVTT") or any(map(_TIMING.match, map(clean_text, lines))))


def read(text: str, speakers: Speakers) -> Draft:
    if text.count("-->") > limits.HOPELESS_ROWS:
        raise limits.too_many_turns()
    header, cues = _cues([clean_text(line) for line in text.splitlines()])
    pieces = [piece for number, cue in enumerate(cues) for piece in _pieces(number, cue)]
    labels = _prefixes(pieces, speakers)
    turns: list[tuple[str, str, list[str]]] = []
    speaker = ""
    for number, in_cue in groupby(pieces, key=lambda piece: piece.cue):
        for position, (_, voice, line) in enumerate(in_cue):
            prefix = line.label if voice is None and line.label in labels else None
            named = voice or prefix or speaker
            if position == 0 or named != speaker:
                turns.append((named, cues[number].start, []))
            speaker = named
            turns[-1][2].append(line.text if prefix else line.whole)
    rows = [Row(label, " ".join(parts), start) for label, start, parts in turns]
    language = next((line[9:].strip() for line in header if line.lower().startswith("language:")), "")
    return Draft(speech=Speech(rows, header), language=language if language.replace("-", "").isalnum() else None)


def _cues(lines: list[str]) -> tuple[list[str], list[_Cue]]:
    """The private lines (the header and notes), and the cues."""
    written = [(number, line, number == 0 or not lines[number - 1]) for number, line in enumerate(lines) if line]
    header: list[str] = []
    cues: list[_Cue] = []
    target = header
    for position, (number, line, opens_block) in enumerate(written):
        if timing := _TIMING.match(line):
            target = []
            cues.append(_Cue(timing[1], target))
        elif opens_block and _NOT_A_CUE.match(line):
            target = header
            header.append(line.partition(" ")[2])
        elif _is_cue_id(written, position):
            continue
        elif (opens_block and (target or not cues) and _BROKEN_TIMING.match(line)) or _is_broken_arrow(line):
            raise BadInput("a cue's times are cut off or malformed", "Each cue needs `start --> end`.", number + 1)
        else:
            target.append(line)
    return header, cues


def _is_broken_arrow(line: str) -> bool:
    return "-->" in line and _BROKEN_TIMING.match(line) is not None


def _is_cue_id(written: list[tuple[int, str, bool]], position: int) -> bool:
    if position + 1 == len(written) or not _TIMING.match(written[position + 1][1]):
        return False
    _, line, opens_block = written[position]
    follows_timing = position > 0 and _TIMING.match(written[position - 1][1]) is not None
    touches_timing = not written[position + 1][2]
    return (opens_block and touches_timing) or (
        line.isdigit() and not follows_timing and (opens_block or touches_timing)
    )


def _pieces(number: int, cue: _Cue) -> Iterator[_Piece]:
    for line in cue.lines:
        before, *voiced = _VOICE.split(line)
        if text := _plain(before):
            yield _Piece(number, None, split_label(text))
        for voice, words in zip(voiced[::2], voiced[1::2], strict=True):
            yield _Piece(number, _plain(voice), Line(_plain(words)))


def _prefixes(pieces: list[_Piece], speakers: Speakers) -> set[str]:
    """The `Name:` prefixes that are speakers: all of them where every cue has one, as Zoom writes them."""
    if any(piece.voice for piece in pieces):
        return {label for piece in pieces if (label := piece.line.label) and speakers.knows(label)}
    labels = speaker_labels([piece.line for piece in pieces], speakers)
    openers = [next(in_cue).line.label for _, in_cue in groupby(pieces, key=lambda piece: piece.cue)]
    has_both_sides = sum(map(speakers.knows, labels)) > 1
    return labels if has_both_sides or not all(openers) else labels | {label for label in openers if label}


def _plain(markup: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", markup)).strip()
