"""A forgiving view of a JSON object or a table row."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from auditors.memo import per_word
from generator.readers.cleaning import clean_text
from generator.readers.json_text import embedded

_SEPARATORS = str.maketrans("", "", "_- ")
_LONGEST_NAME = 100


@per_word
def fold(name: str) -> str:
    """`startedAt`, `started_at` and `Started At` are one name."""
    name = clean_text(name)
    if not name.isascii() and len(name) < _LONGEST_NAME:
        name = unicodedata.normalize("NFKC", name)
    return name.casefold().translate(_SEPARATORS).rstrip(".:")


def scalar_text(value: object) -> str | None:
    """A string or a number as clean text. Anything else, and a blank, is None."""
    if isinstance(value, str):
        return clean_text(value) or None
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value) if type(value) in (int, float) else None


def is_true(value: object) -> bool:
    return value is True or (bool(value) and fold(scalar_text(value) or "") in ("true", "yes", "1"))


class Choices:
    """Takes several values from an object at once, each under the first of its names that is present.

    It matches keys as `Node` does, but only once for each set of keys, which the turns of a transcript share.
    """

    def __init__(self, *choices: Sequence[str]) -> None:
        self._choices = choices
        self._layout = lru_cache(maxsize=256)(self._find_layout)

    def pick(self, raw: Mapping[str, object]) -> list[object]:
        picked: list[object] = [None] * len(self._choices)
        for position, key in self._layout(tuple(raw)):
            if picked[position] is None:
                picked[position] = raw[key]
        return picked

    def _find_layout(self, keys: tuple[str, ...]) -> list[tuple[int, str]]:
        spellings: dict[str, list[str]] = {}
        for key in keys:
            spellings.setdefault(fold(key), []).append(key)
        return [
            (position, key)
            for position, names in enumerate(self._choices)
            for name in names
            for key in spellings.get(fold(name), ())
        ]


class Node:
    """Keys match in any style, null is absent, and a value of the wrong type is absent too.

    Where several names are given, the first that is present wins. A value that is no object gives an empty node.
    """

    __slots__ = ("_values", "raw")

    def __init__(self, value: object) -> None:
        self.raw: Mapping[str, Any] = value if isinstance(value, dict) else {}
        self._values = {fold(key): item for key, item in self.raw.items() if item is not None}

    def __bool__(self) -> bool:
        return bool(self._values)

    def get(self, *names: str) -> object:
        for name in names:
            if (value := self._values.get(fold(name))) is not None:
                return value
        return None

    def has(self, *names: str) -> bool:
        return self.get(*names) is not None

    def mentions(self, *names: str) -> bool:
        """Whether one of the keys is written at all, even as null."""
        return not {fold(name) for name in names}.isdisjoint(map(fold, self.raw))

    def text(self, *names: str) -> str | None:
        for name in names:
            if (value := self._values.get(fold(name))) is not None and (text := scalar_text(value)):
                return text
        return None

    def word(self, *names: str) -> str:
        """A tag such as a type or a direction, folded for comparison. Empty when absent."""
        return fold(self.text(*names) or "")

    def flag(self, *names: str) -> bool:
        return is_true(self.get(*names))

    def child(self, *path: str) -> "Node":
        """The object that lies down this path of keys."""
        node = self
        for name in path:
            value = node._values.get(fold(name))
            if value is None:
                return _EMPTY
            node = Node(embedded(value))
        return node

    def children(self, *names: str) -> list["Node"]:
        """The objects in the first of these lists that has any."""
        for name in names:
            entries = embedded(self.get(name))
            if isinstance(entries, list) and (nodes := [Node(entry) for entry in entries if isinstance(entry, dict)]):
                return nodes
        return []

    def without(self, folded_names: frozenset[str]) -> dict[str, object]:
        return {key: value for key, value in self.raw.items() if fold(key) not in folded_names}


_EMPTY = Node(None)
