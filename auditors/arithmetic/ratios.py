"""Results in a unit that none of their factors has: how many boxes, how many months, what percentage."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import permutations

from auditors.arithmetic.entry import ANY_THING, Cue, Entry, Measure
from auditors.arithmetic.sums import Op, Reading, Step, Sum, chain
from auditors.arithmetic.units import DOZEN
from auditors.arithmetic.uses import LIKELY, NATURAL, POSSIBLE

_MOST_TERMS = 4


def ratios(terms: Sequence[Entry], result: Entry) -> Iterator[Reading]:
    """For a result that is not money."""
    if len(terms) == 1 and DOZEN in terms[0].nouns:
        yield Reading(Step(Op.TIMES, terms[0], Decimal(12)), NATURAL)
    if not 2 <= len(terms) <= _MOST_TERMS:
        return
    if any(term.measure is Measure.PERCENT for term in terms):
        return
    if result.measure is Measure.PERCENT:
        yield from _percentages(terms)
        return
    if all(term.measure is not Measure.MONEY for term in terms):
        yield Reading(chain(Op.TIMES, terms), LIKELY if any(term.is_rate for term in terms) else POSSIBLE)
    for divisor in terms:
        others = [term for term in terms if term is not divisor]
        if all(term.measure is not Measure.MONEY for term in others[1:]) or len(others) == 1:
            yield Reading(Step(Op.OVER, chain(Op.TIMES, others), divisor), _strain(divisor, result) + len(others) // 2)
        if len(others) == 2:
            first, second = others
            yield Reading(Step(Op.OVER, first, Step(Op.TIMES, second, divisor)), _strain(divisor, result) + LIKELY)
            for op in (Op.PLUS, Op.MINUS):
                yield Reading(Step(Op.OVER, Step(op, first, second), divisor), POSSIBLE)


def _strain(divisor: Entry, result: Entry) -> int:
    if not divisor.per.isdisjoint(result.nouns) or Cue.SHARED in divisor.cues:
        return NATURAL
    return LIKELY if ANY_THING in divisor.per or divisor.is_rate or divisor.topic & result.nouns else POSSIBLE


def _percentages(terms: Sequence[Entry]) -> Iterator[Reading]:
    for part, whole in permutations(terms, 2):
        shares: list[Sum] = [part, Step(Op.MINUS, whole, part)]
        for share in shares:
            yield Reading(Step(Op.TIMES, Step(Op.OVER, share, whole), Decimal(100)), LIKELY)
