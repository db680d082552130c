"""Files that wait, whole, to replace those of the site. Workers and the parent both write them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.errors import CallauditError
from generator.pipeline.site_files import read_plain_file

_WRITE_FLAGS = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


class SiteFile(NamedTuple):
    path: str
    """From the site's root."""
    sha256: str


class Draft(NamedTuple):
    path: str
    """Where it belongs, from the site's root."""
    name: str
    """Where it waits, from the staging area."""


@dataclass(slots=True)
class Staged:
    files: list[SiteFile]
    drafts: list[Draft]
    """Those of the files that differ from what the site holds."""


@dataclass
class Stager:
    site: Path
    area: Path

    def __reduce__(self) -> tuple[type["Stager"], tuple[Path, Path]]:
        """Each process that receives one writes in a folder of its own, so a chunk that runs twice harms nothing."""
        return Stager, (self.site, self.area)

    def stage(self, contents: Iterable[tuple[str, bytes]]) -> Staged:
        staged = Staged([], [])
        for path, data in contents:
            staged.files.append(SiteFile(path, sha256(data).hexdigest()))
            if read_plain_file(f"{self.site}/{path}") != data:
                staged.drafts.append(self.draft(path, data))
        return staged

    def draft(self, path: str, data: bytes, *, durable: bool = False) -> Draft:
        try:
            name = next(self._names)
            write_new_file(f"{self.area}/{name}", data, durable=durable)
        except OSError as error:
            raise _unwritable(self.site, error) from None
        return Draft(path, name)

    @cached_property
    def _names(self) -> Iterator[str]:
        folder = os.urandom(8).hex()
        try:
            (self.area / folder).mkdir()
        except FileNotFoundError:
            raise CallauditError(
                f"{self.area} is not there to write in. Dask workers need the site's folder, under the same path."
            ) from None
        return (f"{folder}/{number}" for number in count())


def write_new_file(path: str, data: bytes, *, durable: bool) -> None:
    """Permissions follow the umask, as for any file that the user makes."""
    descriptor = os.open(path, _WRITE_FLAGS, 0o666)
    try:
        while data:
            data = data[os.write(descriptor, data) :]
        if durable:
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def writing_to(site: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(site, error) from None


def _unwritable(site: Path, error: OSError) -> CallauditError:
    return CallauditError(f"{site}: cannot write the site ({error.strerror}).")
