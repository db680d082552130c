"""Finds every cue of every lexicon in one walk over the words.

A pattern is words, read as speech is, so `don't know` also matches "do not know" and "dont know". Besides words:

    (a|b c)   either          (a|b)?  optional          _  any one word          #  any number word or figure
    <name>    any entry of that `[words]` or `[cues]` list; `<grammar.wh>` for one in another file

Patterns become a graph whose states are worked out on first use, so alternatives cost nothing until they are spoken.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from auditors.language.tokens import words_of
from auditors.lexicons import Lexicon, cue_file, cue_parts, number_table, word_list, word_set

LONGEST_PHRASE = 16
_MOST_REMEMBERED = 300_000
_ANY_WORD = "_"
_ANY_NUMBER = "#"
_SYNTAX = re.compile(r"<[\w.]+>|[()|?]|[^\s()|?<]+")

CueIndex: TypeAlias = dict[str, list[tuple[int, int]]]
"""For each cue, where it starts and ends, in order. A match inside a longer one of the same cue is left out."""


class _Node:
    """A place in a pattern: it reads one of `words` and moves to `following`, or it completes `cue`."""

    __slots__ = ("cue", "following", "words")

    def __init__(self, words: frozenset[str], following: "Sequence[_Node]", cue: str | None = None) -> None:
        self.words = words
        self.following = following
        self.cue = cue


class _State:
    __slots__ = ("cues", "moves", "nodes")

    def __init__(self, nodes: frozenset[_Node]) -> None:
        self.cues = tuple(sorted({node.cue for node in nodes if node.cue}))
        self.nodes = tuple(node for node in nodes if not node.cue)
        self.moves: dict[str, _State | None] = {}


class Phrasebook:
    """The built-in cues and those of some lexicons, ready to match."""

    def __init__(self, lexicons: Iterable[Lexicon]) -> None:
        lists = [
            (f"{part}.{name}", part, patterns)
            for part in cue_parts()
            for name, patterns in cue_file(part).get("cues", {}).items()
        ]
        lists += [(name, "grammar", patterns) for lexicon in lexicons for name, patterns in lexicon.phrases]
        self.names = frozenset(name for name, _, _ in lists)
        self._openers: dict[str, list[_Node]] = {}
        for name, part, patterns in lists:
            done = [_Node(frozenset(), (), name)]
            for pattern in patterns:
                for node in _compile(_parse(pattern, part), done):
                    for word in node.words:
                        self._openers.setdefault(word, []).append(node)
        self._forget()

    def _forget(self) -> None:
        self._first_moves: dict[str, _State | None] = {}
        self._states: dict[frozenset[_Node], _State] = {}
        self._remembered = 0

    def find(self, words: Sequence[str], start: int, end: int, found: CueIndex) -> None:
        """Add the cues that lie wholly in `words[start:end]`."""
        if self._remembered > _MOST_REMEMBERED:
            self._forget()
        first_moves = self._first_moves
        for first in range(start, end):
            word = words[first]
            state = first_moves[word] if word in first_moves else self._open(word)
            after = first + 1
            while state is not None:
                for cue in state.cues:
                    places = found.get(cue)
                    if places is None:
                        found[cue] = [(first, after)]
                    elif places[-1][0] == first:
                        places[-1] = (first, after)
                    elif places[-1][1] < after:
                        places.append((first, after))
                if after == end or after - first == LONGEST_PHRASE:
                    break
                word = words[after]
                state = state.moves[word] if word in state.moves else self._move(state, word)
                after += 1

    def _open(self, word: str) -> _State | None:
        openers = (node for key in _keys(word) for node in self._openers.get(key, ()))
        state = self._first_moves[word] = self._state([after for node in openers for after in node.following])
        return state

    def _move(self, state: _State, word: str) -> _State | None:
        keys = _keys(word)
        nodes = [after for node in state.nodes if not node.words.isdisjoint(keys) for after in node.following]
        if word in word_set("grammar.transparent"):
            nodes += state.nodes
        moved = state.moves[word] = self._state(nodes)
        return moved

    def _state(self, nodes: Sequence[_Node]) -> _State | None:
        self._remembered += 1
        if not nodes:
            return None
        key = frozenset(nodes)
        return self._states.get(key) or self._states.setdefault(key, _State(key))


@lru_cache(maxsize=8)
def phrasebook(lexicons: tuple[Lexicon, ...]) -> Phrasebook:
    """Raises `ValueError` for a malformed pattern."""
    return Phrasebook(lexicons)


def _keys(word: str) -> tuple[str, ...]:
    is_number = word[0].isdigit() or word in number_table("numbers.small") or word in number_table("numbers.scales")
    return (word, _ANY_WORD, _ANY_NUMBER) if is_number else (word, _ANY_WORD)


_Step: TypeAlias = "frozenset[str] | _Choice"
_Choice: TypeAlias = tuple[tuple[_Step, ...], ...]
"""Alternatives, each a series of steps. An empty series makes the choice optional."""


def _parse(pattern: str, part: str) -> _Choice:
    open_groups: list[list[list[_Step]]] = [[[]]]
    for symbol in _SYNTAX.findall(pattern):
        series = open_groups[-1][-1]
        if symbol == "(":
            open_groups.append([[]])
        elif symbol == "|":
            open_groups[-1].append([])
        elif symbol == ")" and len(open_groups) > 1:
            group = _choice(open_groups.pop())
            open_groups[-1][-1].append(group)
        elif symbol == "?" and series:
            series[-1] = ((series[-1],), ())
        elif symbol in ")?":
            raise ValueError(f"a phrase has a stray {symbol!r}")
        else:
            series.append(_step(symbol, part))
    if len(open_groups) > 1:
        raise ValueError("a phrase has an unclosed '('")
    return _choice(open_groups[0])


def _choice(alternatives: Iterable[Sequence[_Step]]) -> _Choice:
    """Single words are pooled, so that a long list is one node."""
    single: set[str] = set()
    longer = []
    for series in alternatives:
        if len(series) == 1 and isinstance(series[0], frozenset):
            single |= series[0]
        else:
            longer.append(tuple(series))
    return ((frozenset(single),), *longer) if single else tuple(longer)


@lru_cache(maxsize=20_000)
def _step(symbol: str, part: str) -> _Step:
    if symbol.startswith("<"):
        return _named_list(symbol[1:-1] if "." in symbol else f"{part}.{symbol[1:-1]}")
    words = [symbol] if symbol in (_ANY_WORD, _ANY_NUMBER) else words_of(symbol)
    if not words:
        raise ValueError("a phrase holds a filler or a mark that is no word, and would never be heard")
    return frozenset(words) if len(words) == 1 else (tuple(frozenset([word]) for word in words),)


def _named_list(name: str) -> _Choice:
    part, _, key = name.partition(".")
    lists = cue_file(part) if part in cue_parts() else {}
    if key not in lists.get("cues", {}) and key not in lists.get("words", {}):
        raise ValueError(f"a phrase names the unknown list <{name}>")
    patterns = lists.get("cues", {}).get(key) or word_list(name)
    return _choice(series for pattern in patterns for series in _parse(pattern, part))


def _compile(choice: _Choice, following: Sequence[_Node]) -> list[_Node]:
    entries: list[_Node] = []
    for series in choice:
        nodes = following
        for step in reversed(series):
            nodes = [_Node(step, nodes)] if isinstance(step, frozenset) else _compile(step, nodes)
        entries += nodes
    return entries
