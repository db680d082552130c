"""Sums over prices from further away, such as two legs picked from a list of flights.

The agent did not say which prices it used, so these can clear a total, but call it wrong only for a one-digit slip.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from auditors.arithmetic.entry import SIGNED, Cue, Entry, Link, Measure
from auditors.arithmetic.sums import Op, Step, Sum, chain
from auditors.arithmetic.units import PERSON
from auditors.arithmetic.vocabulary import listed_keys

_MOST_PRICES = 16
_MOST_COMPARED = 4
_MOST_RUNNING = 10
_LOWERING = (Cue.REMAINDER, Cue.DEDUCTION, Cue.SETTLED)


class Recalled(NamedTuple):
    sum: Sum
    pointed_to: bool
    """The words point to it clearly enough that a slip in it is an error."""


def recalled_sums(result: Entry, recent: Sequence[Entry], later: Sequence[Entry]) -> Iterator[Recalled]:
    """`later` are prices that follow the result."""
    money = [entry for entry in recent if entry.measure is Measure.MONEY and not entry.is_limit][-_MOST_PRICES:]
    party = _party(result, recent)
    if not result.cues.isdisjoint((Cue.REMAINDER, Cue.EXTRA)):
        yield from _differences(result, money, party)
        if result.announced:
            yield from _gathered(money)
    elif result.announced:
        if later:
            total = chain(Op.PLUS, later)
            is_each = all(PERSON in price.per for price in later)
            yield from (Recalled(Step(Op.TIMES, count, total), is_each) for count in party)
            if len(later) > 1:
                yield Recalled(total, not party)
        prices = [price for price in money if not price.is_result and price.link is not Link.MINUS]
        for count in party:
            for price in reversed(money):
                yield Recalled(Step(Op.TIMES, count, price), bool(price.per or price.codes & result.codes))
        for group, pointed_to in _groups(result, prices):
            total = chain(Op.PLUS, group)
            yield Recalled(total, pointed_to)
            for count in party:
                yield Recalled(Step(Op.TIMES, count, total), pointed_to and count.sentence is result.sentence)


def running_sums(result: Entry, recent: Sequence[Entry]) -> Iterator[Sum]:
    """An earlier total, with one amount added or taken away."""
    amounts = list({entry.amount: entry for entry in recent if entry.may_be_money and not entry.stray}.values())
    amounts = [entry for entry in amounts if not entry.is_limit and not entry.is_rate][-_MOST_RUNNING:]
    totals = [entry for entry in amounts if entry.is_result][-_MOST_COMPARED:]
    own = _adjustments(result, amounts)
    for total in reversed(totals):
        for other in reversed(own or amounts):
            if other is total:
                continue
            if not other.is_waived:
                yield Step(Op.PLUS, total, other)
            cues = result.cues if other.announced else result.cues | other.cues
            if not result.announced or not cues.isdisjoint(_LOWERING):
                yield Step(Op.MINUS, total, other)


def _adjustments(result: Entry, amounts: Sequence[Entry]) -> list[Entry]:
    """The payments and charges in the result's own sentence, which no sum may pass over."""
    own = (entry for entry in amounts if entry.sentence is result.sentence and not entry.is_waived)
    return [entry for entry in own if not entry.cues.isdisjoint(SIGNED)]


def _party(result: Entry, recent: Sequence[Entry]) -> list[Entry]:
    """The latest counts that a whole bill could be multiplied by."""
    counts = [entry for entry in recent if entry.measure is Measure.COUNT and entry.amount > 1 and not entry.per]
    return [count for count in counts if PERSON in count.nouns or count.sentence is result.sentence][-2:]


def _differences(result: Entry, money: list[Entry], party: list[Entry]) -> Iterator[Recalled]:
    distinct = list({price.amount: price for price in money}.values())[-_MOST_COMPARED:]
    topic = result.topic - listed_keys("gap_words") - listed_keys("cards") if result.has_subject else frozenset()
    own = _adjustments(result, distinct)
    for one, other in combinations(reversed(distinct), 2):
        if own and one not in own and other not in own:
            continue
        gap = Step(Op.MINUS, *sorted((one, other), key=lambda price: price.amount, reverse=True))
        is_related = not topic or Cue.EXTRA in result.cues or bool(topic & (one.topic | other.topic))
        yield Recalled(gap, is_related and any(price.announced or Cue.SETTLED in price.cues for price in (one, other)))
        for count in party:
            yield Recalled(Step(Op.TIMES, count, gap), bool(one.per and other.per))


def _gathered(money: list[Entry]) -> Iterator[Recalled]:
    """All the refunds of the last turn that gave any."""
    refunds = [price for price in money if Cue.REMAINDER in price.before]
    latest = [refund for refund in refunds if refund.utterance == refunds[-1].utterance]
    if len(latest) > 1:
        yield Recalled(chain(Op.PLUS, latest), len({refund.topic for refund in latest}) == 1)


def _groups(result: Entry, prices: list[Entry]) -> Iterator[tuple[Sequence[Entry], bool]]:
    """Prices that belong together: those whose codes the total names, and neighbours in a list."""
    named = list({price.codes: price for price in prices if price.codes and price.codes <= result.codes}.values())
    if len(named) > 1:
        yield named, True
    lists = [list(said) for _, said in groupby(prices, key=lambda price: price.utterance)]
    for said in reversed(lists):
        for topic in dict.fromkeys(price.topic for price in said):
            alike = [price for price in said if price.topic == topic]
            if 1 < len(alike) < len(said):
                yield from ((pair, not topic.isdisjoint(result.topic)) for pair in pairwise(alike))
        yield from ((pair, said is lists[-1] and len(named) < 2) for pair in pairwise(said))
        yield from ((said[start : start + 3], False) for start in range(len(said) - 2))
    if len(lists) > 1:
        # One price from each of two lists, as for the way out and the way back.
        yield from (((one, other), False) for one in lists[-2][-3:] for other in lists[-1][-3:])
