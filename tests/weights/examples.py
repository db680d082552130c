"""Turns the lines of `fixtures/replies` and our labelled calls into examples to learn from."""

import json
import random
import re
from pathlib import Path
from typing import NamedTuple

from auditors.call import Call, Turn
from auditors.evasion.candidates import candidates, is_sure
from auditors.evasion.pairing import pair_questions
from auditors.evasion.signs import settings, signs
from auditors.evasion.wants import POLAR, Want
from auditors.language import Speech

FIXTURES = Path(__file__).parents[2] / "fixtures"


class Line(NamedTuple):
    question: str
    answer: str
    dodge: str


class Example(NamedTuple):
    source: str
    is_answer: bool
    sentences: list[tuple[list[str], list[str]]]
    """The settings and signs of each sentence that might be the answer, the likeliest first."""


def read_lines(path):
    return [Line(*map(str.strip, row.split("|"))) for row in path.read_text(encoding="utf-8").splitlines()]


def exchange(question, reply):
    return Speech(Call([Turn("callee", question), Turn("agent", reply)]))


def as_heard(text):
    return re.sub(r"[.,?!;](?!\d)", "", text).lower()


def variants(lines):
    """Each question, reply and label, and where in the reply the answer may begin."""
    chance = random.Random(0)
    yield from mismatches(lines)
    for number, (question, answer, dodge) in enumerate(lines):
        yield question, answer, True, 0
        yield question, dodge, False, 0
        if number % 4 == 0 and answer != as_heard(answer):
            yield as_heard(question), as_heard(answer), True, 0
            yield as_heard(question), as_heard(dodge), False, 0
        if number % 8 == 1 and dodge.endswith("."):
            yield question, f"{dodge} {answer}", True, len(dodge)
        if number % 8 == 2 and dodge.endswith("."):
            yield question, f"{dodge} {chance.choice(lines).dodge}", False, 0


def two_at_once(lines):
    """Two neighbouring questions in one turn, with both answered in one sentence, and with only the first answered."""
    for first, second in zip(lines[::3], lines[1::3], strict=False):
        if first.question.endswith("?") and second.question.endswith("?") and first.answer.endswith("."):
            questions = f"{first.question} {second.question}"
            yield questions, f"{first.answer[:-1]} and {second.answer[0].lower()}{second.answer[1:]}", True
            yield questions, first.answer, False


def mismatches(lines):
    """A question that wants one kind of fact, with the answer to a question that wants another."""
    wants = [[each.exchange.question.want for each in pair_questions(exchange(line.question, ""))] for line in lines]
    known = [(line, *want) for line, want in zip(lines, wants, strict=True) if len(want) == 1 and Want.FACT not in want]
    others = random.Random(0).sample(known, len(known))
    for (line, want), (other, other_want) in zip(known[::3], others, strict=False):
        if want not in POLAR and want is not other_want and {want, other_want} != {Want.TIME, Want.DURATION}:
            yield line.question, other.answer, False, 0


def is_weighed(pairing):
    question = pairing.exchange.question
    return not (question.doubtful or question.want is Want.IDENTITY or is_sure(pairing.answer))


def examples_in(source, pairings, is_answer, answer_from=0):
    # One dodge is enough for a turn's label, so among several questions it could belong to any.
    if is_answer or len(pairings) == 1:
        for pairing in filter(is_weighed, pairings):
            kept = [each for each in candidates(pairing) if each.stretch.excerpt[-1].end > answer_from]
            if kept:
                yield Example(source, is_answer, [(settings(each), sorted(signs(each))) for each in kept])


def from_lines(path):
    for question, reply, is_answer, answer_from in variants(read_lines(path)):
        yield from examples_in(path.stem, list(pair_questions(exchange(question, reply))), is_answer, answer_from)
    for questions, reply, is_answer in two_at_once(read_lines(path)):
        pairings = list(pair_questions(exchange(questions, reply)))
        if len(pairings) == 2 and pairings[0].answer:
            yield from examples_in(path.stem, pairings[1:], is_answer)


def from_calls(path):
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        pairings = list(pair_questions(Speech(Call([Turn(turn["role"], turn["text"]) for turn in case["transcript"]]))))
        for turn, label in case["expected"]["evasion"].get("turns", {}).items():
            asked = [pairing for pairing in pairings if pairing.exchange.question.turn == int(turn)]
            # "In part" may mean that one of two questions got no answer.
            if label not in ("none", "question") and not (label == "partially_clear" and asked[1:]):
                yield from examples_in(path.stem, asked, label != "evasive")


def line_files():
    return sorted(FIXTURES.glob("replies/*.txt"))


def all_examples():
    examples = [example for path in line_files() for example in from_lines(path)]
    return examples + [example for path in sorted(FIXTURES.glob("labelled/evasion-*")) for example in from_calls(path)]
