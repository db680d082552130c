"""What words are about, so that a field named `delivery_eta` meets "when will it arrive"."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import filterfalse

from auditors.language.stems import stem
from auditors.lexicons import number_table, word_list, word_set
from auditors.memo import per_word


@cache
def _heads() -> Mapping[str, str]:
    lines = [line.split() for line in word_list("provenance.topics")]
    return {stem(word): stem(words[0]) for words in lines for word in words}


@per_word
def topic(word: str) -> str:
    """One spelling for a word, its inflections and its near synonyms. "Third" and "3rd" are both `3th`."""
    if position := number_table("calendar.ordinals").get(word):
        return ordinal_topic(position)
    if word[:-2].isdecimal() and word[-2:] in ("st", "nd", "rd", "th"):
        return f"{word[:-2]}th"
    root = stem(word)
    return _heads().get(root, root)


def ordinal_topic(position: int) -> str:
    return f"{position}th"


@cache
def empty_words() -> frozenset[str]:
    """Words that no clause is about."""
    return word_set("grammar.function") | word_set("provenance.light")


def topics_of(words: Iterable[str]) -> frozenset[str]:
    function_words = word_set("grammar.function")
    return frozenset(map(topic, filterfalse(function_words.__contains__, words)))


@cache
def _groups(name: str) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(map(topic, line.split())) for line in word_list(name))


@lru_cache(maxsize=4096)
def _others(name: str, topics: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*(group for group in _groups(name) if not group.isdisjoint(topics))) - topics


def opposites(topics: frozenset[str]) -> frozenset[str]:
    """ "Closed" for "open"."""
    return _others("provenance.opposites", topics)


def alternatives(topics: frozenset[str]) -> frozenset[str]:
    """ "Cash" and "cheque" for "card"."""
    return _others("provenance.alternatives", topics)
