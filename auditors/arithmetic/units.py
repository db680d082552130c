"""Keys under which two names of one thing meet, and the sizes of units."""

from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache
from itertools import product

from auditors.language.stems import stem
from auditors.lexicons import number_table, word_set, word_table
from auditors.memo import per_word

PERSON = "person"
DOZEN = "dozen"


@per_word
def key_of(word: str) -> str:
    """The same for "nights", "night" and "nightly"."""
    return word_table("arithmetic.synonyms").get(word) or word_table("arithmetic.periods").get(word) or stem(word)


def keys_of(words: Iterable[str]) -> frozenset[str]:
    """With `PERSON` added to guests, passengers and the like, so that they meet a price "a head"."""
    keys = frozenset(map(key_of, words))
    return keys if keys.isdisjoint(_people()) else keys | {PERSON}


@cache
def _people() -> frozenset[str]:
    return frozenset(map(key_of, word_set("arithmetic.people")))


@cache
def _conversions() -> dict[tuple[str, str], Decimal]:
    table = {}
    for names, size in number_table("arithmetic.conversions").items():
        large, small = names.split()
        table[large, small], table[small, large] = Decimal(size), 1 / Decimal(size)
    return table


@lru_cache(maxsize=4096)
def conversion(source: frozenset[str], target: frozenset[str]) -> Decimal | None:
    """How many of the target unit make one of the source, or None if they are the same or unrelated."""
    pairs = sorted(product(source, target)) if source.isdisjoint(target) else []
    return next(filter(None, map(_conversions().get, pairs)), None)


@lru_cache(maxsize=4096)
def is_loose(source: frozenset[str], target: frozenset[str]) -> bool:
    """Whether people disagree on how many of the one unit make the other."""
    pairs = (*product(source, target), *product(target, source))
    return any(" ".join(pair) in word_set("arithmetic.loose_conversions") for pair in pairs)
