"""Reads one unit: tells its format from its content, and turns every failure into a value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from auditors.call import Call
from generator.errors import UnreadableCall
from generator.readers import captions, contact_lens, json_files, limits, plain_text, tables
from generator.readers.decoding import HEAD_BYTES, Source
from generator.readers.documents import speaks_of_a_call
from generator.readers.draft import Draft, finish
from generator.readers.json_text import is_json_lines, opens_like_json
from generator.readers.limits import BadInput
from generator.readers.sheets import Header, Sheet
from generator.readers.speakers import Speakers
from generator.readers.units import Unit
from generator.settings import Reading

_JSON = (".json", ".jsonl", ".ndjson")
_TABLES = (".csv", ".tsv")
_CAPTIONS = (".vtt", ".srt")
# A broken file with one of these names is reported. With any other, it was probably never a transcript.
_PROMISING = (*_JSON, *_TABLES, *_CAPTIONS)


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file that is no transcript. It is counted, and is no error."""

    source: str


def read_unit(unit: Unit, reading: Reading) -> Iterator[Call | UnreadableCall | Skipped]:
    """The unit's calls and problems, in file order. Bad input never raises."""
    return (found for _, found in read_unit_with_lines(unit, reading))


def read_unit_with_lines(unit: Unit, reading: Reading) -> Iterator[tuple[int | None, Call | UnreadableCall | Skipped]]:
    """The same, each with the line on which it starts, where the file is one of rows or lines."""
    is_transcript = unit.end is not None
    for found in () if unit.ignored else _drafts(unit, Speakers(reading.speakers)):
        is_transcript = True
        yield found.line, _call(found, unit, reading) if isinstance(found, Draft) else _unreadable(found, unit)
    if not is_transcript:
        yield None, Skipped(source_name(unit))


def _call(draft: Draft, unit: Unit, reading: Reading) -> Call | UnreadableCall:
    if draft.platform == contact_lens.PLATFORM:
        draft.call_id = draft.call_id or contact_lens.contact_id(unit.relative)
    try:
        return finish(draft, unit.relative, reading)
    except BadInput as problem:
        return _unreadable(problem.at(draft.line), unit)


def _unreadable(problem: BadInput, unit: Unit) -> UnreadableCall:
    place = f"{source_name(unit)}, line {problem.line}" if problem.line else source_name(unit)
    return UnreadableCall(place, problem.cause, problem.hint)


def source_name(unit: Unit) -> str:
    return "stdin" if str(unit.path) == "-" else str(unit.path)


def _drafts(unit: Unit, speakers: Speakers) -> Iterator[Draft | BadInput]:
    try:
        source = Source(unit.open)
        if unit.end is None:
            yield from _by_content(source, unit.relative.lower(), speakers, is_piped=unit.data is not None)
        else:
            yield from json_files.read_lines(source, speakers, unit.first_line)
    except BadInput as problem:
        yield problem
    except OSError as error:
        is_a_stray_link = isinstance(error, FileNotFoundError) and not unit.relative.lower().endswith(_PROMISING)
        if not is_a_stray_link:
            yield BadInput(f"the file cannot be opened ({(error.strerror or 'input error').lower()})")
    except RecursionError:
        # JSON inside strings inside JSON can pass the limit at each level and still exceed it in all.
        yield limits.too_deep()
    except MemoryError:
        yield BadInput("the file does not fit in memory", "Save it as JSON Lines, one call a line.")


def _by_content(source: Source, name: str, speakers: Speakers, *, is_piped: bool) -> Iterable[Draft | BadInput]:
    is_promising = name.endswith(_PROMISING)
    if source.is_binary or (source.size <= HEAD_BYTES and not source.head.strip()):
        return [_not_text(source)] if is_promising else []
    if opens_like_json(source.head) or not source.head.strip():
        found = _read_json(source, speakers)
        if is_promising or is_piped or speaks_of_a_call(source.head):
            return found
        return (item for item in found if isinstance(item, Draft))
    if captions.recognises(source.head):
        return [captions.read(source.text(), speakers)]
    if name.endswith(_JSON) and is_json_lines(source):
        return json_files.read_lines(source, speakers, 1)
    if header := tables.recognise(source, is_named_a_table=name.endswith(_TABLES)):
        return tables.read(source, header, speakers)
    return _read_text(source, speakers, guess_speakers=not is_promising) or _unrecognised(source, name, speakers)


def _not_text(source: Source) -> BadInput:
    if source.size > limits.MAX_DOCUMENT_BYTES:
        return limits.too_large()
    if source.is_binary:
        return BadInput("the file is binary, not text", "Export it again as JSON, CSV or plain text.")
    return BadInput("the file is empty")


def _read_json(source: Source, speakers: Speakers) -> Iterator[Draft | BadInput]:
    if is_json_lines(source):
        return json_files.read_lines(source, speakers, 1)
    return json_files.read_whole(source, speakers)


def _read_text(source: Source, speakers: Speakers, *, guess_speakers: bool) -> list[Draft]:
    # The head decides, so that a huge log is never loaded.
    speech = plain_text.read_transcript(source.head, speakers, guess_speakers=guess_speakers)
    if speech and source.size > HEAD_BYTES:
        speech = plain_text.read_transcript(source.text(), speakers)
    return [Draft(speech=speech)] if speech and not plain_text.is_a_note(speech, speakers) else []


def _unrecognised(source: Source, name: str, speakers: Speakers) -> Iterable[Draft | BadInput]:
    """Nothing, if the file is sound and merely holds something else."""
    if name.endswith(_JSON):
        return json_files.read_whole(source, speakers)
    if name.endswith(_CAPTIONS):
        return [BadInput("the file holds no caption cues", "Each cue needs a `start --> end` line.")]
    if name.endswith(_TABLES):
        tables.check_for_unnamed_columns(source, speakers)
        Sheet(source, Header(0, max(",\t;", key=source.head.count), []))
    return []
