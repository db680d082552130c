"""Cuts the agent's reply into clauses, and says what each one is doing."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import count, pairwise
from typing import TypeAlias

from auditors.call import Excerpt
from auditors.evasion.openers import Written, follows_subject, question_openers
from auditors.evasion.topics import Subject, merged, subject_of
from auditors.language import Stretch, Utterance
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set
from auditors.memo import lazy

# Every question of a turn is compared with the whole reply, so bounds keep the time linear.
_LONGEST_REPLY = 500
_MOST_CLAUSES = 60
_LONGEST_CONTEXT = 40
_LONGEST_EXCLAMATION = 3
_LONGEST_LOOKED_UP = 5


class Move(StrEnum):
    STATEMENT = auto()
    CANNOT = auto()
    COURTESY = auto()
    LOOKUP = auto()
    QUESTION = auto()
    ACKNOWLEDGMENT = auto()
    DEFER = auto()
    SCRIPT = auto()
    VAGUE = auto()


_DODGES = frozenset({Move.QUESTION, Move.ACKNOWLEDGMENT, Move.DEFER, Move.SCRIPT, Move.VAGUE})
_Phrases: TypeAlias = Sequence[tuple[Move, str]]
_STOCK_PHRASES: _Phrases = (
    (Move.CANNOT, "replies.cannot"),
    (Move.DEFER, "replies.defer"),
    (Move.DEFER, "replies.said_before"),
    (Move.ACKNOWLEDGMENT, "replies.acknowledgment"),
    (Move.LOOKUP, "replies.lookup"),
    (Move.VAGUE, "replies.vague"),
    (Move.SCRIPT, "replies.script"),
)
# Unpunctuated speech runs straight on from these into the answer.
_SELF_CONTAINED = ("replies.acknowledgment", "replies.said_before")


@dataclass(slots=True)
class Clause:
    stretch: Stretch
    move: Move
    marker: Stretch
    """The words that show its move."""
    sentence: Stretch
    context: Stretch
    """Its sentence, where punctuation marks out a short one. Otherwise itself."""
    late: bool = False
    """It comes after the person called spoke again."""
    after_dodge: bool = False
    next_move: Move | None = None
    lead_in: "Clause | None" = None
    """Words just before it that state nothing, such as "as for the deposit"."""
    _subject: Subject | None = None
    _context_subject: Subject | None = None

    @property
    def subject(self) -> Subject:
        if self._subject is None:
            self._subject = subject_of(self.stretch)
        return self._subject

    @property
    def context_subject(self) -> Subject:
        if self._context_subject is None:
            own = self.subject if len(self.context) == len(self.stretch) else subject_of(self.context)
            self._context_subject = merged((self.lead_in.subject, own)) if self.lead_in else own
        return self._context_subject


class Reply:
    """What the agent said in the window after a question. Most answers come at once, so the rest is read on demand."""

    def __init__(self, window: Sequence[Utterance]) -> None:
        self._window = window
        self._prompt = _read_utterance(window[0], late=False) if window else []
        self.clauses = self._prompt
        self._firsts = {clause.move: clause for clause in reversed(self._prompt)}
        self.opening = next((clause for clause in self._prompt if clause.move is not Move.COURTESY), None)

    @lazy
    def excerpt(self) -> Excerpt:
        return tuple(span for utterance in self._window for span in _bounded(utterance).excerpt)

    @lazy
    def subject(self) -> Subject:
        return merged(clause.subject for clause in self._prompt if clause.move is Move.STATEMENT)

    @lazy
    def is_pending(self) -> bool:
        """Whether the agent has said only "one moment", so that its next turn is still the reply proper."""
        return all(
            clause.move in (Move.COURTESY, Move.LOOKUP) or (clause.move is Move.STATEMENT and not clause.subject.stems)
            for clause in self._prompt
        )

    def read_on(self) -> list[Clause]:
        """Add and return the clauses of the agent's next turn, if it has one."""
        later = [clause for utterance in self._window[1:] for clause in _read_utterance(utterance, late=True)]
        self.clauses = self._prompt + later
        return later

    def first(self, move: Move) -> Clause | None:
        """Of the clauses in the agent's first turn."""
        return self._firsts.get(move)


def _bounded(utterance: Utterance) -> Stretch:
    return utterance.speech.stretch(utterance.start, min(utterance.end, utterance.start + _LONGEST_REPLY))


def _read_utterance(utterance: Utterance, *, late: bool) -> list[Clause]:
    bounded = _bounded(utterance)
    phrases = [(move, name) for move, name in _STOCK_PHRASES if bounded.cue(name)]
    clauses: list[Clause] = []
    for sentence in utterance.sentences:
        if sentence.start >= bounded.end or len(clauses) >= _MOST_CLAUSES:
            break
        words = sentence if sentence.end <= bounded.end else utterance.speech.stretch(sentence.start, bounded.end)
        clauses += _read_sentence(Written(words, utterance.punctuated), phrases, late)
    del clauses[_MOST_CLAUSES:]
    for clause, following in pairwise(clauses):
        clause.next_move = following.move
        following.lead_in = clause if clause.move is Move.COURTESY else None
        following.after_dodge = clause.after_dodge or clause.move in _DODGES
    return clauses


def _read_sentence(sentence: Written, phrases: _Phrases, late: bool) -> Iterator[Clause]:
    speech = sentence.speech
    starts = sorted({sentence.start, *_clause_starts(sentence)})
    asking = None if sentence.punctuated and sentence.stopped else next(question_openers(sentence), None)
    if asking is None:
        asking = starts[-1] if sentence.marked else sentence.end
    is_short = sentence.punctuated and len(sentence) <= _LONGEST_CONTEXT
    stated = Stretch(speech, sentence.start, asking)
    for start, end in pairwise([*starts[: bisect_left(starts, asking)], asking]):
        stretch = Stretch(speech, start, end)
        yield Clause(stretch, *_move_of(stretch, phrases), sentence, stated if is_short else stretch, late)
    if asking < sentence.end:
        question = Stretch(speech, asking, sentence.end)
        yield Clause(question, Move.QUESTION, question, sentence, question, late)


def _clause_starts(sentence: Written) -> Iterator[int]:
    words, pauses = sentence.speech.words, sentence.speech.pauses
    for position in range(sentence.start + 1, sentence.end):
        is_marked = pauses[position - 1] == COMMA or words[position] == "but"
        if is_marked or (not sentence.punctuated and _opens_spoken_clause(sentence, position)):
            yield position
    if not sentence.punctuated:
        ends = (cue.end for name in _SELF_CONTAINED for cue in sentence.cues(name))
        yield from (end for end in ends if end < sentence.end and not sentence.is_in(end, "replies.continuations"))
        yield from filter(None, (_end_of_lookup(sentence, cue) for cue in sentence.cues("replies.lookup")))


def _end_of_lookup(sentence: Written, cue: Stretch) -> int | None:
    """Where the report begins in "let me check the route | okay you can" and "let me see | it's ten kilos"."""
    if sentence.is_in(cue.end - 1, "grammar.subject") and sentence.is_in(cue.end, "grammar.auxiliary"):
        return cue.end - 1
    if cue.end >= sentence.end or sentence.is_in(cue.end, "evasion.embedding"):
        return None
    names_object = sentence.is_in(cue.end, "replies.before_object")
    for position in range(cue.end, cue.end + _LONGEST_LOOKED_UP) if names_object else ():
        if sentence.is_in(position, "replies.resumes"):
            return position
    if not names_object:
        return None if sentence.is_in(cue.end, "replies.continuations") else cue.end
    noun = next(at for at in count(cue.end) if not sentence.is_in(at, "replies.before_object"))
    return noun + 1 if noun + 2 < sentence.end else None


def _opens_spoken_clause(sentence: Written, position: int) -> bool:
    if sentence.word(position) in ("so", "and"):
        return sentence.is_in(position + 1, "replies.after_conjunction")
    if sentence.word(position) in ("yes", "no"):
        return sentence.is_in(position + 1, "grammar.subject") or position + 1 == sentence.end
    if sentence.word(position) == "as":
        return sentence.word(position + 1) in ("for", "far")
    if sentence.is_in(position, "replies.object_or_subject"):
        if not sentence.is_in(position + 1, "grammar.auxiliary"):
            return False
    elif not sentence.is_in(position, "replies.clause_openers"):
        return False
    ends_short_answer = sentence.is_in(position - 1, "grammar.auxiliary") and follows_subject(sentence, position - 1)
    return ends_short_answer or not sentence.is_in(position - 1, "replies.binds_clause")


def _move_of(clause: Stretch, phrases: _Phrases) -> tuple[Move, Stretch]:
    for move, name in phrases:
        cue = clause.cue(name)
        if cue and not (move in (Move.CANNOT, Move.LOOKUP) and clause.speech.cue_over("replies.look_alike", cue.start)):
            return move, cue
    words = clause.words
    if len(words) > _LONGEST_EXCLAMATION and not word_set("replies.superlatives").isdisjoint(words):
        return Move.VAGUE, clause
    # "As for the deposit" only names the subject, and the answer is still to come.
    names_subject = clause.opening("replies.names_subject") and word_set("grammar.auxiliary").isdisjoint(words)
    is_empty = (names_subject and not clause.values) or word_set("replies.courtesies").issuperset(words)
    return (Move.COURTESY if is_empty else Move.STATEMENT), clause
