"""Adds up the learnt weights of a sentence's signs. From 0 up, it is taken as the answer."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import repeat
from math import sqrt
from typing import NamedTuple

from auditors import lexicons
from auditors.evasion.candidates import Candidate, candidates
from auditors.evasion.exchange import Answer, Exchange
from auditors.evasion.pairing import Pairing
from auditors.evasion.signs import settings, signs
from auditors.language import Stretch

# A false alarm costs more than a miss.
_HEAD_START = 60
_USUAL_SIGNS = 50
_FULL_EXPLANATION = 14
_BENEFIT_OF_THE_DOUBT = 200


class Weighed(NamedTuple):
    sentence: Stretch
    answer: Answer
    weight: int
    """In hundredths of the log of the odds. Whole numbers add up alike in any order."""


def best_sentence(pairing: Pairing) -> Weighed | None:
    """The first that is taken as the answer, or else the one that comes nearest."""
    best = None
    for candidate in candidates(pairing):
        weighed = Weighed(candidate.stretch, candidate.answer, weigh(candidate))
        if weighed.weight >= 0:
            return weighed
        if best is None or weighed.weight > best.weight:
            best = weighed
    if best and _explains_at_length(pairing.exchange):
        return best._replace(weight=best.weight + _BENEFIT_OF_THE_DOUBT)
    return best


def damping(sign_count: int) -> float:
    """A long sentence has more signs, and is not that much surer."""
    return sqrt(_USUAL_SIGNS / sign_count)


def weigh(candidate: Candidate) -> int:
    seen, weights = signs(candidate), learnt_weights()
    tables = (weights[setting] for setting in settings(candidate) if setting in weights)
    total = sum(sum(map(table.get, seen, repeat(0))) for table in tables)
    return round(total * damping(len(seen))) + _HEAD_START


def _explains_at_length(exchange: Exchange) -> bool:
    """Such an answer is spread over its sentences, and in whole calls a dodge is hardly ever so long."""
    said = exchange.reply.subject
    return len(said.stems) >= _FULL_EXPLANATION and not exchange.question.subject.clashes(said)


@cache
def learnt_weights() -> Mapping[str, Mapping[str, int]]:
    text = files(lexicons).joinpath("weights", "replies.txt").read_text(encoding="utf-8")
    weights = {}
    for section in text.split("\n[")[1:]:
        setting, _, rows = section.partition("]\n")
        cells = rows.strip().replace("\n", "\t").split("\t")
        weights[setting] = dict(zip(cells[1::2], map(int, cells[::2]), strict=True))
    return weights
