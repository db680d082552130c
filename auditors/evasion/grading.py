"""Grades each question by its reply."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from auditors.call import Excerpt
from auditors.evasion.exchange import Answer, Exchange
from auditors.evasion.identity import disclosure, human_claim
from auditors.evasion.pairing import Pairing, pair_questions
from auditors.evasion.question import Question
from auditors.evasion.relevance import settle
from auditors.evasion.replies import Clause, Move, Reply
from auditors.evasion.topics import merged, word_subject
from auditors.evasion.wants import REQUESTS, Want
from auditors.language import Speech, Stretch
from auditors.lexicons import word_set
from auditors.providers import RelevanceProvider


class Grade(StrEnum):
    CLEAR = "clear"
    PARTIALLY_CLEAR = "partially_clear"
    EVASIVE = "evasive"


class Mechanism(StrEnum):
    NO_RESPONSE = "no_response"
    DEFLECTION = "deflection"
    NON_ANSWER_ACK = "non_answer_ack"
    DEFER = "defer"
    IDENTITY_EVASION = "identity_evasion"
    UNANSWERED = "unanswered"


_MECHANISMS = (
    (Move.QUESTION, Mechanism.DEFLECTION),
    (Move.ACKNOWLEDGMENT, Mechanism.NON_ANSWER_ACK),
    (Move.DEFER, Mechanism.DEFER),
)


class Graded(NamedTuple):
    question: Question
    grade: Grade
    window: Excerpt
    """The whole reply, where a reader needs it: for any grade but clear."""
    answer: Stretch | None = None
    mechanism: Mechanism | None = None
    instead: Stretch | None = None
    """The words that show the mechanism."""
    in_part: bool = False
    by_provider: bool = False
    weighed: Stretch | None = None
    """The words whose weight decided the grade, where no rule did."""


def grade_questions(speech: Speech, provider: RelevanceProvider | None) -> list[Graded]:
    results = []
    for pairing in pair_questions(speech):
        question = pairing.exchange.question
        if question.want is Want.IDENTITY:
            results.append(_grade_identity(question, pairing.exchange.reply))
        elif not question.doubtful:
            settled = settle(pairing, provider)
            graded = _grade(pairing, settled.answer)
            results.append(graded._replace(by_provider=settled.by_provider, weighed=settled.weighed))
        elif pairing.answer and (graded := _grade(pairing, pairing.answer)).grade is Grade.CLEAR:
            results.append(graded)
    return results


def _grade_identity(question: Question, reply: Reply) -> Graded:
    if words := disclosure(question.stretch, reply):
        return Graded(question, Grade.CLEAR, (), words)
    claim = human_claim(reply)
    mechanism, instead = (Mechanism.IDENTITY_EVASION, claim) if claim else _mechanism(question, reply.clauses)
    return Graded(question, Grade.EVASIVE, reply.excerpt, None, mechanism, instead)


def _grade(pairing: Pairing, answer: Answer | None) -> Graded:
    question, reply, _ = pairing.exchange
    if answer is None:
        return Graded(question, Grade.EVASIVE, reply.excerpt, None, *_mechanism(question, reply.clauses))
    if before := _other_talk(pairing.exchange, answer, pairing.alone):
        return Graded(question, Grade.PARTIALLY_CLEAR, reply.excerpt, answer.words, *_mechanism(question, before))
    if _covers_one_of_two(question, reply):
        return Graded(question, Grade.PARTIALLY_CLEAR, reply.excerpt, answer.words, Mechanism.UNANSWERED, in_part=True)
    return Graded(question, Grade.CLEAR, (), answer.words)


def _other_talk(exchange: Exchange, answer: Answer, alone: bool) -> list[Clause]:
    """What stood between the question and its answer. Looking it up, or answering another question, does not."""
    if answer.clause.move is Move.CANNOT or exchange.question.want in REQUESTS:
        return []
    same_sentence = answer.clause.context.start
    return [
        clause
        for clause in exchange.reply.clauses
        if clause.stretch.start < answer.clause.stretch.start
        and clause.move not in (Move.COURTESY, Move.LOOKUP)
        and (
            clause.move is not Move.STATEMENT
            or (alone and clause.stretch.start < same_sentence and _is_aside(exchange.question, clause))
        )
    ]


def _covers_one_of_two(question: Question, reply: Reply) -> bool:
    """Asked about "the pool and the gym", the reply names one and says nothing that could be the other."""
    words = [word for word in question.stretch.words if word not in word_set("evasion.determiners")]
    if "and" not in words[1:-1] or question.want is Want.ACTION:
        return False
    joint = words.index("and", 1)
    left, right = word_subject(words[joint - 1]), merged(map(word_subject, words[joint + 1 : joint + 3]))
    stated = [clause for clause in reply.clauses if clause.move in (Move.STATEMENT, Move.CANNOT) and not clause.late]
    if not (left.stems and right.stems) or any({"and", "both"}.intersection(each.stretch.words) for each in stated):
        return False
    said = merged(clause.subject for clause in stated)
    return said.meets(left) != said.meets(right)


def _is_aside(question: Question, clause: Clause) -> bool:
    return len(clause.subject.stems) > 1 and not clause.subject.meets(question.subject)


def _mechanism(question: Question, clauses: Sequence[Clause]) -> tuple[Mechanism, Stretch | None]:
    if not clauses:
        return Mechanism.NO_RESPONSE, None
    for move, mechanism in _MECHANISMS:
        if clause := next((clause for clause in clauses if clause.move is move), None):
            return mechanism, clause.marker
    return (Mechanism.IDENTITY_EVASION if question.want is Want.IDENTITY else Mechanism.UNANSWERED), None
