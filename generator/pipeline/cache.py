"""What one build remembers for the next: keys and masked rows, in the user's cache folder.

A site's file is JSON Lines, each line holding a slice of the whole, so that no step needs it all as text.
The last line is a key over the others and over the code and options. If it does not match, there is no cache.
"""

import json
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

from filelock import FileLock
from platformdirs import user_cache_path

from generator.pipeline.keys import SECRET_BYTES, Keys
from generator.pipeline.site_files import read_plain_file
from generator.pipeline.staging import SiteFile
from generator.pipeline.work import Contents, Slot
from generator.rows import Row

_ITEMS_A_LINE = 500
_UNUSED_SECONDS = 30 * 24 * 60 * 60


class Entry(NamedTuple):
    """All that is kept of an audited call."""

    row: Row
    names: tuple[str, ...]
    """The keys of the names by which an outcome may mean it."""
    annotations: str | None
    """The key of its dismissals and outcomes."""
    files: tuple[SiteFile, ...]


@dataclass(slots=True)
class Section:
    contents: dict[str, Contents] = field(default_factory=dict)
    entries: dict[Slot, Entry] = field(default_factory=dict)


class Rendered(NamedTuple):
    """Files that the parent renders together, and the key of what they were made from."""

    key: str
    files: tuple[SiteFile, ...]


@dataclass(slots=True)
class Memory:
    calls: Section = field(default_factory=Section)
    baseline: Section = field(default_factory=Section)
    rendered: list[Rendered] = field(default_factory=list)


class _Line(NamedTuple):
    is_baseline: bool
    contents: Sequence[tuple[str, Contents]] = ()
    entries: Sequence[tuple[Slot, Entry]] = ()
    rendered: Sequence[Rendered] = ()


def cache_folder() -> Path:
    chosen = Path(os.environ.get("XDG_CACHE_HOME", ""))
    return chosen / "callaudit" if chosen.is_absolute() else user_cache_path("callaudit", appauthor=False)


@dataclass(frozen=True, slots=True)
class Cache:
    """One site's cache. The site's lock guards it too."""

    path: Path
    keys: Keys
    made_with: object
    """The code and the options."""

    @classmethod
    def open(cls, site: Path, made_with: object) -> Self:
        folder = cache_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        keys = Keys(_secret(folder))
        cache = cls(folder / f"site-{keys.of(str(site))}.jsonl", keys, made_with)
        with suppress(FileNotFoundError):  # There is none before the first build.
            os.utime(cache.path)
        _forget_unused(folder)
        return cache

    def load(self) -> Memory:
        """A cache that is missing, damaged or out of date is an empty one."""
        try:
            with self.path.open("rb") as file:
                if not self._is_sealed(file):
                    return Memory()
                file.seek(0)
                return _parse(line for line in file if line.startswith(b"["))
        except (OSError, ValueError):
            return Memory()

    def save(self, memory: Memory) -> None:
        draft = self.path.with_suffix(".new")
        digest = sha256()
        try:
            with open(draft, "wb", opener=_private) as file:
                for line in _lines(memory):
                    data = json.dumps(line, separators=(",", ":"), check_circular=False).encode() + b"\n"
                    digest.update(data)
                    file.write(data)
                file.write(self._seal(digest.hexdigest()))
            draft.replace(self.path)
        except OSError:
            # The old one may hold the rows of calls that have been deleted since.
            self.path.unlink(missing_ok=True)
            raise
        finally:
            draft.unlink(missing_ok=True)

    def _seal(self, digest: str) -> bytes:
        return f'"{self.keys.of((self.made_with, digest))}"\n'.encode()

    def _is_sealed(self, lines: Iterable[bytes]) -> bool:
        digest, last = sha256(), b""
        for line in lines:
            digest.update(last)
            last = line
        return last == self._seal(digest.hexdigest())


def _lines(memory: Memory) -> Iterator[_Line]:
    yield _Line(False, rendered=memory.rendered)
    for is_baseline, section in ((False, memory.calls), (True, memory.baseline)):
        contents, entries = list(section.contents.items()), list(section.entries.items())
        for start in range(0, max(len(contents), len(entries)), _ITEMS_A_LINE):
            part = slice(start, start + _ITEMS_A_LINE)
            yield _Line(is_baseline, contents[part], entries[part])


def _parse(lines: Iterable[bytes]) -> Memory:
    from pydantic import TypeAdapter

    memory = Memory()
    for line in map(TypeAdapter(_Line).validate_json, lines):
        section = memory.baseline if line.is_baseline else memory.calls
        section.contents.update(line.contents)
        section.entries.update(line.entries)
        memory.rendered += line.rendered
    return memory


def _secret(folder: Path) -> bytes:
    path = folder / "secret"
    with FileLock(folder / "lock", mode=0o600):
        if len(read_plain_file(path) or b"") != SECRET_BYTES:
            # No file made under a lost secret could be found again, and so none would ever forget a call.
            for orphan in (path, *folder.glob("site-*")):
                orphan.unlink(missing_ok=True)
            with open(path, "xb", opener=_private) as file:
                file.write(Keys().secret)
        return path.read_bytes()


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _forget_unused(folder: Path) -> None:
    """Nothing tells us when a site is deleted, and its rows should not stay for ever."""
    for path in folder.glob("site-*"):
        with suppress(FileNotFoundError):  # Another build got there first.
            if path.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                path.unlink()
