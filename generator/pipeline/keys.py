"""Keys that tell whether something has changed, and say nothing else about it."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from hashlib import blake2b, sha256
from operator import attrgetter
from pathlib import Path

import auditors
import generator
from auditors.call import Call, Turn
from generator.readers import Unit
from generator.resources import data_folder

SECRET_BYTES = 32
_KEY_BYTES = 16
_OPENING_TURNS = 24
_TURN_BYTES = 2
_BLOCK_BYTES = 1 << 16
_LIBRARIES = ("jinja2", "markdown-it-py", "markupsafe", "pygments", "snowballstemmer")
# A wheel holds these inside `generator`, and a checkout beside it. Both must give one digest.
_NOT_CODE = frozenset({"__pycache__", "demo", "references", "templates"})

_beside_text = attrgetter(*(entry.name for entry in fields(Turn) if entry.name not in ("role", "text")))
_beside_turns = attrgetter(*(entry.name for entry in fields(Call) if entry.name != "turns"))


@dataclass(frozen=True, slots=True)
class Keys:
    """Hashes keyed with a random secret, since the digits behind a plain hash of a phone number can be searched out."""

    secret: bytes = field(default_factory=lambda: os.urandom(SECRET_BYTES), repr=False)

    def of(self, value: object) -> str:
        """`value` must have a `repr` that shows all of it."""
        return self._digest(repr(value), _KEY_BYTES)

    def of_call(self, call: Call) -> str:
        # The `repr` of the turns would take several times as long.
        speech = "".join([f"{turn.role}{len(turn.text)}:{turn.text}" for turn in call.turns])
        return self._digest(repr((list(map(_beside_text, call.turns)), _beside_turns(call))) + speech, _KEY_BYTES)

    def of_opening(self, call: Call) -> str:
        """A short key for each of its first turns, so that a copy which was cut short gives the start of this."""
        return " ".join([self._digest(turn.text, _TURN_BYTES) for turn in call.turns[:_OPENING_TURNS]])

    def _digest(self, text: str, size: int) -> str:
        return blake2b(text.encode(errors="surrogatepass"), digest_size=size, key=self.secret).hexdigest()

    def of_unit(self, unit: Unit) -> str | None:
        """Covers the bytes and all else that decides how they are read. None where they cannot be read."""
        digest = sha256()
        try:
            with unit.open() as stream:
                while block := stream.read(_BLOCK_BYTES):
                    digest.update(block)
        except OSError:
            return None
        return self.of((unit.relative, unit.first_line, unit.end is None, unit.data is None, digest.hexdigest()))


@cache
def code_digest() -> str:
    """Covers our code, lexicons, templates and references, and the libraries whose releases change the output."""
    from importlib.metadata import version

    digest = sha256(repr((sys.version_info[:2], [version(name) for name in _LIBRARIES])).encode())
    packages = [Path(package.__path__[0]) for package in (auditors, generator)]
    for folder in (*packages, data_folder("templates"), data_folder("references")):
        for path in _files(folder):
            data = path.read_bytes()
            digest.update(f"{path.relative_to(folder).as_posix()}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        if path.is_file():
            yield path
        elif path.name not in _NOT_CODE:
            yield from _files(path)
