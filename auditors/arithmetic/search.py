"""Looks for a reading that gives a result, and remembers the best case against it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from auditors.arithmetic.bills import Bills
from auditors.arithmetic.callee import callee_explains
from auditors.arithmetic.claims import Claim
from auditors.arithmetic.computation import Computation, Outcome
from auditors.arithmetic.entry import ANY_THING, OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.firmness import Reach, reach
from auditors.arithmetic.matching import Trial, is_fair, is_rounded_share, nearest_trial, values_of
from auditors.arithmetic.objections import has_special_terms
from auditors.arithmetic.recall import recalled_sums, running_sums
from auditors.arithmetic.relevance import is_unrelated
from auditors.arithmetic.sums import Op, Reading, Sum, entries_of, is_formula, operations_of
from auditors.arithmetic.units import DOZEN, PERSON, conversion
from auditors.arithmetic.uses import LIKELY, NATURAL, POSSIBLE
from auditors.arithmetic.vocabulary import listed_keys

_STRAIN_WEIGHT = Decimal("0.08")
"""How much nearer a more strained reading must be, to be the one shown."""
_SAME_BREATH = Reach.SAME_BREATH.value
_NEAREST_SCOPES = 3
_MOST_READINGS = 100
_TERMS_A_CALL, _TERMS_AN_AMOUNT = 50_000, 8
_MOST_BRIEF_TERMS = 4


class _Case(NamedTuple):
    doubt: Decimal
    reach: Reach
    trial: Trial


class Allowance:
    """How many more terms a call's searches may try. Only a call that is little but sums can use it up.

    A search that starts with none left keeps to the result's own sentence, and faults only a sum spelled out there.
    """

    def __init__(self) -> None:
        self.left = _TERMS_A_CALL

    def earn(self) -> None:
        """For one more amount."""
        self.left = min(_TERMS_A_CALL, self.left + _TERMS_AN_AMOUNT)


class Search:
    """Natural readings of every scope are tried before strained readings of any."""

    def __init__(self, result: Entry, claim: Claim, allowance: Allowance) -> None:
        self._result = result
        self._allowance = allowance
        self._is_brief = allowance.left <= 0
        self._claim = claim
        self._cases: list[_Case] = []
        self._tried: list[Sequence[Entry]] = []
        self._worth_a_stretch: list[Bills] = []
        self._tolerance = max(result.readings) + 1 if Cue.ABOUT in result.cues else 1
        """No sum that is further off than this needs a closer look."""
        self._budget = _MOST_READINGS
        self._has_case_at_hand = False
        self.has_case = False
        self.is_spelled_out = False
        """The agent gave a whole sum in the result's own sentence, and missed."""

    @property
    def is_exhausted(self) -> bool:
        return self._budget <= 0 or (self._is_brief and bool(self._tried))

    def _is_too_far(self, terms: Sequence[Entry]) -> bool:
        return self._is_brief and (len(terms) > _MOST_BRIEF_TERMS or terms[0].sentence is not self._result.sentence)

    def plainly(self, terms: Sequence[Entry]) -> Computation | None:
        """A right sum too particular to be chance, for an amount that nothing marks as a result."""
        if len(terms) < 2 or self._is_too_far(terms):
            return None
        plain = filter(_is_plain, Bills(terms, self._result).sums(NATURAL))
        return next(filter(None, (self._match(reading, terms) for reading in plain)), None)

    def naturally(self, terms: Sequence[Entry]) -> Computation | None:
        """A right sum that strains the words little. The wrong ones become cases against the result."""
        if len(terms) < 2 and not _can_stand_alone(terms[0], self._result):
            return None
        if self._is_too_far(terms) or (self._has_case_at_hand and not self._could_close_the_gap(terms)):
            return None
        is_extension = terms[1:] in self._tried
        bills = Bills(terms, self._result, needs_first=is_extension)
        self._allowance.left -= len(terms)
        # Against a clear sum in the result's own turn, amounts from other turns count only in their most natural use.
        is_remote = terms[0].utterance != self._result.utterance and self._has_case_at_hand
        cases = len(self._cases)
        for strain in (NATURAL,) if is_remote else (NATURAL, LIKELY):
            for reading in self._readings(bills, strain):
                if correct := self._match(reading, terms):
                    return correct
        if not is_remote:
            self._tried.append(terms)
        if len(self._cases) > cases or terms[0].utterance == self._result.utterance or len(terms) < 3:
            self._worth_a_stretch.append(bills)
        return None

    def _could_close_the_gap(self, terms: Sequence[Entry]) -> bool:
        """Whether the terms from other turns could be what a sum in the result's own turn lacks."""
        result = self._result
        remote = [term for term in terms if term.utterance != result.utterance]
        named = result.keys.union(*[term.keys for term in terms[len(remote) :]])
        gap = max(abs(case.trial.stated - case.trial.computed) for case in self._cases)
        return all(
            not named.isdisjoint(term.keys)
            or term.is_result
            or term.measure is Measure.PERCENT
            or (term.may_be_money and min(term.readings) < 2 * gap)
            or (term.measure is Measure.COUNT and (PERSON in term.nouns or ANY_THING in named))
            for term in remote
        )

    def at_a_stretch(self) -> Computation | None:
        """A right sum that strains the words more, from the terms already tried. It can only clear a result."""
        if self._cases or self._claim >= Claim.DRAWN:
            for bills in self._worth_a_stretch[: None if self._cases else _NEAREST_SCOPES]:
                for reading in self._readings(bills, POSSIBLE):
                    if correct := self._match(reading):
                        return correct
        return None

    def _readings(self, bills: Bills, strain: int) -> Iterator[Reading]:
        for reading in bills.readings(strain):
            if self._budget <= 0:
                return
            self._budget -= 1
            self._allowance.left -= len(bills.terms)
            yield reading

    def _match(self, reading: Reading, terms: Sequence[Entry] = ()) -> Computation | None:
        """With `terms`, a miss is kept as a case."""
        result = self._result
        values = values_of(reading.sum)
        for choice, computed in values:
            for stated in result.readings:
                if abs(stated - computed) < self._tolerance and (
                    correct := self._cleared(Trial(reading.sum, choice, computed, stated), reading.strain)
                ):
                    return correct
        if terms and reading.complete and (nearest := nearest_trial(reading.sum, values, result)):
            # Only a sum in the result's own turn can be far from it.
            is_at_hand = all(term.is_result or term.utterance == result.utterance for term in terms)
            is_near = nearest.distance < _SAME_BREATH or is_at_hand
            if is_near and (limit := reach(reading, nearest, terms, result, self._claim)):
                self._keep(nearest, limit, reading.strain)
                self._has_case_at_hand |= limit.value >= _SAME_BREATH and terms[0].utterance == result.utterance
        return None

    def _cleared(self, trial: Trial, strain: int) -> Computation | None:
        result = self._result
        is_right = is_fair(trial.stated, trial.computed, result) or (
            strain <= LIKELY and is_rounded_share(trial, result)
        )
        return trial.as_computation(result, Outcome.CORRECT) if is_right else None

    def recall(self, recent: Sequence[Entry], later: Sequence[Entry]) -> Computation | None:
        """A right sum of prices from further away, unless the agent has just spelled out another."""
        result = self._result
        if result.measure is not Measure.MONEY or self.is_spelled_out or self._is_brief:
            return None
        for node, pointed_to in recalled_sums(result, recent, later):
            self._allowance.left -= 2
            if trial := nearest_trial(node, values_of(node), result):
                if is_fair(trial.stated, trial.computed, result):
                    return trial.as_computation(result, Outcome.CORRECT)
                if pointed_to and Reach.SLIP.admits(trial) and not _is_no_case(node, result):
                    self._keep(trial, Reach.SLIP, POSSIBLE)
        return None

    def running(self, recent: Sequence[Entry]) -> Computation | None:
        """A right step from an earlier total, which the words do not spell out."""
        result = self._result
        if not result.may_be_money or self.is_spelled_out or self._is_brief:
            return None
        for node in running_sums(result, recent):
            self._allowance.left -= 1
            for choice, computed in values_of(node):
                if computed in result.readings:
                    return Trial(node, choice, computed, computed).as_computation(result, Outcome.CORRECT)
        return None

    def forget_answered(self, recent: Sequence[Entry]) -> None:
        """Drop the cases whose sum the agent has given its own figure for. This result is then about something else."""
        spoken = {
            reading
            for entry in recent
            if entry.is_result or (self._result.per and entry.is_rate)
            for reading in entry.readings
        }
        self._cases = [case for case in self._cases if case.reach is Reach.ANY or case.trial.computed not in spoken]

    def wrong(self, *, formula_only: bool = False) -> Computation | None:
        """The likeliest sum that the agent meant and missed."""
        cases = self._cases
        # A search that was cut short has not shown that every reading fails.
        if formula_only or self._is_brief or self._budget <= 0:
            cases = [case for case in cases if case.reach is Reach.ANY]
        if formula_only:
            cases = [case for case in cases if _is_dictated(entries_of(case.trial.sum), self._result)]
        if not cases:
            return None
        wrong = min(cases, key=lambda case: case.doubt).trial.as_computation(self._result, Outcome.INCORRECT)
        return None if callee_explains(wrong) else wrong

    def _keep(self, trial: Trial, limit: Reach, strain: int) -> None:
        self._cases.append(_Case(trial.distance + strain * _STRAIN_WEIGHT, limit, trial))
        self.has_case = True
        self.is_spelled_out |= limit is Reach.ANY


def _is_dictated(factors: Sequence[Entry], result: Entry) -> bool:
    """Whether the words leave no doubt of the sum: "3 times $120", or "3 at $120 each comes to"."""
    is_priced = len(factors) == 2 and factors[1].link is Link.AT and bool(factors[1].per)
    return is_formula(factors) or (is_priced and result.announced and not result.per)


def _can_stand_alone(term: Entry, result: Entry) -> bool:
    """Whether a change of unit could make the result of it: dozens to rolls, a month to a year, each way to both."""
    is_convertible = conversion(term.per, result.keys) or conversion(term.nouns, result.nouns)
    return bool(is_convertible) or DOZEN in term.nouns or not term.per.isdisjoint(listed_keys("halves"))


def _is_no_case(node: Sum, result: Entry) -> bool:
    factors = sorted(entries_of(node), key=lambda factor: factor.words.start)
    return is_unrelated(factors, operations_of(node), factors, result) or has_special_terms(factors, result)


def _is_plain(reading: Reading) -> bool:
    """An amount with no cue is a result only by a sum too particular to be chance."""
    factors = entries_of(reading.sum)
    linked = any(factor.link in OPERATORS or factor.link is Link.AT for factor in factors)
    scaled = not operations_of(reading.sum).isdisjoint((Op.TIMES, Op.PERCENT_OF))
    is_telling = all(factor.amount != 1 and not factor.stray for factor in factors)
    return (linked or scaled) and is_telling
