"""Decides which hedges and deferrals in a reply are about a given answer."""

from bisect import bisect_right
from collections.abc import Sequence

from auditors.language import Stretch
from auditors.lexicons import word_set
from auditors.provenance.answer import Answer, Match
from auditors.provenance.clauses import Clause
from auditors.provenance.exchanges import Exchange
from auditors.provenance.fields import Field, Want
from auditors.provenance.mentions import first_and_last
from auditors.provenance.reading import values_wanted

_CLAUSES_SEARCHED = 6


class Scope:
    """One field's share of a reply. `others` are the fields that the same reply answers."""

    def __init__(self, field: Field, answer: Answer, others: Sequence[tuple[Field, Answer]]) -> None:
        self._field = field
        self._answer = answer
        self._own_words = [answer.words, *answer.repeats]
        self.other_words = [theirs.words for _, theirs in others if not theirs.words.overlaps(answer.words)]
        self._other_topics = frozenset().union(*(other.topics for other, _ in others)) - field.topics

    def hedges(self, exchange: Exchange) -> list[Stretch]:
        speech = self._answer.words.speech
        cues = exchange.cues("hedge") + exchange.cues("provenance.unsure")
        real = [cue for cue in first_and_last(cues) if not speech.cue_over("provenance.no_hedge", cue.start)]
        return sorted((cue for cue in real if self._hedges_answer(cue, exchange.clauses)), key=lambda cue: cue.start)

    def deferral(self, exchange: Exchange) -> Stretch | None:
        for cue in first_and_last(exchange.cues("deferral")):
            clause = exchange.clauses[_index_of(cue, exchange.clauses)]
            if not self._is_overtaken(cue) and not self._is_about_something_else(clause, exchange.clauses):
                return cue
        return None

    def _is_overtaken(self, cue: Stretch) -> bool:
        """Doubt that was voiced before a lookup says nothing of the answer that came after it."""
        words = self._answer.words
        if cue.start >= words.start or self._answer.match is Match.OFF_THE_POINT:
            return False
        since = cue.speech.stretch(cue.start, words.start)
        return bool(since.cue("check") or (since.cue("provenance.looks_now") and cue.turn < words.turn))

    def _is_own(self, clause: Clause) -> bool:
        return any(map(clause.overlaps, self._own_words))

    def _is_others(self, clause: Clause) -> bool:
        is_theirs = any(map(clause.overlaps, self.other_words)) or not self._other_topics.isdisjoint(clause.topics)
        return is_theirs and not self._is_own(clause)

    def _is_about_something_else(self, clause: Clause, clauses: Sequence[Clause]) -> bool:
        if self._is_own(clause):
            return False
        subjects = [clause] if clause.has_substance else _attachments(_index_of(clause, clauses), clauses)
        if self._is_others(clause) or (subjects and all(map(self._is_others, subjects))):
            return True
        # "Returns I'd have to ask about, but it's forty" sets the answer apart from what is put off.
        own = clauses[_index_of(self._answer.words, clauses)]
        return clause.start < own.start and bool(clause.topics) and self._is_new_matter(clause) and _is_contrast(own)

    def _is_new_matter(self, clause: Clause) -> bool:
        return self._field.topics.isdisjoint(clause.topics)

    def _hedges_answer(self, cue: Stretch, clauses: Sequence[Clause]) -> bool:
        if self._is_overtaken(cue):
            return False
        index = _index_of(cue, clauses)
        clause = clauses[index]
        if self._is_own(clause):
            return not self._qualifies_other_value(cue, clause)
        if self._is_others(clause):
            return False
        if not clause.has_substance:
            subjects = _attachments(index, clauses)
            is_sweeping = cue.cue("provenance.sweeping") is not None
            return (
                any(
                    self._is_own(subject) or (not self._is_others(subject) and (is_sweeping or self._restates(subject)))
                    for subject in subjects
                )
                or not subjects
            )
        return cue.cue("provenance.sweeping") is not None or self._restates(clause)

    def _restates(self, clause: Clause) -> bool:
        """Whether a clause is still about the answer: "though it could be Friday", "but that may change"."""
        new_topics = clause.topics - self._field.topics - word_set("provenance.wavering")
        if clause.values:
            return not new_topics and bool(values_wanted(self._field, clause))
        if self._field.want is Want.YES_NO:
            return not new_topics - self._answer.exchange.topics
        return not new_topics

    def _qualifies_other_value(self, cue: Stretch, clause: Clause) -> bool:
        """The "about" of "Tuesday at about nine" is no doubt about the day."""
        if self._answer.match is Match.OFF_THE_POINT:
            return False
        touched = [value for value in clause.values if cue.overlaps(value) or value.start == cue.end]
        if not touched or any(words.overlaps(touched[0]) for words in self._own_words if len(words) < len(clause)):
            return False
        is_other_kind = touched[0] not in values_wanted(self._field, clause)
        return is_other_kind and (cue.overlaps(touched[0]) or cue.start >= self._answer.words.end)


def _index_of(words: Stretch, clauses: Sequence[Clause]) -> int:
    return max(0, bisect_right(clauses, words.start, key=lambda clause: clause.start) - 1)


def _is_contrast(clause: Clause) -> bool:
    return clause.words[0] in word_set("provenance.contrasts")


def _attachments(index: int, clauses: Sequence[Clause]) -> list[Clause]:
    """The clauses that a bare "I think" is about: the next, if it runs on into it, or else the last."""
    clause = clauses[index]
    earlier = clauses[max(0, index - _CLAUSES_SEARCHED) : index]
    before = [other for other in earlier if _says_something(other)][-1:]
    after = [other for other in clauses[index + 1 : index + _CLAUSES_SEARCHED] if _says_something(other)][:1]
    if not before or not after:
        return before or after
    following = clauses[index + 1].words[0]
    if clause.closes_sentence or following == "and" or following in word_set("provenance.connectors"):
        return before
    runs_on = not clause.speech.pauses[clause.end - 1]
    return after if runs_on or clauses[index - 1].closes_sentence else before + after


def _says_something(clause: Clause) -> bool:
    is_yes_or_no = clause.cue("provenance.yes") or clause.cue("provenance.no")
    return clause.has_substance or bool(is_yes_or_no and not clause.cue("hedge"))
