"""Compares a spoken result with a sum."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import TypeAlias

from auditors.arithmetic.computation import Computation, Outcome
from auditors.arithmetic.entry import Cue, Entry, Measure
from auditors.arithmetic.sums import Choice, Op, Step, Sum, choices, entries_of, evaluate, operations_of

_HALF_A_CENT = Decimal("0.005")
_FAIR_ROUNDING = Decimal("0.05")
_COARSE_ROUNDING = Decimal("0.1")
_LOST_CARRIES = (10, 20, 100, 1000)
_LARGEST = Decimal("1e15")


Values: TypeAlias = list[tuple[Choice, Decimal]]
"""What a sum comes to, under each reading of its words."""


class Trial:
    """One sum, worked out under one reading of its words and of the result's."""

    __slots__ = ("choice", "computed", "distance", "stated", "sum")

    def __init__(self, node: Sum, choice: Choice, computed: Decimal, stated: Decimal) -> None:
        self.sum = node
        self.choice = choice
        self.computed = computed
        self.stated = stated
        scale = max(stated, computed)
        if isinstance(node, Step) and node.op is Op.MINUS:
            # A small difference of two large amounts can be out by as much as they can.
            scale = max(scale, evaluate(node.right, choice) / 2)
        self.distance = abs(stated - computed) / (scale or 1)
        """The gap as a share of the larger figure, from 0 to 1."""

    def as_computation(self, result: Entry, outcome: Outcome) -> Computation:
        return Computation(result, outcome, self.stated, self.computed, self.sum, self.choice)


def values_of(node: Sum) -> Values:
    # A refund and an amount owing are the same difference, so signs are dropped.
    return [(choice, abs(evaluate(node, choice))) for choice in choices(entries_of(node))]


def nearest_trial(node: Sum, values: Values, result: Entry) -> Trial | None:
    nearest = None
    for choice, computed in values:
        for stated in result.readings if computed < _LARGEST else ():
            trial = Trial(node, choice, computed, stated)
            if nearest is None or trial.distance < nearest.distance:
                nearest = trial
    return nearest


def is_rounded_share(trial: Trial, result: Entry) -> bool:
    """Nobody buys part of a box, and an uneven split leaves somebody a cent over."""
    gap = abs(trial.stated - trial.computed)
    if gap >= 1 or gap > trial.computed or Op.OVER not in operations_of(trial.sum):
        return False
    if result.measure in (Measure.COUNT, Measure.PERCENT):
        return trial.stated in (trial.computed.to_integral_value(way) for way in (ROUND_CEILING, ROUND_FLOOR))
    return gap < 2 * _HALF_A_CENT


def is_fair(stated: Decimal, computed: Decimal, result: Entry) -> bool:
    """Equal to the cent, or a fair rounding that the agent said was one."""
    gap = abs(stated - computed)
    if gap <= _HALF_A_CENT:
        return True
    if Cue.ABOUT not in result.cues:
        return False
    last_place = Decimal(1).scaleb(int(stated.normalize().as_tuple().exponent))
    return gap <= computed * _FAIR_ROUNDING or gap <= min(last_place / 2, computed * _COARSE_ROUNDING)


def is_slip(trial: Trial) -> bool:
    """Whether the figures differ as they do after a lost carry, or two digits swapped."""
    stated, computed = (f"{amount:.2f}" for amount in (trial.stated, trial.computed))
    gap = abs(trial.stated - trial.computed)
    swapped = sorted(stated) == sorted(computed) and sum(a != b for a, b in zip(stated, computed, strict=True)) == 2
    return swapped or gap in _LOST_CARRIES
