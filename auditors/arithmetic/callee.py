"""What the person called said is never a factor, but it can be the reason that a total differs from the agent's sum."""

from decimal import Decimal
from itertools import combinations, product

from auditors.arithmetic.computation import Computation
from auditors.arithmetic.entry import Measure
from auditors.arithmetic.sums import Op, is_formula, operations_of
from auditors.call import Role
from auditors.language import Kind, Value

_UTTERANCES_BACK = 6
_MOST_VALUES = 6
_MOST_ORDERED = 20


def callee_explains(wrong: Computation) -> bool:
    """Whether an amount or a quantity that only the person called spoke makes up the gap."""
    if wrong.sum is None or wrong.computed is None or is_formula(wrong.factors):
        return False
    values, gap = _callee_values(wrong), wrong.stated - wrong.computed
    is_new = all(abs(gap) not in factor.readings for factor in wrong.factors)
    if is_new and any(value.kind is Kind.MONEY and abs(gap) in value.readings for value in values):
        return True
    if operations_of(wrong.sum) != {Op.PLUS}:
        return Op.TIMES in operations_of(wrong.sum) and _is_for_another_quantity(wrong, values)
    spoken = (value.readings[0] for value in values if value.kind in (Kind.COUNT, Kind.NUMBER))
    counts = {count for count in spoken if 1 < count <= _MOST_ORDERED}
    prices = [wrong.amount_of(factor) for factor in wrong.factors if factor.measure is not Measure.COUNT]
    return gap in _further_costs(prices, counts)


def _is_for_another_quantity(wrong: Computation, values: list[Value]) -> bool:
    """Whether the total is right for a number that they gave, where the agent's words hold a size or a head count."""
    prices = [wrong.amount_of(factor) for factor in wrong.factors if factor.measure is Measure.MONEY]
    counts = {value.readings[0] for value in values if value.kind in (Kind.COUNT, Kind.NUMBER)}
    spoken = {reading for factor in wrong.factors for reading in factor.readings}
    return len(prices) == 1 and counts.isdisjoint(spoken) and any(count * prices[0] == wrong.stated for count in counts)


def _callee_values(wrong: Computation) -> list[Value]:
    index = wrong.result.utterance
    earlier = wrong.result.words.speech.utterances[max(0, index - _UTTERANCES_BACK) : index]
    values = [value for said in earlier if said.role is Role.CALLEE for value in said.values[-_MOST_VALUES:]]
    return [value for value in values if value.readings][-_MOST_VALUES:]


def _further_costs(prices: list[Decimal], counts: set[Decimal]) -> set[Decimal]:
    """What it adds to have several of one item, of two, or of them all."""
    costs = {(count - 1) * price for price in (*prices, sum(prices)) for count in counts}
    for first, second in combinations(prices, 2):
        costs.update((one - 1) * first + (other - 1) * second for one, other in product(counts, repeat=2))
    return costs
