"""Keys that tell whether something has changed, and say nothing else about it."""

import hmac
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cache
from hashlib import sha256
from operator import attrgetter
from pathlib import Path

import auditors
import generator
from auditors.call import Call, Turn
from generator.readers import Unit
from generator.resources import data_folder

SECRET_BYTES = 32
_KEY_CHARACTERS = 32
_BLOCK_BYTES = 1 << 16
_LIBRARIES = ("jinja2", "markdown-it-py", "markupsafe", "pygments", "snowballstemmer")
# A wheel holds these inside `generator`, and a checkout beside it. Both must give one digest.
_NOT_CODE = frozenset({"__pycache__", "demo", "references", "templates"})

_turn_values = attrgetter(*(turn_field.name for turn_field in fields(Turn)))


@dataclass(frozen=True, slots=True)
class Keys:
    """HMACs under a random secret, since the digits behind a plain hash of a phone number can be searched out."""

    secret: bytes = field(default_factory=lambda: os.urandom(SECRET_BYTES), repr=False)

    def of(self, value: object) -> str:
        """`value` must have a `repr` that shows all of it."""
        return hmac.digest(self.secret, repr(value).encode(), "sha256").hex()[:_KEY_CHARACTERS]

    def of_call(self, call: Call) -> str:
        # The `repr` of the turns would take several times as long.
        return self.of((json.dumps(list(map(_turn_values, call.turns))), replace(call, turns=())))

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
