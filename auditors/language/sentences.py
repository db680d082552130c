"""Splits an utterance into sentences: at its punctuation, or where it has none, at words that open one."""

from collections.abc import Iterator

from auditors.language.stretch import Sentence, Utterance
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_set

_LONGEST_WH_PHRASE = 4
_CLOSING = frozenset((STOP, QUESTION))


def punctuated_ends(utterance: Utterance) -> list[int]:
    """Where each written sentence ends. No cue or value runs past one."""
    pauses, words = utterance.speech.pauses, utterance.speech.words
    ends = [
        index + 1
        for index in range(utterance.start, utterance.end - 1)
        if pauses[index] in _CLOSING or (words[index] in {"am", "pm"} and _doubles_as_stop(utterance, index))
    ]
    ends.append(utterance.end)
    return ends


def _doubles_as_stop(utterance: Utterance, index: int) -> bool:
    """The dot of "p.m." ends a sentence in "at 7 p.m. The", but not in "at 7 p.m. Friday"."""
    speech = utterance.speech
    return (
        speech.written(index).endswith(".")
        and not speech.pauses[index]
        and speech.written(index + 1)[0].isupper()
        and speech.words[index + 1] in word_set("grammar.function")
    )


def split_sentences(utterance: Utterance, ends: list[int]) -> None:
    """Set `punctuated` and `sentences`, once the utterance's cues are known."""
    speech = utterance.speech
    pauses = speech.pauses[utterance.start : utterance.end]
    utterance.punctuated = (
        QUESTION in pauses or COMMA in pauses or (STOP in pauses and not speech.written(utterance.start).islower())
    )
    if not utterance.punctuated:
        ends = sorted({*ends, *_spoken_starts(utterance)})
    start = utterance.start
    for end in ends:
        utterance.sentences.append(Sentence(utterance, start, end))
        start = end


def _spoken_starts(utterance: Utterance) -> Iterator[int]:
    words = utterance.speech.words
    for opener in utterance.cues("grammar.sentence_start"):
        if opener.start > utterance.start and words[opener.start - 1] not in word_set("grammar.binds_next"):
            before = words[max(utterance.start, opener.start - _LONGEST_WH_PHRASE) : opener.start]
            if not (words[opener.start] in word_set("grammar.auxiliary") and _ends_in_wh_phrase(before)):
                yield opener.start


def _ends_in_wh_phrase(words: list[str]) -> bool:
    """Whether a question is already under way, as in "how many boxes | do you need"."""
    for word in reversed(words):
        if word in word_set("grammar.wh"):
            return True
        if word in word_set("grammar.auxiliary") or word in word_set("grammar.subject"):
            break
    return False
