"""Word stems, so that "delivered" meets "delivery"."""

from collections.abc import Iterable

from snowballstemmer.english_stemmer import EnglishStemmer

from auditors.lexicons import word_set
from auditors.memo import per_word

_LONGEST_WORD = 40


@per_word
def stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(EnglishStemmer().stemWord(word)) if len(word) <= _LONGEST_WORD else word


def content_stems(words: Iterable[str]) -> set[str]:
    """The stems of the words that carry a topic."""
    function_words = word_set("grammar.function")
    return {stem(word) for word in words if word not in function_words}
