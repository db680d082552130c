"""Cuts the agent's reply into clauses, and says what each one is doing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from auditors.call import Excerpt
from auditors.evasion.openers import question_openers
from auditors.evasion.topics import Subject, merged, subject_of
from auditors.language import Stretch, Utterance
from auditors.language.tokens import COMMA, QUESTION
from auditors.lexicons import word_set

# Every question of a turn is compared with the whole reply, so a bound keeps the time linear.
LONGEST_REPLY = 500


class Move(Enum):
    STATEMENT = auto()
    CANNOT = auto()
    COURTESY = auto()
    LOOKUP = auto()
    QUESTION = auto()
    ACKNOWLEDGMENT = auto()
    DEFER = auto()
    SCRIPT = auto()
    VAGUE = auto()


_STOCK_PHRASES = (
    (Move.CANNOT, "replies.cannot"),
    (Move.DEFER, "replies.defer"),
    (Move.DEFER, "replies.said_before"),
    (Move.ACKNOWLEDGMENT, "replies.acknowledgment"),
    (Move.LOOKUP, "replies.lookup"),
    (Move.VAGUE, "replies.vague"),
    (Move.SCRIPT, "replies.script"),
)
# Unpunctuated speech runs straight on from these into the answer.
_SELF_CONTAINED = ("replies.acknowledgment", "replies.lookup", "replies.said_before")


@dataclass(slots=True)
class Clause:
    stretch: Stretch
    move: Move
    marker: Stretch
    """The words that show its move."""
    subject: Subject
    sentence_subject: Subject
    late: bool
    """It comes after the person called spoke again."""


@dataclass(slots=True)
class Reply:
    clauses: list[Clause]
    excerpt: Excerpt

    def first(self, move: Move) -> Clause | None:
        return next((clause for clause in self.clauses if clause.move is move), None)


def read_reply(window: Sequence[Utterance]) -> Reply:
    clauses: list[Clause] = []
    excerpt: Excerpt = ()
    for utterance in window:
        end = min(utterance.end, utterance.start + LONGEST_REPLY)
        excerpt += utterance.speech.excerpt(utterance.start, end)
        for sentence in utterance.sentences:
            if sentence.start >= end:
                break
            stretch = utterance.speech.stretch(sentence.start, min(end, sentence.end))
            clauses += _read_sentence(stretch, utterance.punctuated, late=utterance is not window[0])
    return Reply(clauses, excerpt)


def _read_sentence(sentence: Stretch, punctuated: bool, late: bool) -> list[Clause]:
    speech = sentence.speech
    marked = speech.pauses[sentence.end - 1] == QUESTION
    starts = sorted({sentence.start, *_clause_starts(sentence, punctuated)})
    asking = _question_start(sentence, marked, punctuated)
    if asking is None:
        asking = starts[-1] if marked else sentence.end
    bounds = [*(start for start in starts if start < asking), asking]
    stretches = [speech.stretch(start, end) for start, end in pairwise(bounds)]
    subjects = [subject_of(stretch) for stretch in stretches]
    whole = merged(subjects)
    clauses = [
        Clause(stretch, *_move_of(stretch), subject, whole if punctuated else subject, late)
        for stretch, subject in zip(stretches, subjects, strict=True)
    ]
    if asking < sentence.end:
        question = speech.stretch(asking, sentence.end)
        subject = subject_of(question)
        clauses.append(Clause(question, Move.QUESTION, question, subject, subject, late))
    return clauses


def _question_start(sentence: Stretch, marked: bool, punctuated: bool) -> int | None:
    if punctuated and not marked and sentence.speech.pauses[sentence.end - 1]:
        return None
    return next(question_openers(sentence, marked=marked, punctuated=punctuated), None)


def _clause_starts(sentence: Stretch, punctuated: bool) -> Iterator[int]:
    words, pauses = sentence.speech.words, sentence.speech.pauses
    for position in range(sentence.start + 1, sentence.end):
        if (
            pauses[position - 1] == COMMA
            or words[position] == "but"
            or (not punctuated and _opens_spoken_clause(sentence, position))
        ):
            yield position
    if not punctuated:
        for name in _SELF_CONTAINED:
            for cue in sentence.cues(name):
                if cue.end < sentence.end and words[cue.end] not in word_set("replies.continuations"):
                    yield cue.end


def _opens_spoken_clause(sentence: Stretch, position: int) -> bool:
    words = sentence.speech.words
    word, before = words[position], words[position - 1]
    following = words[position + 1] if position + 1 < sentence.end else ""
    if word == "so":
        return following in word_set("evasion.pronouns") or following in word_set("evasion.determiners")
    if before in word_set("replies.binds_clause"):
        return False
    if word in word_set("replies.object_or_subject"):
        return following in word_set("grammar.auxiliary")
    return word in word_set("replies.clause_openers")


def _move_of(clause: Stretch) -> tuple[Move, Stretch]:
    for move, name in _STOCK_PHRASES:
        if cue := clause.cue(name):
            return move, cue
    return (Move.COURTESY if word_set("replies.courtesies").issuperset(clause.words) else Move.STATEMENT), clause
