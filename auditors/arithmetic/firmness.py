"""How far a result may lie from a sum and still be that sum, done wrong.

The less the agent spelled a sum out, the closer the result must be: a figure far from a guessed sum is about
something else.
"""

from collections.abc import Sequence
from decimal import Decimal
from enum import Enum

from auditors.arithmetic.claims import Claim
from auditors.arithmetic.entry import OPERATORS, SIGNED, Cue, Entry, Link, Measure
from auditors.arithmetic.matching import Trial, is_slip
from auditors.arithmetic.objections import is_objectionable
from auditors.arithmetic.sums import Op, Reading, entries_of, is_formula, operations_of
from auditors.arithmetic.uses import NATURAL
from auditors.arithmetic.vocabulary import listed_keys

_MOST_UTTERANCES_BACK = 4
_LEAD = 8
_MOST_PLAIN_FACTORS = 3
_BORROWED_DISTANCE = Decimal("0.11")


class Reach(Enum):
    """The greatest `Trial.distance`."""

    NEVER = Decimal(0)
    SLIP = Decimal("0.2")
    """And only by one digit, or two swapped."""
    CLOSE = Decimal("0.15")
    NEARBY = Decimal("0.25")
    SAME_BREATH = Decimal("0.4")
    ANY = Decimal("0.96")
    """Short of a figure so far off that it must be in another unit."""

    def admits(self, trial: Trial) -> bool:
        return bool(trial.computed) and trial.distance < self.value and (self is not Reach.SLIP or is_slip(trial))


def reach(reading: Reading, trial: Trial, terms: Sequence[Entry], result: Entry, claim: Claim) -> Reach | None:
    """For a complete reading that strains the words little. None if the trial makes no case against the result."""
    factors = sorted(entries_of(reading.sum), key=lambda factor: factor.words.start)
    operations = operations_of(reading.sum)
    limit = _limit(reading, factors, operations, terms, result, claim)
    if limit is not Reach.NEVER and trial.computed and _is_unmistakable(reading, factors, operations, result, claim):
        limit = Reach.ANY
    elif not limit.admits(trial) or _is_too_far(trial, factors, result, claim):
        return None
    return None if is_objectionable(factors, operations, terms, result) else limit


def _is_unmistakable(
    reading: Reading, factors: Sequence[Entry], operations: set[Op], result: Entry, claim: Claim
) -> bool:
    """Whether the turn holds the sum, its result and no other number. The result is then wrong however far off."""
    is_concluded = claim >= Claim.DRAWN or (result.directly_predicated and result.link is Link.NONE)
    has_units = result.measure is Measure.MONEY and all(factor.measure is not Measure.BARE for factor in factors)
    is_plain = reading.strain == NATURAL and len(factors) <= _MOST_PLAIN_FACTORS and (has_units or is_formula(factors))
    if not (is_concluded and is_plain) or result.per or _is_off_topic(factors, result):
        return False
    is_set_out = _in_its_sentence(factors, result) or operations != {Op.PLUS}
    is_certain = all(Cue.ASIDE not in factor.cues for factor in factors)
    return is_set_out and is_certain and _fills_its_turn(factors, result)


def _fills_its_turn(factors: Sequence[Entry], result: Entry) -> bool:
    """An earlier total may be among the factors, if the turn says that it is being added to or taken from."""
    own = [factor for factor in factors if factor.utterance == result.utterance]
    is_applied = all(factor.link in OPERATORS or Cue.APPLYING in factor.before for factor in own)
    if not all(factor in own or (factor.is_result and is_applied) for factor in factors):
        return False
    spoken = result.words.speech.stretch(result.sentence.utterance.start, result.sentence.end).values
    return [value.start for value in spoken] == [entry.words.start for entry in (*own, result)]


def _is_too_far(trial: Trial, factors: Sequence[Entry], result: Entry, claim: Claim) -> bool:
    """A slip is seldom large, so a large gap more often means that the words were misread."""
    if trial.distance >= Reach.SAME_BREATH.value:
        is_dictated = (
            all(factor.link is not Link.NONE for factor in factors[1:]) and not result.topic and not result.per
        )
        return not (is_formula(factors) or (is_dictated and result.may_be_money))
    is_borrowed = any(factor.utterance != result.utterance and not factor.is_result for factor in factors)
    return claim is Claim.IMPLIED and is_borrowed and trial.distance >= _BORROWED_DISTANCE


def _limit(
    reading: Reading, factors: Sequence[Entry], operations: set[Op], terms: Sequence[Entry], result: Entry, claim: Claim
) -> Reach:
    if factors[0].words.start > result.words.start:
        return _breakdown_reach(factors, result)
    if claim is Claim.UNMARKED:
        return _lump_sum_reach(factors, result)
    is_a_unit_price = claim is Claim.IMPLIED and result.per and Op.OVER in operations
    is_unshared = is_a_unit_price and all(Cue.SHARED not in factor.cues for factor in factors)
    if is_unshared and (factors[0].sentence is not result.sentence or factors[-1].link is Link.AND):
        return Reach.NEVER
    ends_a_list = claim is Claim.IMPLIED and result.link is Link.AND and operations == {Op.PLUS}
    if (ends_a_list and not is_formula(factors)) or _is_a_separate_matter(factors, operations, terms, result):
        return Reach.NEVER
    off_topic = (claim < Claim.ANNOUNCED or result.measure is Measure.BARE) and _is_off_topic(terms, result)
    if reading.strain == NATURAL and _is_joined(factors, operations):
        return _joined_reach(factors, operations, result, claim, off_topic)
    if _in_its_sentence(factors, result):
        return _listed_reach(reading, result, claim, off_topic)
    return _guessed_reach(reading, factors, result, claim, off_topic)


def _is_a_separate_matter(factors: Sequence[Entry], operations: set[Op], terms: Sequence[Entry], result: Entry) -> bool:
    """A new sentence about a new thing, which has only a word such as "extra" or "remaining" to make it a result."""
    is_a_mere_list = operations <= {Op.PLUS, Op.MINUS} and not is_formula(factors)
    if result.announced or not is_a_mere_list or factors[-1].sentence is result.sentence:
        return False
    is_a_balance = Op.MINUS in operations and any(factor.is_result for factor in factors)
    if _gathers(result) or (is_a_balance and Cue.REMAINDER in result.cues and Cue.SETTLED in factors[-1].cues):
        return False
    is_new = result.has_subject and _names_something_new(terms, result)
    if Cue.THEREFORE in result.cues:
        return is_new and result.sentence.cue("arithmetic.supposing") is not None
    if Cue.EXTRA in result.before and Cue.REMAINDER not in result.cues:
        return not any(Cue.SETTLED in term.cues or term.is_result or term.topic & result.topic for term in factors)
    return is_new and result.topic.isdisjoint(listed_keys("cards"))


def _lump_sum_reach(factors: Sequence[Entry], result: Entry) -> Reach:
    """For a price for each, how many there are, and then an amount with no cue."""
    is_lump_sum = result.measure is Measure.MONEY and not result.per and not result.leads_on
    is_separate = Cue.SURCHARGE in result.cues or result.topic & listed_keys("separate_sums") or result.link is Link.AND
    if not is_lump_sum or is_separate or len(factors) != 2:
        return Reach.NEVER
    first, second = factors
    is_rate = first.per & second.nouns or second.per & first.nouns
    if result.predicated:
        return Reach.SLIP if is_rate else Reach.NEVER
    return Reach.CLOSE if is_rate or second.link is Link.AT else Reach.NEVER


def _in_its_sentence(factors: Sequence[Entry], result: Entry) -> bool:
    here = all(factor.sentence is result.sentence or factor.is_result for factor in factors)
    return here and factors[-1].sentence is result.sentence


def _breakdown_reach(factors: Sequence[Entry], result: Entry) -> Reach:
    first = factors[0]
    between = result.words.speech.stretch(result.words.end, first.words.start)
    if Cue.INCLUDING in first.before or Cue.INCLUDING in result.after:
        return Reach.SLIP
    if between.cue("arithmetic.breakdown") or (result.announced and first.sentence is factors[-1].sentence):
        return Reach.SAME_BREATH
    return Reach.NEARBY if first.sentence is factors[-1].sentence else Reach.SLIP


def _joined_reach(factors: Sequence[Entry], operations: set[Op], result: Entry, claim: Claim, off_topic: bool) -> Reach:
    """For a sum whose operations the words give."""
    if _in_its_sentence(factors, result):
        is_whole = all(factor.sentence is result.sentence for factor in factors)
        is_concluded = claim >= Claim.DRAWN and factors[-1].words.start < result.words.start
        is_scaled = is_concluded and not off_topic and not operations <= {Op.PLUS, Op.MINUS}
        if is_whole and (is_scaled or is_formula(factors)):
            return Reach.ANY
        return Reach.NEARBY if off_topic and (result.has_subject or claim < Claim.DRAWN) else Reach.SAME_BREATH
    if off_topic:
        is_worked = operations != {Op.PLUS} or is_formula(factors)
        return Reach.NEARBY if is_worked and factors[-1].utterance == result.utterance else Reach.CLOSE
    return Reach.NEARBY if claim is Claim.IMPLIED else Reach.SAME_BREATH


def _listed_reach(reading: Reading, result: Entry, claim: Claim, off_topic: bool) -> Reach:
    """For amounts that merely share the result's sentence."""
    if claim is Claim.IMPLIED:
        return Reach.NEARBY if result.directly_predicated and not off_topic else Reach.NEVER
    return Reach.SAME_BREATH if reading.strain == NATURAL and not off_topic else Reach.NEARBY


def _guessed_reach(reading: Reading, factors: Sequence[Entry], result: Entry, claim: Claim, off_topic: bool) -> Reach:
    """For amounts from other sentences, with nothing to say how they combine."""
    is_a_gap = Op.MINUS in operations_of(reading.sum)
    if claim is Claim.IMPLIED or (Cue.EXTRA in result.cues and not is_a_gap):
        return Reach.NEVER
    fresh = [factor for factor in factors if not factor.is_result]
    if all(factor.utterance == result.utterance for factor in (*fresh, factors[-1])):
        if is_a_gap and len(factors) > 3:
            return Reach.SLIP
        if off_topic:
            return Reach.NEVER if result.has_subject else Reach.CLOSE
        return Reach.NEARBY
    is_recent = result.utterance - factors[-1].utterance <= _MOST_UTTERANCES_BACK
    if off_topic or not is_recent or (Cue.REMAINDER in result.cues and result.has_subject and not is_a_gap):
        return Reach.NEVER
    if is_a_gap:
        if len(factors) != 2 or result.cues.isdisjoint((Cue.REMAINDER, Cue.DEDUCTION)) or result.announced:
            return Reach.NEVER
        if factors[0].sentence is factors[1].sentence:
            return Reach.NEARBY
        return Reach.SLIP if factors[1].is_result and Cue.THEREFORE in result.cues else Reach.NEVER
    are_items = all(factor.topic or factor.nouns for factor in fresh)
    are_distinct = len({factor.topic | factor.nouns for factor in fresh}) == len(fresh)
    return Reach.CLOSE if are_items and are_distinct and reading.strain == NATURAL else Reach.SLIP


def _is_joined(factors: Sequence[Entry], operations: set[Op]) -> bool:
    """Whether the words say how the factors combine, as a mere list of prices does not."""
    scaled = Op.TIMES in operations or Op.OVER in operations
    unmarked = [
        factor
        for factor in factors
        if factor.link not in OPERATORS
        and factor.cues.isdisjoint(SIGNED | {Cue.PLUS})
        and factor.measure is not Measure.PERCENT
        and not (scaled and (factor.measure is Measure.COUNT or factor.leads_on))
    ]
    return len(unmarked) <= 1 or (scaled and len({factor.utterance for factor in unmarked}) == 1)


def _is_off_topic(terms: Sequence[Entry], result: Entry) -> bool:
    """Whether the result is said to be for something that its factors never mention."""
    wants_gap = Cue.REMAINDER in result.cues or (Cue.EXTRA in result.cues and any(term.is_result for term in terms))
    if wants_gap and terms[-1].utterance == result.utterance:
        return False
    return _names_something_new(terms, result) and not _gathers(result)


def _gathers(result: Entry) -> bool:
    """Reads "together, the disputed amount is"."""
    lead = result.words.speech.words[max(result.sentence.start, result.words.start - _LEAD) : result.words.start]
    return "together" in lead


def _names_something_new(terms: Sequence[Entry], result: Entry) -> bool:
    topic = result.topic - listed_keys("gap_words")
    return bool(topic) and all(topic.isdisjoint(term.topic | term.nouns | term.per) for term in terms)
