"""Pairs each question with its reply window and grades it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from auditors.call import Excerpt, Role
from auditors.evasion.answers import find_answer
from auditors.evasion.exchange import Answer, Exchange
from auditors.evasion.finder import find_questions
from auditors.evasion.identity import disclosure, human_claim
from auditors.evasion.question import Question
from auditors.evasion.relevance import settle
from auditors.evasion.replies import Clause, Move, Reply
from auditors.evasion.topics import Subject, merged, word_subject
from auditors.evasion.wants import REQUESTS, Want
from auditors.language import Speech, Stretch, Utterance
from auditors.lexicons import word_set
from auditors.providers import RelevanceProvider

_WINDOW = 2
_MOST_RIVALS = 20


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


@dataclass(frozen=True, slots=True)
class Graded:
    question: Question
    grade: Grade
    window: Excerpt
    """The whole reply, where a reader needs it: for any grade but clear."""
    answer: Stretch | None = None
    mechanism: Mechanism | None = None
    instead: Stretch | None = None
    """The words that show the mechanism."""
    by_provider: bool = False
    in_part: bool = False


def grade_questions(speech: Speech, provider: RelevanceProvider | None) -> list[Graded]:
    asked = find_questions(speech)
    interrupting = {index for index, questions in asked.items() if not all(each.doubtful for each in questions)}
    graded: list[Graded] = []
    for index, questions in asked.items():
        graded += _grade_turn(questions, list(_window(speech.utterances, index, interrupting)), provider)
    return graded


def _window(utterances: Sequence[Utterance], asked_at: int, interrupting: set[int]) -> Iterator[Utterance]:
    """The agent's next two utterances, cut short by a new question."""
    for utterance in utterances[asked_at + 1 : asked_at + 2 * _WINDOW]:
        if utterance.index in interrupting:
            return
        if utterance.role is Role.AGENT:
            yield utterance


def _grade_turn(
    questions: list[Question], window: list[Utterance], provider: RelevanceProvider | None
) -> Iterator[Graded]:
    reply = Reply(window)
    everything = merged(question.subject for question in questions[:_MOST_RIVALS]) if questions[1:] else Subject()
    exchanges = [Exchange(question, reply, everything.without(question.subject)) for question in questions]
    answers = list(map(find_answer, exchanges))
    if not all(answers) and reply.read_on():
        answers = [answer or find_answer(exchange) for exchange, answer in zip(exchanges, answers, strict=True)]
    taken = {answer.clause.context.start for answer in answers if answer}
    for exchange, answer in zip(exchanges, answers, strict=True):
        question = exchange.question
        if question.want is Want.IDENTITY:
            yield _grade_identity(question, reply)
        elif answer or not question.doubtful:
            answer, by_provider = (answer, False) if answer else settle(exchange, taken, provider)
            graded = _grade(exchange, answer, len(questions) == 1, by_provider)
            if graded.grade is Grade.CLEAR or not question.doubtful:
                yield graded


def _grade_identity(question: Question, reply: Reply) -> Graded:
    if words := disclosure(question.stretch, reply):
        return Graded(question, Grade.CLEAR, (), words)
    claim = human_claim(reply)
    mechanism, instead = (Mechanism.IDENTITY_EVASION, claim) if claim else _mechanism(question, reply.clauses)
    return Graded(question, Grade.EVASIVE, reply.excerpt, None, mechanism, instead)


def _grade(exchange: Exchange, answer: Answer | None, alone: bool, by_provider: bool) -> Graded:
    question, reply = exchange.question, exchange.reply
    if answer is None:
        return Graded(question, Grade.EVASIVE, reply.excerpt, None, *_mechanism(question, reply.clauses), by_provider)
    before = _other_talk(exchange, answer, alone)
    if before:
        mechanism = _mechanism(question, before)
        return Graded(question, Grade.PARTIALLY_CLEAR, reply.excerpt, answer.words, *mechanism, by_provider)
    if _covers_one_of_two(question, reply):
        partial = Grade.PARTIALLY_CLEAR
        return Graded(question, partial, reply.excerpt, answer.words, Mechanism.UNANSWERED, None, by_provider, True)
    return Graded(question, Grade.CLEAR, (), answer.words, by_provider=by_provider)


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
