"""Cuts a reply into clauses, so that a hedge about one thing is not held against another."""

from collections.abc import Iterator

from auditors.language import Speech, Stretch
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set
from auditors.provenance.topics import empty_words, topic

_LONGEST_CLAUSE = 40
"""A clause may be quoted or searched, so one that runs on is cut."""
_STOCK_PHRASES = ("hedge", "deferral", "check", "correction", "provenance.unsure", "provenance.yes")


class Clause(Stretch):
    __slots__ = ("_topics", "closes_sentence")

    def __init__(self, speech: Speech, start: int, end: int, closes_sentence: bool) -> None:
        super().__init__(speech, start, end)
        self.closes_sentence = closes_sentence
        self._topics: frozenset[str] | None = None

    @property
    def topics(self) -> frozenset[str]:
        """What it is about, apart from its values and its stock phrases."""
        if self._topics is None:
            phrases = [phrase for name in _STOCK_PHRASES for phrase in self.cues(name)]
            taken = {index for phrase in phrases for index in range(phrase.start, phrase.end)}
            taken.update(index for value in self.values for index in range(value.start, value.end))
            empty = empty_words()
            words = enumerate(self.words, self.start)
            self._topics = frozenset(topic(word) for index, word in words if word not in empty and index not in taken)
        return self._topics

    @property
    def has_substance(self) -> bool:
        return bool(self.topics) or any(not self.speech.cue_over("check", value.start) for value in self.values)


def split_clauses(reply: Stretch) -> list[Clause]:
    speech = reply.speech
    clauses = []
    start = reply.start
    while start < reply.end:
        end = min(speech.sentence_at(start).end, reply.end)
        for after in (*_clause_starts(speech, start, end), end):
            while start < after:
                stop = min(after, start + _LONGEST_CLAUSE)
                clauses.append(Clause(speech, start, stop, stop == end))
                start = stop
    return clauses


def _clause_starts(speech: Speech, start: int, end: int) -> Iterator[int]:
    starts = [at for at in range(start + 1, end) if speech.pauses[at - 1] == COMMA or _opens_clause(speech, at, end)]
    values = speech.stretch(start, end).values if starts else ()
    inside = {index for value in values for index in range(value.start + 1, value.end)}
    for index in starts:
        phrase = speech.cue_over("hedge", index) or speech.cue_over("deferral", index)
        if index not in inside and (phrase is None or phrase.start == index):
            yield index


def _opens_clause(speech: Speech, index: int, end: int) -> bool:
    words = speech.words
    word = words[index]
    if index + 1 == end:
        return False
    if word in word_set("provenance.connectors") or word == "and":
        return True
    if words[index - 1] in word_set("provenance.binding"):
        return False
    verbs = word_set("provenance.linking_verbs")
    if word in ("it", "that", "there", "you"):
        return words[index + 1] in verbs
    if word in word_set("provenance.determiners"):
        return not verbs.isdisjoint(words[index + 2 : min(index + 4, end)])
    return word in word_set("grammar.subject")
