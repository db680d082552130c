"""Finds the cues of many lexicons in one walk over the words.

Patterns become a graph whose nodes and states are worked out on first use, so a phrase costs little until it is spoken.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from auditors.language.patterns import ANY_NUMBER, ANY_WORD, Step, parse
from auditors.lexicons import Lexicon, cue_file, number_table, word_set
from auditors.memo import per_word

LONGEST_PHRASE = 16
_MOST_REMEMBERED = 300_000
_END = ""

Places: TypeAlias = Sequence[tuple[int, int]]
"""Where each match of a cue starts and ends, in order. One inside a longer match of the same cue is left out."""
_Rest: TypeAlias = "tuple[tuple[Step, ...], _Rest] | _Node"
"""What is left of a pattern: some steps and what follows them, or the node that completes its cue."""


class _Node:
    """A place in a pattern: it reads one of `words` and moves on, or it completes `cue`."""

    __slots__ = ("_following", "_rest", "cue", "words")

    def __init__(self, words: frozenset[str], rest: "_Rest | None", cue: str | None = None) -> None:
        self.words = words
        self.cue = cue
        self._rest = rest
        self._following: list[_Node] | None = None

    @property
    def following(self) -> "list[_Node]":
        if self._following is None:
            self._following = _next_nodes(self._rest) if self._rest else []
        return self._following


def _next_nodes(rest: _Rest) -> list[_Node]:
    if isinstance(rest, _Node):
        return [rest]
    steps, then = rest
    if not steps:
        return _next_nodes(then)
    after = (steps[1:], then)
    if isinstance(steps[0], frozenset):
        return [_Node(steps[0], after)]
    return [node for series in steps[0] for node in _next_nodes((series, after))]


_Matches: TypeAlias = tuple[tuple[str, int], ...]
"""Each cue that begins on a given word, with its greatest length so far."""


class _State:
    """How far the patterns have got after some words."""

    __slots__ = ("length", "matches", "moves", "nodes")

    def __init__(self, nodes: frozenset[_Node], length: int, earlier: _Matches) -> None:
        self.length = length
        self.matches = tuple((dict(earlier) | {node.cue: length for node in nodes if node.cue}).items())
        self.nodes = [node for node in nodes if not node.cue] if length < LONGEST_PHRASE else []
        self.moves: dict[str, _State | None] = {_END: None}


class _Graph:
    """The patterns of one file, by the words that open them."""

    def __init__(self, part: str, lists: Iterable[tuple[str, Sequence[str]]]) -> None:
        self.names: list[str] = []
        self.openers: dict[str, list[_Node]] = {}
        for name, patterns in lists:
            self.names.append(name)
            choice = tuple(series for pattern in patterns for series in parse(pattern, part))
            for node in _next_nodes(((choice,), _Node(frozenset(), None, name))):
                for word in node.words:
                    self.openers.setdefault(word, []).append(node)


class Phrasebook:
    """The cues of some files, ready to match."""

    def __init__(self, graphs: Sequence[_Graph]) -> None:
        self._graphs = graphs
        self._nothing_found: dict[str, Places] = {name: () for graph in graphs for name in graph.names}
        self._forget()

    def _forget(self) -> None:
        self._start = _State(frozenset(), 0, ())
        self._states: dict[tuple[frozenset[_Node], int, _Matches], _State] = {}
        self._remembered = 0

    def find(self, words: Sequence[str], ends: Iterable[int]) -> Mapping[str, Places]:
        """The places of every cue. `ends` cut the words into sentences, which no match runs past."""
        found: dict[str, list[tuple[int, int]]] = {}
        padded = [*words, _END]
        start = 0
        for end in ends:
            if self._remembered > _MOST_REMEMBERED:
                self._forget()
            following, padded[end] = padded[end], _END
            self._walk(padded, range(start, end), found)
            start, padded[end] = end, following
        return self._nothing_found | found

    def _walk(self, words: Sequence[str], sentence: range, found: dict[str, list[tuple[int, int]]]) -> None:
        for first in sentence:
            state, position = self._start, first
            while True:
                try:
                    following = state.moves[words[position]]
                except KeyError:
                    following = self._move(state, words[position])
                if following is None:
                    break
                state = following
                position += 1
            for cue, length in state.matches:
                if cue not in found:
                    found[cue] = [(first, first + length)]
                elif (places := found[cue])[-1][1] < first + length:
                    places.append((first, first + length))

    def _move(self, state: _State, word: str) -> _State | None:
        keys = _keys(word)
        if state.length:
            reading = [node for node in state.nodes if not keys.isdisjoint(node.words)]
        else:
            reading = [node for graph in self._graphs for key in keys for node in graph.openers.get(key, ())]
        nodes = [after for node in reading for after in node.following]
        if word in word_set("grammar.transparent"):
            nodes += state.nodes
        moved = None
        if nodes:
            key = (frozenset(nodes), state.length + 1, state.matches)
            moved = self._states.get(key) or self._states.setdefault(key, _State(*key))
        self._remembered += 1
        state.moves[word] = moved
        return moved


@lru_cache(maxsize=32)
def phrasebook(parts: frozenset[str], lexicons: tuple[Lexicon, ...] = ()) -> Phrasebook:
    """Raises `ValueError` for a malformed pattern."""
    return Phrasebook([*map(_graph_of_part, parts), *map(_graph_of_lexicon, lexicons)])


@cache
def _graph_of_part(part: str) -> _Graph:
    return _Graph(part, ((f"{part}.{name}", patterns) for name, patterns in cue_file(part).get("cues", {}).items()))


@lru_cache(maxsize=32)
def _graph_of_lexicon(lexicon: Lexicon) -> _Graph:
    return _Graph("grammar", lexicon.phrases)


@per_word
def _keys(word: str) -> frozenset[str]:
    is_number = word[0].isdigit() or word in number_table("numbers.small") or word in number_table("numbers.scales")
    return frozenset((word, ANY_WORD, ANY_NUMBER) if is_number else (word, ANY_WORD))
