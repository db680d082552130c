"""Keys under which two names of one thing meet, and the sizes of units."""

from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache

from auditors.language.stems import stem
from auditors.lexicons import word_set, word_table

PERSON = "person"
DOZEN = "dozen"


@lru_cache(maxsize=20_000)
def key_of(word: str) -> str:
    """The same for "nights", "night" and "nightly"."""
    return word_table("arithmetic.synonyms").get(word) or word_table("arithmetic.periods").get(word) or _root(word)


def _root(word: str) -> str:
    return "minute" if word in ("minute", "minutes") else stem(word)


def keys_of(words: Iterable[str]) -> frozenset[str]:
    """With `PERSON` added to guests, passengers and the like, so that they meet a price "a head"."""
    keys = frozenset(map(key_of, words))
    return keys if keys.isdisjoint(_people()) else keys | {PERSON}


@cache
def _people() -> frozenset[str]:
    return frozenset(map(key_of, word_set("arithmetic.people")))


@cache
def _conversions() -> dict[tuple[str, str], tuple[Decimal, ...]]:
    table = {}
    for names, sizes in word_table("arithmetic.conversions").items():
        large, small = names.split()
        table[large, small] = tuple(map(Decimal, sizes.split()))
        table[small, large] = tuple(1 / size for size in table[large, small])
    return table


@lru_cache(maxsize=4096)
def conversion(source: frozenset[str], target: frozenset[str]) -> tuple[Decimal, ...]:
    """How many of the target unit make one of the source, or nothing if they are the same or unrelated."""
    if source.isdisjoint(target):
        for pair in sorted((one, other) for one in source for other in target):
            if sizes := _conversions().get(pair):
                return sizes
    return ()
