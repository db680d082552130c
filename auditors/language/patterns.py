"""The syntax of cue patterns.

A pattern is words, read as speech is, so `don't know` also matches "do not know" and "dont know". Besides words:

    (a|b c)   either          (a|b)?  optional          _  any one word          #  any number word or figure
    <name>    any entry of that `[words]` or `[cues]` list; `<grammar.wh>` for one in another file
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from auditors.language.tokens import words_of
from auditors.lexicons import cue_file, cue_parts, word_list, word_set, word_table

ANY_WORD = "_"
ANY_NUMBER = "#"
# A group of plain words is by far the commonest, and is taken in one piece.
_SYNTAX = re.compile(r"\([a-z|]+\)|<[\w.]+>|[()|?]|[^\s()|?<]+")

Step: TypeAlias = "frozenset[str] | Choice"
"""Any one of some words, or a choice."""
Choice: TypeAlias = tuple[tuple[Step, ...], ...]
"""Alternatives, each a series of steps. An empty series makes the choice optional."""


def parse(pattern: str, part: str) -> Choice:
    """`part` is the file whose lists need no prefix. Raises `ValueError` for a malformed pattern."""
    series: list[Step] = []
    open_groups = [[series]]
    for symbol in _SYNTAX.findall(pattern):
        if symbol not in "()|?":
            series.append(_step(symbol, part))
        elif symbol == "(":
            open_groups.append([series := []])
        elif symbol == "|":
            open_groups[-1].append(series := [])
        elif symbol == ")" and len(open_groups) > 1:
            group = _choice(open_groups.pop())
            series = open_groups[-1][-1]
            series.append(group)
        elif symbol == "?" and series:
            series[-1] = ((series[-1],), ())
        else:
            raise ValueError(f"a phrase has a stray {symbol!r}")
    if len(open_groups) > 1:
        raise ValueError("a phrase has an unclosed '('")
    return tuple(map(tuple, open_groups[0]))


def _choice(alternatives: Iterable[Sequence[Step]]) -> Choice:
    """Single words are pooled, so that a long list is one step."""
    single: set[str] = set()
    longer = []
    for series in alternatives:
        if len(series) == 1 and isinstance(series[0], frozenset):
            single |= series[0]
        else:
            longer.append(tuple(series))
    return ((frozenset(single),), *longer) if single else tuple(longer)


@lru_cache(maxsize=20_000)
def _step(symbol: str, part: str) -> Step:
    if symbol[0] == "<":
        return _named_list(symbol[1:-1] if "." in symbol else f"{part}.{symbol[1:-1]}")
    if symbol[0] == "(":
        return _choice([_word(word)] if word else [] for word in symbol[1:-1].split("|"))
    return _word(symbol)


@lru_cache(maxsize=20_000)
def _word(written: str) -> Step:
    words = [written] if written in (ANY_WORD, ANY_NUMBER) or _is_plain(written) else words_of(written)
    if not words:
        raise ValueError("a phrase holds a filler or a mark that is no word, and would never be heard")
    return frozenset(words) if len(words) == 1 else (tuple(frozenset([word]) for word in words),)


def _is_plain(word: str) -> bool:
    """Whether the tokeniser would give it back unchanged. Thousands are, and asking would slow every start."""
    respelled = word in word_table("tokens.spellings") or word in word_set("tokens.fillers")
    return word.isascii() and word.isalpha() and word.islower() and not respelled


@cache
def _named_list(name: str) -> Choice:
    part, _, key = name.partition(".")
    lists = cue_file(part) if part in cue_parts() else {}
    if key not in lists.get("cues", {}) and key not in lists.get("words", {}):
        raise ValueError(f"a phrase names the unknown list <{name}>")
    patterns = lists.get("cues", {}).get(key) or word_list(name)
    return _choice(series for pattern in patterns for series in parse(pattern, part))
