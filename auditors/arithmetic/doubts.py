"""The last look at a total about to be called wrong, for the marks of a sum that was misread.

These rest on the figures and not on the wording, so they hold for ways of speaking that no other rule knows.
"""

from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations, product

from auditors.arithmetic.claims import Claim
from auditors.arithmetic.computation import Computation
from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.sums import is_formula

_MOST_NEARBY, _UTTERANCES_BACK = 8, 4
_LARGE_GAP = Decimal("0.2")
_LARGEST_HEAD_COUNT = 24


def seems_misread(wrong: Computation, claim: Claim, earlier: Sequence[Entry], later: Sequence[Entry]) -> bool:
    if wrong.sum is None or wrong.computed is None:
        return False
    if _is_on_the_way(wrong, claim, later):
        return True
    return not is_formula(wrong.factors) and (
        _leaves_much_out(wrong, wrong.computed, earlier) or _is_another_product(wrong, earlier)
    )


def _is_on_the_way(wrong: Computation, claim: Claim, later: Sequence[Entry]) -> bool:
    """A small bare number before the sentence's real total is how many: "so the two together come to $171"."""
    result = wrong.result
    is_small = result.measure is Measure.BARE and wrong.stated <= _LARGEST_HEAD_COUNT
    return is_small and claim < Claim.ANNOUNCED and any(entry.sentence is result.sentence for entry in later)


def _leaves_much_out(wrong: Computation, computed: Decimal, earlier: Sequence[Entry]) -> bool:
    """Whether it is far off, and passes over amounts of the total's own sentence."""
    in_sentence = [entry for entry in earlier if entry.sentence is wrong.result.sentence and not entry.is_result]
    unused = [entry for entry in in_sentence if not any(map(entry.repeats, wrong.factors))]
    is_far_off = abs(wrong.stated - computed) > max(wrong.stated, computed) * _LARGE_GAP
    return is_far_off and len(unused) >= len(wrong.factors)


def _is_another_product(wrong: Computation, earlier: Sequence[Entry]) -> bool:
    """Whether two nearby amounts, not both in the sum, multiply to exactly the total."""
    since = wrong.result.utterance - _UTTERANCES_BACK
    nearby = [entry for entry in earlier if entry.utterance >= since and entry.amount != 1][-_MOST_NEARBY:]
    pairs = (pair for pair in combinations(nearby, 2) if not set(pair) <= set(wrong.factors))
    return any(
        one * other in wrong.result.readings
        for first, second in pairs
        for one, other in product(first.readings, second.readings)
    )
