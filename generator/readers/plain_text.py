"""`Label: text` lines, in a file of their own or as a transcript string inside another format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from auditors.call import Role
from generator.readers import limits
from generator.readers.cleaning import clean_text
from generator.readers.draft import Row, Speech
from generator.readers.node import fold
from generator.readers.speakers import Speakers

_CLOCK = r"\d{1,3}:\d\d?(?::\d\d?)?(?:[.,]\d{1,6})?"
_TIME = rf"(?:\d{{4}}-\d\d-\d\d[T ])?{_CLOCK}(?:Z|[+-]\d\d:\d\d| ?[AP]M)?|\d{{1,5}}(?:\.\d{{1,6}})? ?s"
_BRACKETED = rf"[\[(] ?({_TIME})(?: ?[-–>]{{1,3}} ?{_CLOCK})? ?[\])]"
_NAME = r"[^\W\d_][\w.'’-]{0,30}(?: [\w.'’-]{1,30}){0,3}?"
_LEAD = re.compile(rf"(?:[-*•>]{{1,2}} ?|\d{{1,5}}[.)] )?\**(?:(?:{_BRACKETED}|({_TIME}))[ *|–-]{{0,5}})?")
_LABEL = re.compile(rf"\[?({_NAME})\]?\** ?(?:{_BRACKETED}|({_CLOCK})|(\([^()]{{1,40}}\)))? ?\**[:：](?:\*\*)?(?!//)")
_HEADING = re.compile(rf"({_NAME}) \(?({_CLOCK})\)?")
_LINE = re.compile("[^\n\r\x0b\x0c\x85\u2028\u2029]+")
_INLINE_TURN = re.compile(rf"\[ ?{_CLOCK} ?\] ?({_NAME}) ?:")
_PARAGRAPH_END = re.compile(r"\n[-=_* \t\r]*\n")
_NAME_WORD = re.compile(r"[^\W\d_](?:\.|[\w'’-]*)|(?:Mrs?|Ms|Dr)\.")
_LONGEST_COVER_SHEET = 1000
# Notes and logs repeat these before a colon.
_NOT_SPEAKERS = frozenset(
    {"note", "todo", "date", "time", "total", "example", "info", "debug", "warn", "warning", "error"}
)


class Line(NamedTuple):
    whole: str
    label: str | None = None
    """What stands before the colon. It may turn out not to be a speaker."""
    text: str = ""
    time: str | None = None


def read_transcript(text: str, speakers: Speakers, *, guess_speakers: bool = True) -> Speech | None:
    """None when the text has no speakers. Without `guess_speakers`, only a known label makes it a transcript."""
    lines = list(_within_limits(map(split_label, _lines(text, speakers))))
    header = _cover_sheet(text, lines, speakers)
    lines = lines[len(header) :]
    labels = speaker_labels(lines, speakers)
    if not (labels if guess_speakers else any(map(speakers.knows, labels))):
        return None
    turns: list[tuple[Line, list[str]]] = []
    for line in lines:
        if line.label in labels:
            turns.append((line, [line.text]))
        else:
            (turns[-1][1] if turns else header).append(line.whole)
    return Speech([Row(line.label or "", " ".join(parts), line.time) for line, parts in turns], header)


def _cover_sheet(text: str, lines: Sequence[Line], speakers: Speakers) -> list[str]:
    """An opening paragraph that says who took part, as in `Customer: Maria Lopez` above `Date: 3 May`."""
    ending = _PARAGRAPH_END.search(text.lstrip(), 0, _LONGEST_COVER_SHEET)
    opening = lines[: len(list(_lines(ending.string[: ending.end()], speakers)))] if ending else []
    parties = [line for line in opening if line.label and speakers.knows(line.label)]
    names = [line.text.split() for line in parties]
    is_cover_sheet = (
        any(line.label and line not in parties for line in opening)
        and all(_NAME_WORD.fullmatch(word) and word[0].isupper() for name in names for word in name)
        and any(len(name) > 1 for name in names)
        and not any(line.time for line in parties)
        and any(line.label and speakers.knows(line.label) for line in lines[len(opening) :])
    )
    return [line.whole for line in opening] if is_cover_sheet else []


def read_string(text: str, speakers: Speakers) -> Speech:
    """Text that is known to be a transcript. If nobody is named in it, an unknown speaker said it all."""
    return read_transcript(text, speakers) or Speech([Row("", text)])


def is_a_note(speech: Speech, speakers: Speakers) -> bool:
    """Whether a file only happens to hold a label, as in `Contact: the office` at the foot of a memo."""
    roles = speakers.roles({row.speaker for row in speech.rows}, inbound=False).values()
    is_lone_mention = len(speech.rows) == 1 and bool(speech.header) and Role.AGENT not in roles
    return is_lone_mention or not any(roles)


def split_label(line: str) -> Line:
    if heading := _HEADING.fullmatch(line):
        return Line(line, heading[1], "", heading[2])
    lead = _LEAD.match(line)
    label = _LABEL.match(line, lead.end()) if lead else None
    if lead is None or label is None or (label[3] is None and _splits_a_number(line, label.end())):
        return Line(line)
    name = f"{label[1]} {label[4]}" if label[4] else label[1]
    return Line(line, name, line[label.end() :], lead[1] or lead[2] or label[2] or label[3])


def speaker_labels(lines: Sequence[Line], speakers: Speakers) -> set[str]:
    """The labels that start a turn.

    Beside the known ones, a label counts when a time in brackets stands before it, or when it recurs and the call
    would otherwise lack a second speaker: `Maria:` must not be read as more of the agent's words.
    """
    labels = [line.label for line in lines if line.label]
    known = {label for label in set(labels) if speakers.knows(label)}
    others = {label for label in set(labels) - known if fold(label) not in _NOT_SPEAKERS}
    voices = {fold(label) for label in known if speakers.is_a_voice(label)}
    timed = {line.label for line in lines if line.label in others and line.time and line.whole.startswith("[")}
    if len(voices) > 1:
        return known | {label for label in timed if label}
    counts = Counter(map(fold, labels))
    below_header = set(dropwhile(lambda label: label not in known, labels)) if known else others
    recurring = {label for label in others & below_header if counts[fold(label)] > 1}
    return known | recurring | {label for label in timed if label and (known or recurring)}


def _splits_a_number(line: str, after_colon: int) -> bool:
    """The colon in `until 6:30` ends no label, but the one in `Speaker 1:20 boxes` does."""
    around = line[after_colon - 2 : after_colon + 1 : 2]
    return len(around) == 2 and around.isdigit() and not line[:after_colon].lower().count("speaker")


def _lines(text: str, speakers: Speakers) -> Iterator[str]:
    """The lines that are not blank. `[time] LABEL:` starts a new one wherever it stands."""
    for match in _LINE.finditer(text):
        if len(match[0]) > limits.MAX_TURN_CHARACTERS and not _INLINE_TURN.search(match[0]):
            yield match[0]  # Too long for a turn, so not worth cleaning.
            continue
        line = clean_text(match[0])
        start = 0
        for turn in _INLINE_TURN.finditer(line):
            if (turn[1].isupper() or speakers.knows(turn[1])) and line[start : turn.start()].strip(" -*•>"):
                yield line[start : turn.start()]
                start = turn.start()
        if line:
            yield line[start:]


def _within_limits(lines: Iterable[Line]) -> Iterator[Line]:
    """Stops early on text that is far past a limit. The exact limits are applied to the finished turns."""
    labelled = since_label = 0
    for line in lines:
        labelled += line.label is not None
        since_label = 0 if line.label else since_label + len(line.whole)
        if labelled > limits.HOPELESS_ROWS:
            raise limits.too_many_turns()
        if since_label > 5 * limits.MAX_TURN_CHARACTERS:
            raise limits.turn_too_long()
        yield line
