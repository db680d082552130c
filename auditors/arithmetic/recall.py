"""Sums over prices from further back, such as two legs picked from a list of flights.

The agent did not say which prices it used, so these can clear a total, but call it wrong only for a one-digit slip.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from auditors.arithmetic.entry import Cue, Entry, Measure
from auditors.arithmetic.sums import Op, Step, Sum, chain
from auditors.arithmetic.units import PERSON

_MOST_PRICES = 12
_MOST_COMPARED = 4


def recalled_sums(result: Entry, recent: Sequence[Entry]) -> Iterator[tuple[Sum, bool]]:
    """Each sum, and whether the words point to it clearly enough that a slip in it is an error."""
    prices = [entry for entry in recent if entry.measure is Measure.MONEY][-_MOST_PRICES:]
    if not result.cues.isdisjoint((Cue.REMAINDER, Cue.EXTRA)):
        yield from _differences(prices)
    elif result.announced:
        yield from _products(result, prices, recent)
        yield from _runs(prices)


def _differences(prices: list[Entry]) -> Iterator[tuple[Sum, bool]]:
    distinct = list({price.amount: price for price in prices}.values())[-_MOST_COMPARED:]
    for one, other in combinations(reversed(distinct), 2):
        larger, smaller = (one, other) if one.amount > other.amount else (other, one)
        compared = any(price.announced or Cue.SETTLED in price.cues for price in (one, other))
        yield Step(Op.MINUS, larger, smaller), compared


def _products(result: Entry, prices: list[Entry], recent: Sequence[Entry]) -> Iterator[tuple[Sum, bool]]:
    counts = [entry for entry in recent if entry.measure is Measure.COUNT and entry.amount > 1]
    for count in [count for count in counts if PERSON in count.nouns or count.sentence is result.sentence][-2:]:
        for price in reversed(prices):
            named = bool(price.code) and price.code == result.code
            yield Step(Op.TIMES, count, price), named or bool(price.per)
        for pair in pairwise(prices):
            yield Step(Op.TIMES, count, Step(Op.PLUS, *pair)), False


def _runs(prices: list[Entry]) -> Iterator[tuple[Sum, bool]]:
    for length in (2, 3):
        for start in reversed(range(len(prices) - length + 1)):
            run = prices[start : start + length]
            if run[0].utterance == run[-1].utterance and not any(price.is_result for price in run):
                yield chain(Op.PLUS, run), False
