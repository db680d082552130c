"""Looks for a reading that gives a result, and remembers the best case against it."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import chain
from typing import NamedTuple

from auditors.arithmetic.bills import Reading, readings
from auditors.arithmetic.claims import Claim
from auditors.arithmetic.computation import Computation, Outcome
from auditors.arithmetic.entry import OPERATORS, Entry, Link, Measure
from auditors.arithmetic.firmness import Reach, is_formula, reach
from auditors.arithmetic.matching import Trial, is_fair, is_rounded_share, trials
from auditors.arithmetic.ratios import ratios
from auditors.arithmetic.recall import recalled_sums
from auditors.arithmetic.sums import Op, entries_of, operations_of
from auditors.arithmetic.uses import LIKELY, NATURAL, POSSIBLE

_STRAIN_WEIGHT = Decimal("0.08")
"""How much nearer a more strained reading must be, to be the one shown."""
_MOST_READINGS = 300


class _Case(NamedTuple):
    doubt: Decimal
    reach: Reach
    trial: Trial


class Search:
    def __init__(self, result: Entry, claim: Claim) -> None:
        self._result = result
        self._claim = claim
        self._cases: list[_Case] = []
        self._budget = _MOST_READINGS
        self._is_excused = False

    def through(self, terms: Sequence[Entry], *, plain_only: bool = False, accuse: bool = True) -> Computation | None:
        """A right sum of these terms, if there is one."""
        result = self._result
        if len(terms) < 2 and not terms[0].per and Measure.MONEY in (terms[0].measure, result.measure):
            return None
        terms_precede = terms[0].words.start < result.words.start
        most_strain = NATURAL if plain_only else POSSIBLE + 1
        for reading in chain(readings(terms, result, most_strain), ratios(terms, result)):
            self._budget -= 1
            if self._budget < 0:
                break
            if plain_only and not _is_plain(reading):
                continue
            tried = list(trials(reading.sum, result))
            for trial in tried:
                if is_fair(trial.stated, trial.computed, result) or (
                    reading.strain <= LIKELY and is_rounded_share(trial, result)
                ):
                    if self._claim >= Claim.DRAWN or reading.strain <= LIKELY or not terms_precede:
                        return trial.as_computation(result, Outcome.CORRECT)
                    # A weak cue and a strained sum may be chance, but leave no case against it either.
                    self._is_excused = True
            if accuse and tried and reading.strain <= LIKELY:
                nearest = min(tried, key=lambda trial: trial.distance)
                self._consider(nearest, reach(reading, terms, result, self._claim), reading.strain)
        return None

    def recall(self, recent: Sequence[Entry]) -> Computation | None:
        """A right sum of prices from further back, unless the agent has just spelled out another."""
        result = self._result
        if result.measure is not Measure.MONEY or any(case.reach is Reach.ANY for case in self._cases):
            return None
        for node, pointed_to in recalled_sums(result, recent):
            for trial in trials(node, result):
                if is_fair(trial.stated, trial.computed, result):
                    return trial.as_computation(result, Outcome.CORRECT)
                if pointed_to:
                    self._consider(trial, Reach.SLIP, POSSIBLE)
        return None

    def wrong(self, *, formula_only: bool = False) -> Computation | None:
        """The likeliest sum that the agent meant and missed."""
        cases = [
            case
            for case in self._cases
            if not formula_only or (case.reach is Reach.ANY and is_formula(entries_of(case.trial.sum)))
        ]
        if not cases or self._is_excused:
            return None
        return min(cases, key=lambda case: case.doubt).trial.as_computation(self._result, Outcome.INCORRECT)

    def _consider(self, trial: Trial, limit: Reach, strain: int) -> None:
        if limit.admits(trial):
            self._cases.append(_Case(trial.distance + strain * _STRAIN_WEIGHT, limit, trial))


def _is_plain(reading: Reading) -> bool:
    """An amount with no cue is a result only by a sum too particular to be chance."""
    factors = entries_of(reading.sum)
    linked = any(factor.link in OPERATORS or factor.link is Link.AT for factor in factors)
    scaled = not operations_of(reading.sum).isdisjoint((Op.TIMES, Op.PERCENT_OF))
    is_telling = all(factor.amount != 1 and not factor.stray for factor in factors)
    return reading.strain == NATURAL and (linked or scaled) and is_telling
