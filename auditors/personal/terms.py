"""The terms that a user has listed as always, or never, to be masked."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from auditors.call import DetailKind
from auditors.language.tokens import words_of
from auditors.personal.marks import Marks
from auditors.personal.runs import Run
from auditors.personal.vocabulary import describe

_PHONE_DIGITS = 7


class Terms:
    """A term matches whole words, whatever their case, accents and punctuation, and a number however it is said."""

    def __init__(self, terms: Sequence[str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], DetailKind]]] = {}
        self.joined: dict[str, DetailKind] = {}
        """Each term with nothing between its words."""
        for term in terms:
            if words := [describe(word).plain for word in words_of(term)]:
                self._by_first_word.setdefault(words[0], []).append((words, _kind_of_term(term)))
                self.joined["".join(filter(str.isalnum, "".join(words)))] = _kind_of_term(term)
        # Words cannot find a term in a script that has no spaces, nor one that the language pass reads as a filler.
        literal = [term for term in terms if term.strip() and (not words_of(term) or max(term) >= "\u0e00")]
        self.literal = re.compile("|".join(map(_literal_pattern, literal)), re.IGNORECASE) if literal else None

    def find(self, marks: Marks, runs: Sequence[Run]) -> Iterator[tuple[Sequence[int], DetailKind]]:
        if not self.joined:
            return
        plain = [word.plain for word in marks.traits]
        for start, word in enumerate(plain):
            if word in self.joined:
                yield (start,), self.joined[word]
            for words, kind in self._by_first_word.get(word, ()):
                if plain[start : start + len(words)] == words:
                    yield range(start, start + len(words)), kind
        for run in runs:
            if run.code in self.joined:
                yield run.positions, self.joined[run.code]


@lru_cache(maxsize=8)
def terms_of(terms: tuple[str, ...]) -> Terms:
    return Terms(terms)


def _literal_pattern(term: str) -> str:
    return rf"(?<![a-z]){re.escape(term.strip())}(?![a-z])"


def _kind_of_term(term: str) -> DetailKind:
    digits = sum(map(str.isdigit, term))
    if "@" in term:
        return DetailKind.EMAIL
    if digits >= _PHONE_DIGITS and not any(map(str.isalpha, term)):
        return DetailKind.PHONE
    return DetailKind.ID if digits else DetailKind.NAME
