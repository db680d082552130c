"""Transcripts in CSV or TSV: one turn a row, or one call a row."""

import re
from collections.abc import Iterator
from itertools import islice

from auditors.call import Role
from generator.readers import generic, limits
from generator.readers.decoding import Source
from generator.readers.draft import Draft
from generator.readers.limits import BadInput
from generator.readers.node import Node, fold
from generator.readers.sheets import Header, Sheet, find_header, first_rows
from generator.readers.speakers import Speakers
from generator.readers.times import shows_day_first
from generator.readers.turn_rows import Entry, TurnRow, gather

_SPEAKERS = frozenset(map(fold, generic.SPEAKER_KEYS))
_TEXTS = frozenset(map(fold, generic.TEXT_KEYS))
_DATES = frozenset(map(fold, (*generic.START_KEYS, *generic.TIME_KEYS)))
_PLACES = frozenset(map(fold, (*generic.CALL_ID_KEYS, *generic.TIME_KEYS, *generic.MILLISECOND_KEYS)))
_KNOWN = _SPEAKERS | _TEXTS | _DATES | _PLACES | {"id", "phone", "status", "summary"}
_TELLTALES = frozenset({"speaker", "text", "utterance", "callid", "conversationid"})
_UNIT = re.compile(r"[(\[](s|secs?|seconds|ms)[)\]]$", re.IGNORECASE)
_SUMS = frozenset({"total", "totals", "grandtotal", "sum"})
_COLUMNS_HINT = "Add a header row that names the columns `speaker` and `text`."


def recognise(source: Source, *, is_named_a_table: bool) -> Header | None:
    def score(names: list[str]) -> int:
        columns = {fold(_column_name(name)) for name in names}
        known = len(columns & _KNOWN)
        if columns & _SPEAKERS and columns & _TEXTS:
            return 1000 + known
        if "transcript" in columns:
            # In a text file, `Transcript, 14 May` is a title.
            return known * 10 + min(len(columns - {""}), 9) if known > 1 or is_named_a_table else 0
        return known if is_named_a_table and columns & {"text", "utterance"} and columns & _PLACES else 0

    return find_header(source, score)


def check_for_unnamed_columns(source: Source, speakers: Speakers) -> None:
    """Refuses a sheet that plainly holds turns, but whose columns would have to be guessed."""
    labels: dict[tuple[str, int], set[str]] = {}
    rows = list(first_rows(source))
    for row in rows:
        for column, cell in enumerate(row.names):
            labels.setdefault((row.delimiter, column), set()).add(cell)
    has_sides = any(
        {Role.AGENT, Role.CALLEE} <= {*speakers.roles(cells, inbound=False).values()} for cells in labels.values()
    )
    # A list of staff and customers has both sides too, but no sentences and no such column.
    cells = [cell for row in rows if len(row.names) > 1 for cell in row.names]
    if has_sides and any(cell.count(" ") > 1 or cell.endswith("?") or fold(cell) in _TELLTALES for cell in cells):
        raise BadInput("the rows look like turns, but no header says which column is which", _COLUMNS_HINT)


def read(source: Source, header: Header, speakers: Speakers) -> Iterator[Draft | BadInput]:
    names = _column_names(header)
    if _SPEAKERS.isdisjoint(map(fold, names)) and "transcript" not in map(fold, names):
        check_for_unnamed_columns(source, speakers)
    sheet = Sheet(source, header)
    if not sheet.row_count:
        raise BadInput("the table has a header but no rows")
    is_call_a_row = _is_call_a_row(sheet, names)
    if not is_call_a_row and sheet.row_count > limits.HOPELESS_ROWS and _opens_with_one_call(sheet, names):
        raise limits.too_many_turns()
    day_first = _date_order(sheet, names)
    for found in gather(lambda: _entries(sheet, names, speakers, is_call_a_row=is_call_a_row)):
        if isinstance(found, Draft):
            found.day_first = day_first
        yield found


def _is_call_a_row(sheet: Sheet, names: list[str]) -> bool:
    """Beside a speaker column, `transcript` names a turn's words, unless its cells hold whole dialogues."""
    columns = list(map(fold, names))
    if "transcript" not in columns:
        return False
    column = columns.index("transcript")
    transcripts = (cells[column] for _, cells in sheet.rows() if column < len(cells) and cells[column].strip())
    return _SPEAKERS.isdisjoint(columns) or generic.is_dialogue(next(transcripts, ""))


def _opens_with_one_call(sheet: Sheet, names: list[str]) -> bool:
    """Whether no second id comes until far past the limit on a call's turns."""
    columns = [column for column, name in enumerate(names) if fold(name) in map(fold, generic.CALL_ID_KEYS)]
    rows = islice(sheet.rows(), limits.HOPELESS_ROWS + 1)
    ids = {(column, cells[column].strip()) for _, cells in rows for column in columns if column < len(cells)}
    return sum(bool(call_id) for _, call_id in ids) <= 1


def _entries(sheet: Sheet, names: list[str], speakers: Speakers, *, is_call_a_row: bool) -> Iterator[Entry]:
    for number, (line, cells) in enumerate(sheet.rows(), 1):
        if _is_a_footer(cells, len(names), is_last=number == sheet.row_count):
            continue
        try:
            node = _node(names, cells, sheet.header.delimiter)
            if is_call_a_row:
                yield _call(node, line, speakers)
            elif node.has(*generic.TEXT_KEYS, *generic.SPEAKER_KEYS, *generic.CALL_ID_KEYS):
                yield TurnRow(node, line)
        except BadInput as problem:
            yield problem.at(line)


def _is_a_footer(cells: list[str], width: int, *, is_last: bool) -> bool:
    """A row of sums, or a closing remark such as `Exported on 3 May`."""
    first, *others = (cell.strip() for cell in cells if cell.strip())
    if fold(first) in _SUMS:
        return not any(character.isalpha() for cell in others for character in cell)
    return is_last and width > 1 and not others and (" " in cells[0].strip() or not any(map(str.isalnum, first)))


def _call(node: Node, line: int, speakers: Speakers) -> Draft:
    draft = generic.read_call(node, speakers)
    draft.line = line
    return draft


def _column_name(name: str) -> str:
    """`Start (ms)` is `start_ms`, and `Offset (s)` is `offset`."""
    return _UNIT.sub(lambda unit: "ms" if unit[1].lower() == "ms" else "", name).strip(" :*")


def _column_names(header: Header) -> list[str]:
    names = [_column_name(name) for name in header.names]
    while not names[-1]:
        names.pop()
    read_from = [fold(name) for name in names if fold(name) in _SPEAKERS | _TEXTS | _PLACES]
    if len(set(read_from)) < len(read_from):
        raise BadInput("two columns have the same name", "Rename or delete one of them.", header.line)
    # Other columns may share a name, and each can hold something to mask.
    return [f"{name} {column}" if name in names[:column] else name for column, name in enumerate(names)]


def _node(names: list[str], cells: list[str], delimiter: str) -> Node:
    if any(cell.strip() for cell in cells[len(names) :]):
        if fold(names[-1]) not in _TEXTS:
            raise BadInput("a row has more cells than the header", "Put quotes around text that holds the delimiter.")
        cells = [*cells[: len(names) - 1], _rejoin(cells[len(names) - 1 :], delimiter)]
    if len(cells) < len(names) and _TEXTS.isdisjoint(map(fold, names[: len(cells)])):
        raise BadInput("a row ends before its text", "Complete it, and put quotes around text with a line break.")
    return Node({name: cell for name, cell in zip(names, cells, strict=False) if cell.strip()})


def _rejoin(pieces: list[str], delimiter: str) -> str:
    """Text typed without quotes in the last column. The parser has dropped any space after each delimiter."""
    parts = [pieces[0]]
    for piece in filter(None, pieces[1:]):
        is_thousands = parts[-1][-1:].isdigit() and re.match(r"\d{3}(?!\d)", piece)
        parts.append(delimiter + ("" if is_thousands else " ") + piece)
    return "".join(parts)


def _date_order(sheet: Sheet, names: list[str]) -> bool | None:
    """One date such as 14/09/2026 settles how the others in its file are read."""
    columns = [column for column, name in enumerate(names) if fold(name) in _DATES]
    if not columns:
        return None
    orders = {shows_day_first(cells[column]) for _, cells in sheet.rows() for column in columns if column < len(cells)}
    orders.discard(None)
    return orders.pop() if len(orders) == 1 else None
