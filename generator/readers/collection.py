"""Whole inputs as calls, with one copy of each."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from auditors.call import Call
from generator.errors import UnreadableCall
from generator.readers.decoding import decode
from generator.readers.draft import finish
from generator.readers.files import read_unit, source_name
from generator.readers.generic import read_call
from generator.readers.json_text import embedded, parse_or_none
from generator.readers.limits import BadInput
from generator.readers.node import Node
from generator.readers.speakers import Speakers
from generator.readers.units import Unit, find_units
from generator.settings import Config, Reading

StrPath = str | os.PathLike[str]


def duplicate_key(call: Call) -> tuple[str, str] | None:
    """Calls with the same key are copies of one call. A call without an id is a copy of none."""
    return None if call.named_after_file or call.call_id is None else (call.platform, call.call_id)


def completeness(call: Call) -> tuple[int, int]:
    """Of two copies the greater is kept, and of two equal ones the later."""
    return len(call.turns), len(call.fields)


def read_calls(
    paths: StrPath | Iterable[StrPath],
    *,
    on_error: Callable[[UnreadableCall], object] | None = None,
    config: StrPath | Config | None = None,
) -> Iterator[Call]:
    """Yields the calls in these files and folders, unmasked, in any supported format.

    A call that was exported several times comes once, in its fullest copy, where it first appears. A file or line
    that cannot be read raises `UnreadableCall`, unless `on_error` is given to receive it. Files that are no
    transcripts are passed over. `config` is the path of a `callaudit.toml`.
    """
    reading = _reading(config)
    units = list(find_units([paths] if isinstance(paths, str | os.PathLike) else paths))

    def read_all() -> Iterator[object]:
        return (found for unit in units for found in read_unit(unit, reading))

    # Reading twice keeps only the calls that have copies in memory.
    for found in _without_duplicates(read_all(), _later_winners(read_all())):
        if isinstance(found, Call):
            yield found
        elif isinstance(found, UnreadableCall):
            if on_error is None:
                raise found
            on_error(found)


def read_document(data: bytes, name: str, reading: Reading) -> list[Call]:
    """The calls in one file that the user named: at least one, or `UnreadableCall` is raised.

    A JSON object or list with no transcript in it is one call without speech.
    """
    unit = Unit(Path(name), Path(name).name, data=data)
    results = list(read_unit(unit, reading))
    if problem := next((found for found in results if isinstance(found, UnreadableCall)), None):
        raise problem
    calls = [found for found in _without_duplicates(results, _later_winners(results)) if isinstance(found, Call)]
    return calls or [_silent_call(unit, decode(data), reading)]


def _silent_call(unit: Unit, text: str, reading: Reading) -> Call:
    value = embedded(parse_or_none(text))
    if not isinstance(value, dict | list):
        raise UnreadableCall(
            source_name(unit), "the file holds no transcript", "Give a call's JSON, or `Agent:` lines."
        )
    node = Node(value)
    try:
        draft = read_call(node, Speakers(reading.speakers))
        draft.call_id = draft.call_id or node.child("result").text("call_id")
        return finish(draft, unit.relative, reading)
    except BadInput as problem:
        raise UnreadableCall(source_name(unit), problem.cause, problem.hint) from None


def _reading(config: StrPath | Config | None) -> Reading:
    if config is None:
        return Reading()
    if isinstance(config, Config):
        return config.reading
    from generator.user_files import load_config

    return load_config(Path(config)).reading


def _later_winners(results: Iterable[object]) -> dict[tuple[str, str], Call]:
    """The copy to keep, for each call where that is not its first."""
    best: dict[tuple[str, str], tuple[int, int]] = {}
    winners = {}
    for call in results:
        if isinstance(call, Call) and (key := duplicate_key(call)):
            if key in best and completeness(call) >= best[key]:
                winners[key] = call
            best[key] = max(best.get(key, (0, 0)), completeness(call))
    return winners


def _without_duplicates(results: Iterable[object], winners: dict[tuple[str, str], Call]) -> Iterator[object]:
    seen = set()
    for found in results:
        key = duplicate_key(found) if isinstance(found, Call) else None
        if key is None:
            yield found
        elif key not in seen:
            seen.add(key)
            yield winners.pop(key, found)
