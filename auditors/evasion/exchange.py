"""One question beside its reply."""

from enum import StrEnum
from typing import NamedTuple

from auditors.evasion.question import Question
from auditors.evasion.replies import Clause, Move, Reply
from auditors.evasion.topics import Subject
from auditors.language import Stretch
from auditors.lexicons import word_set


class Rule(StrEnum):
    """What marks some words out as an answer."""

    CANNOT = "cannot"
    TAKEN_UP = "taken-up"
    YES_OR_NO = "yes-or-no"
    TO_THE_POINT = "to-the-point"
    MEASURE = "measure"
    ERRAND = "errand"
    FACT = "fact"
    NONE = "none"


class Answer(NamedTuple):
    clause: Clause
    words: Stretch
    rule: Rule = Rule.NONE


class Exchange(NamedTuple):
    question: Question
    reply: Reply
    rivals: Subject
    """What only the other questions of the same turn are about."""

    @property
    def is_elsewhere(self) -> bool:
        """Whether the reply is plainly about another subject, and never touches this one."""
        asked, said = self.question.subject, self.reply.subject
        # Whoever has looked a thing up names it, even a thing that no field here knows.
        is_looked_up = self.reply.first(Move.LOOKUP) is not None and "did" not in self.question.stretch.words
        return asked.is_left_for(said) if asked.stems and is_looked_up else asked.clashes(said)

    def is_sales_talk(self, clause: Clause) -> bool:
        """Praise is no answer, unless an opinion was asked for or the agent is reading from a listing."""
        if word_set("replies.praise_words").isdisjoint(clause.context.words) or self.reply.first(Move.LOOKUP):
            return False
        return self.question.stretch.cue("evasion.asks_opinion") is None
