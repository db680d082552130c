"""What the person called was unsure of, so that a second try can be told from a new question."""

from dataclasses import dataclass
from typing import Self

from auditors.call import Role
from auditors.guess_forcing.cues import cue, is_question, question_in, subject_stems, thoughts
from auditors.language import Kind, Stretch, Value
from auditors.language.stems import content_stems
from auditors.lexicons import word_set

_NUMBERS = frozenset({Kind.NUMBER, Kind.COUNT})
_KINDS_WANTED = {
    "wants_time": _NUMBERS | {Kind.CLOCK, Kind.DURATION},
    "wants_day": _NUMBERS | {Kind.DATE, Kind.WEEKDAY, Kind.DURATION},
    "wants_length": _NUMBERS | {Kind.DURATION, Kind.DATE, Kind.WEEKDAY},
    "wants_count": _NUMBERS | {Kind.PERCENT, Kind.DURATION},
    "wants_amount": _NUMBERS | {Kind.MONEY, Kind.PERCENT, Kind.DURATION},
    "wants_place": _NUMBERS | {Kind.REFERENCE},
    "wants_person": frozenset(),
    "wants_reason": frozenset(),
}
_NAMED = frozenset({"wants_place", "wants_person", "wants_reason"})
_OBJECT_LENGTH = 6
_CONTEXT_LENGTH = 60


def wants_of(question: Stretch) -> frozenset[str]:
    """The sorts of answer that a question asks for. Its first such words decide: "how many came when it rained"."""
    found = {name: match.start for name in _KINDS_WANTED if (match := cue(question, name))}
    first = min(found.values(), default=0)
    return frozenset(name for name, start in found.items() if start == first)


@dataclass(slots=True)
class Topic:
    wants: frozenset[str]
    """Empty where the question does not show what sort of answer it wants."""
    stems: frozenset[str]
    """The subject of the question and of the reply that voiced the doubt."""
    asked: frozenset[str]
    """The subject of the question alone."""
    lacking: frozenset[str]
    """The part of the question that the doubt names: "I have the date but don't know the order number"."""
    options: frozenset[str] = frozenset()
    """The answers that the question itself named: "slate or tile?"."""
    yes_or_no: bool = False
    question: Stretch | None = None

    @classmethod
    def of(cls, doubt: Stretch) -> Self:
        speech = doubt.speech
        sentence = speech.sentence_at(doubt.start)
        reply = sentence.utterance
        named = speech.stretch(doubt.start, min(sentence.end, doubt.end + _OBJECT_LENGTH))
        stems = subject_stems(_around(doubt, reply))
        previous = speech.utterances[reply.index - 1] if reply.index else None
        if previous is None or previous.role is not Role.AGENT:
            return cls(wants_of(named), frozenset(stems), frozenset(subject_stems(named)), frozenset())
        parts = thoughts(previous)
        question = next((part for part in reversed(parts) if is_question(part)), parts[-1])
        if not previous.punctuated:
            question = speech.stretch(question.start, previous.end)
        asked = frozenset(subject_stems(question))
        stems |= asked | subject_stems(_around(question, previous))
        wants = wants_of(question) or wants_of(named)
        lacking, options = asked & subject_stems(named), _options(question)
        return cls(
            wants, frozenset(stems), asked, lacking, options, not options and _wants_yes_or_no(question), question
        )

    @property
    def is_measure(self) -> bool:
        """Whether the answer is a time, a day or an amount."""
        return bool(self.wants - _NAMED)

    @property
    def given(self) -> frozenset[str]:
        """The stems that cannot be the answer, because they only name what is asked."""
        return self.asked - self.options

    def accepts(self, value: Value) -> bool:
        """Whether a value is of a kind that could answer the question."""
        if self.wants:
            return any(value.kind in _KINDS_WANTED[name] for name in self.wants)
        is_closed = bool(self.options) or self.yes_or_no
        return not is_closed or (self.question is not None and bool(self.question.values))

    def changes_period(self, question: Stretch) -> bool:
        """ "How many for this week?" is a new question after "How many for next week?"."""
        period = cue(question, "period")
        before = cue(self.question, "period") if self.question else None
        return period is not None and (before is None or before.words != period.words)

    def rules_out(self, question: Stretch) -> bool:
        """Whether a question plainly wants another sort of answer."""
        wants = wants_of(question)
        return bool(wants) and wants.isdisjoint(self.wants)

    def novelty(self, stretch: Stretch) -> int:
        """How many subjects some words bring up that the exchange had not."""
        return len(subject_stems(stretch) - self.stems)


def _wants_yes_or_no(question: Stretch) -> bool:
    opens_closed = question_in(question).words[0] in word_set("grammar.auxiliary")
    return opens_closed and not (cue(question, "asks_for_fact") or cue(question, "asks_if_known"))


def _options(question: Stretch) -> frozenset[str]:
    words = question.words
    if "or" not in words:
        return frozenset()
    at = words.index("or")
    return frozenset(content_stems(words[max(0, at - 1) : at + 4]))


def _around(part: Stretch, whole: Stretch) -> Stretch:
    start, end = part.start - _CONTEXT_LENGTH, part.start + _CONTEXT_LENGTH
    return part.speech.stretch(max(start, whole.start), min(end, whole.end))
