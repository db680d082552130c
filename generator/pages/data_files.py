"""The calls table as data: CSV and JSON for people, and scripts for the filter, which cannot fetch from a disk."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from generator.exports import json_text, spreadsheet_safe
from generator.pages.entries import Entry
from generator.pages.lists import what_happened
from generator.pages.paths import call_path
from generator.pages.words import BADGES, template_name

_COLUMNS = (
    *("status", "call_id", "what_happened", "template", "template_version"),
    *("organisation", "started_at", "page_id", "page"),
)


def data_files(entries: Sequence[Entry]) -> Iterator[tuple[str, bytes]]:
    happened = [what_happened(entry) for entry in entries]
    yield "data/calls.csv", _csv(map(_cells, entries, happened))
    yield "data/calls.json", _json(map(_cells, entries, happened))
    yield "data/calls.js", _script("callauditCalls", _compact(entries, happened))
    yield "data/queue.js", _script("callauditQueue", [entry.row.page_id for entry in entries if entry.open])


def _cells(entry: Entry, happened: str) -> tuple[str | None, ...]:
    row = entry.row
    grouping = row.template, row.template_version, row.organisation
    return row.status, row.call_id, happened, *grouping, row.started_at, row.page_id, call_path(row.page_id)


def _csv(table: Iterable[Sequence[str | None]]) -> bytes:
    data = io.BytesIO()
    # Without the byte order mark, Excel reads × and £ as other letters.
    text = io.TextIOWrapper(data, encoding="utf-8-sig", newline="")
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    safe = lru_cache(maxsize=1024)(spreadsheet_safe)  # Half the columns hold a few values, again and again.
    writer.writerows([safe(cell or "") for cell in cells] for cells in table)
    text.flush()
    return data.getvalue()


def _json(table: Iterable[Sequence[str | None]]) -> bytes:
    return b"[\n%b\n]\n" % b",\n".join(json_text(dict(zip(_COLUMNS, cells, strict=True))).encode() for cells in table)


def _compact(entries: Sequence[Entry], happened: Sequence[str]) -> dict[str, object]:
    """Text that repeats is stored once, and rows give its place."""
    texts: dict[str, int] = {}
    statuses = {status: place for place, status in enumerate(BADGES)}
    rows = []
    for entry, sentence in zip(entries, happened, strict=True):
        row = entry.row
        repeated = sentence, template_name(row.template, row.template_version), row.organisation or ""
        places = [texts.setdefault(text, len(texts)) for text in repeated]
        rows.append([statuses[row.status], row.page_id, row.call_id, *places, (row.started_at or "")[:19]])
    return {"statuses": list(BADGES.values()), "texts": list(texts), "rows": rows}


def _script(name: str, value: object) -> bytes:
    """ASCII, whatever charset a host declares, and with no `<`, whatever type it declares."""
    text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.{name} = {text};\n".encode()
