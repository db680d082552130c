"""Decides, amount by amount, which are results and whether each follows from the agent's own numbers.

Any plausible reading clears a result. To be called wrong it must also have a natural one that it is near enough to.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise

from auditors.arithmetic.claims import Claim, claim_of
from auditors.arithmetic.computation import Computation, Outcome, Reason
from auditors.arithmetic.doubts import seems_misread
from auditors.arithmetic.entry import OPERATORS, Cue, Entry, Measure
from auditors.arithmetic.intervals import check_interval
from auditors.arithmetic.ledger import Ledger
from auditors.arithmetic.lookahead import LONGEST_BREAKDOWN, breakdown, details, trailing
from auditors.arithmetic.matching import is_fair
from auditors.arithmetic.retractions import has_correction
from auditors.arithmetic.search import Allowance, Search
from auditors.arithmetic.sums import is_formula

_PLAIN_SCOPES = 3
_IMPLIED_SCOPES, _IMPLIED_UTTERANCES = 4, 4
_SCOPES_BEYOND_A_SPELLED_SUM = 3
_SMALLEST_BARE_TOTAL = 10
"""Below this, "a total of 4" with no factors is a count of things found and no sum."""


def find_computations(entries: Sequence[Entry]) -> list[Computation]:
    ledger, allowance = Ledger(), Allowance()
    found: dict[Entry, Computation] = {}
    explained: set[Entry] = set()
    for index, entry in enumerate(entries):
        if entry in explained:
            continue
        allowance.earn()
        computation = _check(entry, ledger, entries[index + 1 : index + 1 + LONGEST_BREAKDOWN], allowance)
        if computation is None:
            ledger.note(entry)
            continue
        for factor in computation.factors:
            if factor.words.start > entry.words.start:
                explained.add(factor)
            elif _is_a_given(found.get(factor), computation):
                del found[factor]
        found[entry] = computation
        ledger.settle(computation)
    computations = list(found.values())
    taken_back = {earlier.result for earlier, later in pairwise(computations) if _is_put_right(earlier, later)}
    return [computation for computation in computations if computation.result not in taken_back]


def _is_put_right(earlier: Computation, later: Computation) -> bool:
    """Whether the agent corrects a wrong total by doing its sum again, before anybody else speaks."""
    slip, redone = earlier.result, later.result
    return (
        earlier.outcome is Outcome.INCORRECT
        and (later.outcome, later.computed, redone.utterance) == (Outcome.CORRECT, earlier.computed, slip.utterance)
        and has_correction(slip.words.speech.stretch(slip.words.end, redone.words.start))
    )


def _is_a_given(earlier: Computation | None, computation: Computation) -> bool:
    """In "the total is $300, you paid $50, so $250", the first total is where the sum starts."""
    return (
        earlier is not None
        and earlier.reason is Reason.FACTORS_MISSING
        and computation.outcome is not Outcome.UNVERIFIABLE
        and earlier.result.utterance == computation.result.utterance
    )


def _check(entry: Entry, ledger: Ledger, following: Sequence[Entry], allowance: Allowance) -> Computation | None:
    if entry.measure is Measure.COUNT and (interval := check_interval(entry, ledger.open)):
        return interval
    if ledger.leaves_rest_to(entry):
        entry.mark(Cue.REMAINDER)
    claim = claim_of(entry)
    if claim is Claim.UNMARKED and ledger.awaits(entry):
        claim = Claim.IMPLIED
    is_restated_factor = entry.leads_on and not entry.directly_predicated and ledger.has_heard(entry)
    if claim is Claim.NONE or is_restated_factor:
        return None
    if retried := _retried(entry, claim, ledger.last_wrong):
        return retried
    found = _searched(entry, claim, ledger, following, allowance)
    if found and found.outcome is Outcome.INCORRECT and seems_misread(found, claim, ledger.recent, following):
        return _unverifiable(entry, claim, ledger)
    return found


def _searched(
    entry: Entry, claim: Claim, ledger: Ledger, following: Sequence[Entry], allowance: Allowance
) -> Computation | None:
    parts = breakdown(entry, following)
    if claim is Claim.UNMARKED and not parts and not _may_finish(ledger.open[-2:], entry):
        return None
    search = Search(entry, claim, allowance)
    if correct := _explained(search, parts):
        return correct
    # The agent's own breakdown of a total is the sum that it means, unless another came in the same breath.
    follows_factors = bool(ledger.open) and ledger.open[-1].sentence is entry.sentence
    is_broken_down = search.has_case and is_formula(parts) and not follows_factors
    is_itemised = search.has_case and entry.announced and Cue.BREAKDOWN in parts[0].before
    if not is_broken_down and (correct := _derived(search, entry, claim, ledger, following)):
        return correct
    if correct := search.at_a_stretch():
        # With a weak cue or a rounding, a strained sum may be chance. Even so it leaves no case against the result.
        is_exact = correct.computed is not None and abs(correct.stated - correct.computed) < 1
        return correct if claim >= Claim.DRAWN and is_exact else None
    if ledger.has_heard(entry) and not is_itemised:
        return search.wrong(formula_only=True)
    if claim is Claim.UNMARKED or is_broken_down:
        return search.wrong()
    if (search.has_case or claim >= Claim.DRAWN) and (correct := search.running(ledger.recent)):
        return correct if claim >= Claim.DRAWN else None
    if search.has_case:
        search.forget_answered(ledger.recent)
    return (
        search.recall(ledger.recent, details(entry, following)) or search.wrong() or _unverifiable(entry, claim, ledger)
    )


def _explained(search: Search, terms: Sequence[Entry]) -> Computation | None:
    """A right sum of the amounts that follow. Where a list ends is a guess, so any start of it may clear the total."""
    for end in range(len(terms), 1, -1):
        ends_a_line = end == len(terms) or terms[end].sentence is not terms[end - 1].sentence
        if ends_a_line and (correct := search.naturally(terms[:end])):
            return correct
    return None


def _derived(
    search: Search, entry: Entry, claim: Claim, ledger: Ledger, following: Sequence[Entry]
) -> Computation | None:
    """A right sum of the amounts that came before."""
    if not ledger.open or (claim is Claim.IMPLIED and not _follows_on(ledger.open[-1], entry)):
        return None
    latest, is_repeat = ledger.open[-1], ledger.has_heard(entry)
    # A figure heard before is a new result only if it comes with factors of its own.
    if is_repeat and (latest.utterance != entry.utterance or latest.is_result):
        return None
    if claim is Claim.UNMARKED or (is_repeat and claim is Claim.IMPLIED):
        scopes = islice(ledger.scopes(entry), _PLAIN_SCOPES) if _may_finish(ledger.open[-2:], entry) else ()
        return next(filter(None, map(search.plainly, scopes)), None)
    last = trailing(entry, following)
    spare = _SCOPES_BEYOND_A_SPELLED_SUM
    for scope in islice(ledger.scopes(entry), None if claim >= Claim.DRAWN else _IMPLIED_SCOPES):
        if search.is_spelled_out and not _may_carry_over(scope[0], entry):
            continue
        if correct := search.naturally(scope) or (last and search.naturally([*scope, last])):
            return correct
        spare -= search.is_spelled_out and (scope[0].is_result or scope[0].utterance != entry.utterance)
        if spare < 0 or search.is_exhausted:
            break
    return None


def _follows_on(latest: Entry, entry: Entry) -> bool:
    """With no cue, an amount is a result only of what the agent has just said."""
    return entry.utterance - latest.utterance <= _IMPLIED_UTTERANCES


def _may_carry_over(term: Entry, result: Entry) -> bool:
    """Whether an earlier amount could belong in a sum that the agent has just spelled out without it."""
    return (
        term.utterance == result.utterance
        or term.is_result
        or term.measure is Measure.MONEY
        or bool(term.topic & result.topic)
    )


def _may_finish(latest: Sequence[Entry], entry: Entry) -> bool:
    """Whether a sum has been set out, and the amount could be the result that it awaits."""
    if not latest or entry.amount == 1 or (not entry.may_be_money and latest[-1].utterance != entry.utterance):
        return False
    return any(
        (term.is_rate or term.link in OPERATORS or term.measure is Measure.PERCENT) and not term.is_result
        for term in latest
    )


def _retried(entry: Entry, claim: Claim, wrong: Computation | None) -> Computation | None:
    """Another try at a result that was wrong, with no factors of its own."""
    if wrong is None or wrong.computed is None or claim < Claim.IMPLIED or wrong.stated in entry.readings:
        return None
    for stated in entry.readings:
        if is_fair(stated, wrong.computed, entry):
            return replace(wrong, result=entry, outcome=Outcome.CORRECT, stated=stated)
    so_far = entry.words.speech.stretch(entry.sentence.utterance.start, entry.words.start)
    if (entry.has_subject and Cue.CORRECTION not in entry.before) or not has_correction(so_far):
        return None
    stated = min(entry.readings, key=lambda reading: abs(reading - wrong.stated))
    return replace(wrong, result=entry, stated=stated) if wrong.stated / 2 < stated < wrong.stated * 2 else None


def _unverifiable(entry: Entry, claim: Claim, ledger: Ledger) -> Computation | None:
    if not entry.may_be_money or entry.stray or (entry.measure is Measure.BARE and entry.amount < _SMALLEST_BARE_TOTAL):
        return None
    known = tuple(term for term in ledger.open if term.sentence is entry.sentence and not term.is_result)
    half_spoken = any(
        term.is_rate or term.measure is Measure.PERCENT or term.link in OPERATORS or (entry.per and term.may_be_money)
        for term in known
    )
    is_adjusted = Cue.APPLYING in entry.before and entry.sentence.cue("arithmetic.unspoken") is not None
    if entry.announced or (claim is Claim.DRAWN and (half_spoken or is_adjusted) and Cue.THEREFORE in entry.before):
        return Computation(entry, Outcome.UNVERIFIABLE, entry.amount, known=known, reason=Reason.FACTORS_MISSING)
    return None
