"""The terms that a user has listed as always, or never, to be masked."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from auditors.call import DetailKind
from auditors.language.tokens import words_of
from auditors.personal.detail import Detail
from auditors.personal.identifiers import find_known
from auditors.personal.marks import Marks
from auditors.personal.runs import Run
from auditors.personal.vocabulary import describe, without_accents

_PHONE_DIGITS = 7
_FIRST_UNSPACED_SCRIPT = "\u0e00"


class Terms:
    """A term matches whole words, whatever their case, accents and punctuation, and a number however it is said."""

    def __init__(self, terms: Sequence[str]) -> None:
        terms = [term.strip() for term in terms if term.strip()]
        self._by_first_word: dict[str, list[tuple[list[str], DetailKind]]] = {}
        for term in terms:
            if words := [describe(word).plain for word in words_of(term)]:
                self._by_first_word.setdefault(words[0], []).append((words, _kind_of_term(term)))
        self._joined = {_joined(term): _kind_of_term(term) for term in terms}
        self._longest = max(map(len, self._joined), default=0)
        # Words cannot find a term in a script that has no spaces, nor one that the language pass drops.
        literal = [term for term in terms if not words_of(term) or max(term) >= _FIRST_UNSPACED_SCRIPT]
        patterns = [rf"(?<![a-z]){re.escape(term)}(?![a-z])" for term in literal]
        self._literal = re.compile("|".join(patterns), re.IGNORECASE) if patterns else None

    def __bool__(self) -> bool:
        return bool(self._joined)

    def holds(self, text: str) -> bool:
        return _joined(text) in self._joined

    def claim_in(self, marks: Marks, runs: Sequence[Run]) -> None:
        for positions, kind in self._find(marks, runs):
            marks.claim(positions, kind)
        for index, turn in enumerate(marks.speech.call.turns) if self._literal else ():
            marks.exact += [(index, detail) for detail in self._find_literal(turn.text)]

    def release(self, marks: Marks, runs: Sequence[Run]) -> None:
        """Takes back the claims on these terms. One that is only part of a number or an email stays hidden."""
        listed = {position for positions, _ in self._find(marks, runs) for position in positions}
        for start, end, kind in list(marks.stretches()) if listed else ():
            if kind in (DetailKind.NAME, DetailKind.ADDRESS) or listed.issuperset(range(start, end)):
                for position in listed.intersection(range(start, end)):
                    del marks.kinds[position]
        turns = marks.speech.call.turns
        marks.exact = [(turn, at) for turn, at in marks.exact if not self.holds(turns[turn].text[at.start : at.end])]

    def find_glued(self, text: str) -> list[Detail]:
        """In an id or a file's name."""
        return [*find_known(text, self._joined), *self._find_literal(text)] if self else []

    def _find_literal(self, text: str) -> list[Detail]:
        matches = self._literal.finditer(text) if self._literal else ()
        return [Detail(*match.span(), DetailKind.NAME) for match in matches]

    def _find(self, marks: Marks, runs: Sequence[Run]) -> Iterator[tuple[Sequence[int], DetailKind]]:
        plain = [word.plain for word in marks.traits]
        for start, word in enumerate(plain):
            if word in self._joined:
                yield (start,), self._joined[word]
            for words, kind in self._by_first_word.get(word, ()):
                if plain[start : start + len(words)] == words:
                    yield range(start, start + len(words)), kind
        for run in runs:
            yield from run.find(self._joined, self._longest)


@lru_cache(maxsize=8)
def terms_of(terms: tuple[str, ...]) -> Terms:
    return Terms(terms)


def _joined(term: str) -> str:
    return "".join(filter(str.isalnum, without_accents(term.casefold())))


def _kind_of_term(term: str) -> DetailKind:
    digits = sum(map(str.isdigit, term))
    if "@" in term:
        return DetailKind.EMAIL
    if digits >= _PHONE_DIGITS and not any(map(str.isalpha, term)):
        return DetailKind.PHONE
    return DetailKind.ID if digits else DetailKind.NAME
