"""Look-ups in `lexicons/cues/arithmetic.toml`, and in the words beside an amount."""

from collections.abc import Iterable
from functools import cache

from auditors.arithmetic.units import key_of
from auditors.language import Sentence
from auditors.lexicons import word_list, word_set, word_table
from auditors.memo import per_word


@per_word
def listed(name: str) -> frozenset[str]:
    return word_set(f"arithmetic.{name}")


@per_word
def listed_keys(name: str) -> frozenset[str]:
    """A list as it would appear in an entry's topic."""
    return frozenset(map(key_of, listed(name)))


@cache
def listed_groups(name: str) -> tuple[frozenset[str], ...]:
    """The same, for a list whose lines are groups of words."""
    return tuple(frozenset(map(key_of, group.split())) for group in word_list(f"arithmetic.{name}"))


def word_at(sentence: Sentence, position: int) -> str:
    """The word there, or nothing outside the sentence."""
    return sentence.speech.words[position] if sentence.start <= position < sentence.end else ""


@per_word
def carries_topic(word: str) -> bool:
    empty = (
        word_set("grammar.function"),
        listed("general"),
        word_table("calendar.months"),
        word_set("calendar.relative_days"),
    )
    return word[:1].isalpha() and not any(word in words for words in empty)


def topic_of(words: Iterable[str]) -> frozenset[str]:
    """Keys of the words that say what an amount is for. Codes such as "HAT069" are kept apart, in `Entry.codes`."""
    return frozenset(filter(None, map(_topic_key, words)))


@per_word
def _topic_key(word: str) -> str:
    return key_of(word) if carries_topic(word) and word.isalpha() else ""
