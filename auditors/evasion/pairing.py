"""Pairs each question with its reply window, and with the answer that a rule finds there."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from auditors.call import Role
from auditors.evasion.answers import find_answer
from auditors.evasion.exchange import Answer, Exchange
from auditors.evasion.finder import find_questions
from auditors.evasion.question import Question
from auditors.evasion.replies import Reply
from auditors.evasion.topics import NO_SUBJECT, merged
from auditors.language import Speech, Utterance

_WINDOW = 2
_MOST_RIVALS = 20


class Pairing(NamedTuple):
    exchange: Exchange
    answer: Answer | None
    taken: Mapping[int, Answer]
    """What the rules give to any question of the turn, by where its sentence starts."""
    alone: bool
    """Whether it is the only question of its turn."""


def pair_questions(speech: Speech) -> Iterator[Pairing]:
    asked = find_questions(speech)
    interrupting = {index for index, questions in asked.items() if not all(each.doubtful for each in questions)}
    for index, questions in asked.items():
        yield from _pair_turn(questions, Reply(list(_window(speech.utterances, index, interrupting))))


def _window(utterances: Sequence[Utterance], asked_at: int, interrupting: set[int]) -> Iterator[Utterance]:
    """The agent's next two utterances, cut short by a new question."""
    for utterance in utterances[asked_at + 1 : asked_at + 2 * _WINDOW]:
        if utterance.index in interrupting:
            return
        if utterance.role is Role.AGENT:
            yield utterance


def _pair_turn(questions: list[Question], reply: Reply) -> list[Pairing]:
    alone = len(questions) == 1
    if alone:
        exchanges = [Exchange(questions[0], reply, NO_SUBJECT)]
    else:
        everything = merged(question.subject for question in questions[:_MOST_RIVALS])
        exchanges = [Exchange(question, reply, everything.without(question.subject)) for question in questions]
    answers = [find_answer(exchange, reply.clauses) for exchange in exchanges]
    if not all(answers) and (later := reply.read_on()):
        answers = [answer or find_answer(exchange, later) for exchange, answer in zip(exchanges, answers, strict=True)]
    taken = {answer.clause.context.start: answer for answer in answers if answer}
    return [Pairing(exchange, answer, taken, alone) for exchange, answer in zip(exchanges, answers, strict=True)]
