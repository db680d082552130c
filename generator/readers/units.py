"""Lists the input as pieces of work that separate processes can read."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from generator.errors import CallauditError
from generator.readers import generic, limits
from generator.readers.decoding import Source, decode
from generator.readers.json_text import embedded, is_json_lines, opens_like_json
from generator.readers.node import Node

_RANGE_LINES = 64
_RANGE_BYTES = 256 * 1024
_SITE_MARKER = ".callaudit"
_HIDDEN = (".", "~$")
_DOCUMENTATION = re.compile(r"(readme|licen[cs]e|changelog|contributing|makefile)(\.(md|txt|rst))?")
_OTHER_SUFFIXES = frozenset(
    """
    wav mp3 m4a ogg opus flac aac webm mp4 mov png jpg jpeg gif svg pdf zip gz tar docx xlsx
    html htm css js ts py sh ipynb toml yaml yml ini cfg
    """.split()  # noqa: SIM905
)
_HOLDS_TURNS = re.compile(rb'(?:ranscript\w{0,6}|essages|urns|items)\\?"\s?:\s?\[')


@dataclass(frozen=True, slots=True)
class Unit:
    """A file, or a range of whole lines in a big JSON Lines file."""

    path: Path
    relative: str
    """The path below the input folder, or the name of a file that was given directly."""
    start: int = 0
    end: int | None = None
    first_line: int = 1
    data: bytes | None = field(default=None, repr=False)
    """What stdin or a pipe held, since those can be read only once."""
    ignored: bool = False
    """Its name shows that it is no transcript, so it is counted without being opened."""

    def open(self) -> IO[bytes]:
        """The unit's own bytes."""
        if self.data is not None:
            return io.BytesIO(self.data)
        if self.end is None:
            return self.path.open("rb")
        with self.path.open("rb") as stream:
            stream.seek(self.start)
            return io.BytesIO(stream.read(self.end - self.start))


def find_units(paths: Iterable[str | os.PathLike[str]], *, exclude: Sequence[Path] = ()) -> Iterator[Unit]:
    """The units of each path in turn, a folder's in sorted order. A file reached twice is listed once."""
    roots = [Path(path) for path in paths]
    for root in roots:
        if str(root) != "-" and not os.path.exists(root):  # noqa: PTH110 (Path.exists raises on some names)
            raise CallauditError(f"{root}: there is no such file or folder.")
    seen = {os.path.realpath(path) for path in exclude}
    for root in dict.fromkeys(roots):
        if str(root) == "-":
            yield from _split_stream(Unit(root, "stdin", data=sys.stdin.buffer.read() if sys.stdin else b""))
        elif root.is_dir():
            yield from _walk(root, seen)
        elif not root.is_file():
            yield from _split_stream(Unit(root, root.name, data=_read_pipe(root)))
        elif _is_new(os.path.realpath(root), seen):
            yield from _split(Unit(root, root.name), root.stat().st_size)


def _read_pipe(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise CallauditError(f"{path}: cannot be read ({error.strerror}).") from None


def _is_new(real_path: str, seen: set[str]) -> bool:
    count = len(seen)
    seen.add(real_path)
    return len(seen) > count


def _walk(root: Path, seen: set[str]) -> Iterator[Unit]:
    # Each entry is a path, where it really is, its name below the root, and what the listing said of it.
    stack: list[tuple[Path, str, str, os.DirEntry[str] | None]] = [(root, os.path.realpath(root), "", None)]
    while stack:
        path, real, relative, entry = stack.pop()
        if not _is_new(real, seen):
            continue
        try:
            if entry is not None and not entry.is_dir():
                yield from _file_units(Unit(path, relative), entry)
            elif entry is None or not entry.name.startswith(_HIDDEN):
                stack += [
                    (path / child.name, target, f"{relative}/{child.name}" if relative else child.name, child)
                    for child, target in reversed(_list_folder(path, real))
                ]
        except OSError:
            # Reading the unit meets the same error, and reports it like that of any other file.
            yield Unit(path, relative or path.name)


def _list_folder(path: Path, real: str) -> list[tuple[os.DirEntry[str], str]]:
    """A folder's entries with their real paths, except links that lead back up. A built site has none."""
    with os.scandir(path) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    if any(entry.name == _SITE_MARKER for entry in entries):
        return []
    prefix = real.rstrip(os.sep) + os.sep
    targets = [(entry, os.path.realpath(entry) if entry.is_symlink() else prefix + entry.name) for entry in entries]
    return [(entry, target) for entry, target in targets if not prefix.startswith(target.rstrip(os.sep) + os.sep)]


def _file_units(unit: Unit, entry: os.DirEntry[str]) -> list[Unit]:
    name = entry.name.lower()
    if name.startswith(_HIDDEN) or _DOCUMENTATION.fullmatch(name) or name.rpartition(".")[2] in _OTHER_SUFFIXES:
        return [replace(unit, ignored=True)]
    size = entry.stat().st_size
    return _split(unit, size) if entry.is_file() else [replace(unit, ignored=True)]


def _split_stream(unit: Unit) -> Iterator[Unit]:
    data = unit.data or b""
    for part in _split(unit, len(data)):
        yield replace(part, data=data[part.start : part.end])


def _split(unit: Unit, size: int) -> list[Unit]:
    if size <= _RANGE_BYTES:
        return [unit]
    try:
        source = Source(unit.open)
        if source.is_wide or not opens_like_json(source.head) or not is_json_lines(source):
            return [unit]
        with unit.open() as stream:
            return _ranges(unit, stream)
    except (OSError, MemoryError):
        return [unit]  # Reading it reports the error.


def _ranges(unit: Unit, stream: IO[bytes]) -> list[Unit]:
    """Counted from the top, so that appending lines changes only the last range."""
    ranges: list[Unit] = []
    start = end = 0
    first_line = 1
    for number, line in enumerate(iter(lambda: stream.readline(limits.MAX_DOCUMENT_BYTES), b""), 1):
        if len(line) == limits.MAX_DOCUMENT_BYTES or b"\r" in line.rstrip() or _is_turn_row(line):
            return [unit]
        end += len(line)
        if number - first_line + 1 == _RANGE_LINES or end - start >= _RANGE_BYTES:
            ranges.append(replace(unit, start=start, end=end, first_line=first_line))
            start, first_line = end, number + 1
    if end > start:
        ranges.append(replace(unit, start=start, end=end, first_line=first_line))
    return ranges


def _is_turn_row(line: bytes) -> bool:
    """The turns of one call may lie anywhere in the file. Lines that plainly hold a whole call are not parsed."""
    return not _HOLDS_TURNS.search(line) and generic.is_turn(Node(embedded(decode(line))))
