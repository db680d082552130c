"""Groups rows that each hold one turn into calls, without holding more of a file than its unfinished calls."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from generator.readers import generic, limits
from generator.readers.draft import Draft, Row, Speech
from generator.readers.limits import BadInput
from generator.readers.node import Node


class TurnRow(NamedTuple):
    node: Node
    line: int | None = None


Entry: TypeAlias = Draft | BadInput | TurnRow


class _OpenCall:
    def __init__(self, first: TurnRow, last_position: int) -> None:
        self.last_position = last_position
        self._line = first.line
        self._rows: list[Row] = []
        self._columns: dict[str, object] = {}
        self._later_values: dict[tuple[str, str], None] = {}

    def add(self, turn: Node) -> None:
        if len(self._rows) > limits.HOPELESS_ROWS:
            return  # Certain to be refused, so it need not be kept.
        self._rows.append(generic.read_row(turn.raw))
        for key, value in turn.raw.items():
            if value is not None and self._columns.setdefault(key, value) != value and generic.is_metadata(key, value):
                self._later_values[key, str(value)] = None

    def draft(self) -> Draft | BadInput:
        if len(self._rows) > limits.HOPELESS_ROWS:
            return limits.too_many_turns().at(self._line)
        draft = generic.read_details(Node(self._columns))
        draft.speech, draft.line = Speech(self._rows), self._line
        draft.metadata = (*draft.metadata, *({key: value} for key, value in self._later_values))
        return draft


def gather(entries: Callable[[], Iterator[Entry]]) -> Iterator[Draft | BadInput]:
    """Everything in order of first appearance. If there are turn rows, `entries` is run a second time."""
    waiting: deque[Draft | BadInput | _OpenCall] = deque()
    open_calls: dict[str | None, _OpenCall] = {}
    last_positions: dict[str | None, int] = {}
    for position, (call_id, entry) in enumerate(_with_call_ids(entries())):
        if isinstance(entry, TurnRow):
            last_positions = last_positions or _last_positions(entries())
            if call_id not in open_calls:
                open_calls[call_id] = _OpenCall(entry, last_positions.get(call_id, position))
                waiting.append(open_calls[call_id])
            open_calls[call_id].add(entry.node)
            if open_calls[call_id].last_position == position:
                del open_calls[call_id]
        else:
            waiting.append(entry)
        while waiting and not (isinstance(waiting[0], _OpenCall) and waiting[0].last_position > position):
            yield _close(waiting.popleft())
    yield from map(_close, waiting)


def _close(item: Draft | BadInput | _OpenCall) -> Draft | BadInput:
    return item.draft() if isinstance(item, _OpenCall) else item


def _last_positions(entries: Iterator[Entry]) -> dict[str | None, int]:
    """Gives up on a file that opens with one call far past the limit: it would take as long as the file is."""
    positions = {}
    rows = 0
    for position, (call_id, entry) in enumerate(_with_call_ids(entries)):
        if isinstance(entry, TurnRow):
            positions[call_id] = position
            rows += 1
            if rows == position + 1 > limits.HOPELESS_ROWS and len(positions) == 1:
                raise limits.too_many_turns()
    return positions


def _with_call_ids(entries: Iterator[Entry]) -> Iterator[tuple[str | None, Entry]]:
    """A row without an id belongs to the call above it: sheets often give the id on a call's first row only."""
    call_id = None
    for entry in entries:
        if isinstance(entry, TurnRow):
            call_id = entry.node.text(*generic.CALL_ID_KEYS) or call_id
        yield call_id, entry
