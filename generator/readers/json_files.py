"""Files of JSON: one document, several in a row, or JSON Lines."""

from collections.abc import Iterator

from generator.readers import generic
from generator.readers.decoding import Source
from generator.readers.documents import find_calls
from generator.readers.draft import Draft
from generator.readers.json_text import embedded, parse_values
from generator.readers.limits import BadInput
from generator.readers.node import Node
from generator.readers.speakers import Speakers
from generator.readers.turn_rows import Entry, TurnRow, gather


def read_whole(source: Source, speakers: Speakers) -> Iterator[Draft | BadInput]:
    text = source.text()
    return gather(lambda: _entries(text, None, speakers))


def read_lines(source: Source, speakers: Speakers, first_line: int) -> Iterator[Draft | BadInput]:
    """A broken line costs only itself."""

    def entries() -> Iterator[Entry]:
        for number, line in enumerate(source.lines(), first_line):
            yield from _entries(line, number, speakers)

    return gather(entries)


def _entries(text: str, line: int | None, speakers: Speakers) -> Iterator[Entry]:
    try:
        for value in map(embedded, parse_values(text)):
            if not isinstance(value, dict | list):
                raise BadInput("the JSON is a bare value, not an object or a list")
            if generic.is_turn(node := Node(value)):
                yield TurnRow(node, line)
                continue
            for found in find_calls(value, speakers):
                found.line = line
                yield found
    except BadInput as problem:
        yield problem.at(line or problem.line)
