"""Decides, amount by amount, which are results and whether each follows from the agent's own numbers.

Any plausible reading clears a result. To be called wrong it must also have a natural reading, and the less the agent
spelled that reading out, the closer to it the result must be: a figure far from a guessed sum is about something else.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from auditors.arithmetic.bills import Reading, readings
from auditors.arithmetic.computation import Computation, Outcome, Reason
from auditors.arithmetic.entry import OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.firmness import Claim, claim_of, reach
from auditors.arithmetic.intervals import check_interval
from auditors.arithmetic.ledger import Ledger
from auditors.arithmetic.matching import Trial, agrees, is_fair, is_slip, trials
from auditors.arithmetic.ratios import ratios
from auditors.arithmetic.recall import recalled_sums
from auditors.arithmetic.sums import Op, Step, entries_of, operations_of

_LONGEST_BREAKDOWN = 8
_STRAIN_WEIGHT = Decimal("0.08")
"""How much nearer a more strained reading must be, to be the one shown."""


def find_computations(entries: Sequence[Entry]) -> list[Computation]:
    ledger = Ledger()
    found: dict[Entry, Computation] = {}
    explained: set[Entry] = set()
    for index, entry in enumerate(entries):
        if entry in explained:
            continue
        computation = _check(entry, ledger, entries[index + 1 : index + 2 + _LONGEST_BREAKDOWN])
        if computation is None:
            ledger.note(entry)
            continue
        for factor in computation.factors:
            if factor.words.start > entry.words.start:
                explained.add(factor)
                ledger.recent.append(factor)
            elif _is_a_given(found.get(factor), computation):
                del found[factor]
        found[entry] = computation
        _enter(computation, ledger)
    return list(found.values())


def _is_a_given(earlier: Computation | None, computation: Computation) -> bool:
    """In "the total is $300, you paid $50, so $250", the first total is where the sum starts."""
    return (
        earlier is not None
        and earlier.reason is Reason.FACTORS_MISSING
        and computation.outcome is not Outcome.UNVERIFIABLE
        and earlier.result.utterance == computation.result.utterance
    )


def _enter(computation: Computation, ledger: Ledger) -> None:
    result, node = computation.result, computation.sum
    result.stray = False
    if computation.computed is not None:
        # A later sum may build on what was said or on what is right, so a slip counts once.
        result.readings = tuple(dict.fromkeys([computation.stated, round(computation.computed, 2)]))
    if isinstance(node, Step) and node.op is Op.PERCENT_OF and isinstance(node.left, Entry):
        result.is_part = True
        result.cues |= node.left.cues & {Cue.DEDUCTION, Cue.SETTLED}
    ledger.settle(result, computation.factors if computation.outcome is not Outcome.UNVERIFIABLE else ())
    ledger.last_wrong = computation if computation.outcome is Outcome.INCORRECT else None


def _check(entry: Entry, ledger: Ledger, following: Sequence[Entry]) -> Computation | None:
    if interval := check_interval(entry, ledger.open):
        return interval
    claim = claim_of(entry)
    if claim is Claim.UNMARKED and _prices_a_rate(entry, ledger):
        claim = Claim.IMPLIED
    if claim is Claim.NONE or (entry.leads_on and ledger.has_heard(entry) and not entry.directly_predicated):
        return None
    if retried := _retried(entry, claim, ledger.last_wrong):
        return retried
    search = _Search(entry, claim)
    breakdown = _breakdown(entry, following)
    if breakdown and (correct := search.through(breakdown, ledger)):
        return correct
    is_repeat = ledger.has_heard(entry) or ledger.has_result(entry)
    for scope in _scopes(entry, ledger, following):
        if (not is_repeat or _is_fresh(scope, entry)) and (correct := search.through(scope, ledger)):
            return correct
    if claim is Claim.UNMARKED:
        return search.wrong() if breakdown else None
    if is_repeat:
        return search.wrong(spelled_only=True)
    return search.recall(ledger) or search.wrong() or _unverifiable(entry, claim, ledger)


def _prices_a_rate(entry: Entry, ledger: Ledger) -> bool:
    """Whether it is a lump sum for something that had only a unit price: "dinner is $62 a head … dinner runs $5,580"."""
    is_lump_sum = entry.measure is Measure.MONEY and entry.has_subject and not entry.per and not entry.leads_on
    return is_lump_sum and any(rate.per and entry.topic <= rate.topic for rate in ledger.open)


def _scopes(entry: Entry, ledger: Ledger, following: Sequence[Entry]) -> Iterator[list[Entry]]:
    """The ledger's scopes, each also with a factor that trails the result: "so $48 each, for the two of you"."""
    trailing = [term for term in following[:1] if _trails(term, entry)]
    for scope in ledger.scopes(entry):
        yield scope
        if trailing:
            yield scope + trailing


def _trails(term: Entry, result: Entry) -> bool:
    if term.sentence is not result.sentence or term.words.start - result.words.end > 6 or term.leads_on:
        return False
    if Cue.THEREFORE in term.before or Cue.TOTAL in term.before:
        return False
    is_unit_price = bool(term.per) and not result.per and term.link not in OPERATORS and not term.predicated
    return is_unit_price or term.measure is Measure.PERCENT or (term.measure is Measure.COUNT and result.may_be_money)


def _is_fresh(scope: Sequence[Entry], entry: Entry) -> bool:
    """A figure heard before is a new result only if it comes with factors of its own."""
    return scope[-1].utterance == entry.utterance and not scope[-1].is_result


def _retried(entry: Entry, claim: Claim, wrong: Computation | None) -> Computation | None:
    """Another try at a result that was wrong, with no factors of its own."""
    if wrong is None or wrong.computed is None or claim < Claim.IMPLIED or wrong.stated in entry.readings:
        return None
    for stated in entry.readings:
        if is_fair(stated, wrong.computed, entry):
            return replace(wrong, result=entry, outcome=Outcome.CORRECT, stated=stated)
    utterance = entry.sentence.utterance
    if entry.topic or not entry.words.speech.stretch(utterance.start, entry.words.start).cue("arithmetic.correction"):
        return None
    stated = min(entry.readings, key=lambda reading: abs(reading - wrong.stated))
    return replace(wrong, result=entry, stated=stated) if wrong.stated / 2 < stated < wrong.stated * 2 else None


def _breakdown(entry: Entry, following: Sequence[Entry]) -> list[Entry]:
    """The factors in "$115, made up of a $75 fee and $40 in fare"."""
    if len(following) < 2 or not entry.may_be_money or entry.leads_on:
        return []
    first = following[0]
    if first.utterance != entry.utterance or first.words.start - entry.words.end > 12 or first.announced:
        return []
    terms = [term for term in following if term.sentence is first.sentence]
    if any(map(_is_a_conclusion, terms[1:])) or len(terms) < 2:
        return []
    listed = terms[1].link is not Link.NONE or bool(terms[1].per) or (bool(first.per) and not first.before)
    introduced = Cue.BREAKDOWN in first.before or (
        listed and not first.before.isdisjoint((Cue.THEREFORE, Cue.INCLUDING))
    )
    return terms if introduced or (first.sentence is entry.sentence and (entry.announced or first.leads_on)) else []


def _is_a_conclusion(term: Entry) -> bool:
    return term.announced or Cue.THEREFORE in term.before or (term.directly_predicated and term.link is Link.NONE)


def _unverifiable(entry: Entry, claim: Claim, ledger: Ledger) -> Computation | None:
    if not entry.may_be_money or entry.stray or (entry.measure is Measure.BARE and entry.amount < 10):
        return None
    known = tuple(term for term in ledger.open if term.sentence is entry.sentence and not term.is_result)
    half_spoken = any(term.is_rate or term.measure is Measure.PERCENT or term.link in OPERATORS for term in known)
    if entry.announced or (claim is Claim.DRAWN and half_spoken and Cue.THEREFORE in entry.before):
        return Computation(entry, Outcome.UNVERIFIABLE, entry.amount, known=known, reason=Reason.FACTORS_MISSING)
    return None


class _Search:
    """Looks for a reading that gives the result, and remembers the best case against it."""

    def __init__(self, result: Entry, claim: Claim) -> None:
        self._result = result
        self._claim = claim
        self._against: list[tuple[Decimal, bool, Trial]] = []

    def through(self, terms: list[Entry], ledger: Ledger) -> Computation | None:
        result = self._result
        if len(terms) < 2 and not terms[0].per and Measure.MONEY in (terms[0].measure, result.measure):
            return None
        for reading in self._readings(terms):
            limit = reach(reading, terms, result, self._claim)
            if self._claim is Claim.UNMARKED and not _is_plain(reading):
                continue
            for trial in trials(reading.sum, result):
                if agrees(trial, result):
                    return trial.as_computation(result, Outcome.CORRECT)
                if trial.distance < limit and trial.computed:
                    self._against.append((trial.distance + reading.strain * _STRAIN_WEIGHT, limit >= 1, trial))
        return None

    def _readings(self, terms: list[Entry]) -> Iterator[Reading]:
        yield from readings(terms, self._result)
        yield from ratios(terms, self._result)

    def recall(self, ledger: Ledger) -> Computation | None:
        result = self._result
        if result.measure is not Measure.MONEY or any(spelled for _, spelled, _ in self._against):
            return None
        for node, pointed_to in recalled_sums(result, ledger.recent):
            for trial in trials(node, result):
                if agrees(trial, result):
                    return trial.as_computation(result, Outcome.CORRECT)
                if pointed_to and is_slip(trial):
                    self._against.append((trial.distance + 2 * _STRAIN_WEIGHT, False, trial))
        return None

    def wrong(self, *, spelled_only: bool = False) -> Computation | None:
        cases = [case for case in self._against if case[1] or not spelled_only]
        if not cases:
            return None
        return min(cases, key=lambda case: case[0])[2].as_computation(self._result, Outcome.INCORRECT)


def _is_plain(reading: Reading) -> bool:
    """An amount with no cue is a result only by a sum too particular to be chance."""
    factors = entries_of(reading.sum)
    linked = any(factor.link in OPERATORS or factor.link is Link.AT for factor in factors)
    scaled = not operations_of(reading.sum).isdisjoint((Op.TIMES, Op.PERCENT_OF))
    return (
        reading.strain == 0
        and (linked or scaled)
        and all(factor.amount != 1 and not factor.stray for factor in factors)
    )
