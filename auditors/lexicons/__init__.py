"""Word lists as data.

`cues/*.toml` hold the English that the rules are built on, one file for each part. A file has `[cues]` (patterns
that the language pass finds), `[words]` (plain lists) and `[tables.*]` (word to word, or word to number). A name is
prefixed with its file's: `defer` in `evasion.toml` is `evasion.defer`. See `auditors.language.patterns` for patterns.

`*.json` are the swappable lexicons, one for each language, whose five lists are cues with no prefix.
"""

import json
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from sys import intern
from typing import Self, TypedDict, cast

PHRASE_LISTS = ("check", "hedge", "deferral", "correction", "readback_request")


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The phrases of one language for provenance signals B, D, E, F and I."""

    language: str
    validated: bool
    phrases: tuple[tuple[str, tuple[str, ...]], ...]

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Raises `ValueError` with the cause."""
        document = json.loads(text)
        if not isinstance(document, dict) or not isinstance(document.get("language"), str):
            raise ValueError("a lexicon is a JSON object with a `language`")
        for name in document.keys() - {"language", "validated", "note"}:
            if name not in PHRASE_LISTS:
                raise ValueError(f"a lexicon's phrase lists are {', '.join(PHRASE_LISTS)}")
        for name in PHRASE_LISTS:
            phrases = document.get(name, [])
            if not isinstance(phrases, list) or not all(isinstance(phrase, str) for phrase in phrases):
                raise ValueError(f"`{name}` must be a list of phrases")
        lists = tuple((name, tuple(document.get(name, ()))) for name in PHRASE_LISTS)
        return cls(document["language"], document.get("validated") is True, lists)


@cache
def bundled_lexicon(language: str) -> Lexicon:
    """`en`, or `hi-Latn` for romanised Hindi."""
    return Lexicon.from_json(files(__name__).joinpath(f"{language}.json").read_text(encoding="utf-8"))


@cache
def default_lexicons() -> tuple[Lexicon, ...]:
    # Hindi is on by default: callers mix it into English, and a missed hedge would raise a grade.
    return bundled_lexicon("en"), bundled_lexicon("hi-Latn")


class CueFile(TypedDict, total=False):
    cues: Mapping[str, Sequence[str]]
    words: Mapping[str, str | Sequence[str]]
    tables: Mapping[str, Mapping[str, str | int]]


@cache
def cue_file(part: str) -> CueFile:
    return cast(CueFile, tomllib.loads(files(__name__).joinpath("cues", f"{part}.toml").read_text(encoding="utf-8")))


@cache
def cue_parts() -> list[str]:
    names = (entry.name for entry in files(__name__).joinpath("cues").iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


def word_list(name: str) -> Sequence[str]:
    """A `[words]` entry, written as a list or as one string of single words."""
    part, _, key = name.partition(".")
    entry = cue_file(part)["words"][key]
    return entry.split() if isinstance(entry, str) else entry


@cache
def word_set(name: str) -> frozenset[str]:
    """Interned, as spoken words are, so that a look-up need not compare their letters."""
    return frozenset(map(intern, word_list(name)))


@cache
def word_table(name: str) -> Mapping[str, str]:
    part, _, key = name.partition(".")
    return {intern(word): str(meaning) for word, meaning in cue_file(part)["tables"][key].items()}


@cache
def number_table(name: str) -> Mapping[str, int]:
    return {word: int(number) for word, number in word_table(name).items()}
