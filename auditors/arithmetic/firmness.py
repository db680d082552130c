"""How firmly an amount is offered as a result, and how far from a sum it may lie and still be meant as that sum."""

from collections.abc import Sequence
from decimal import Decimal
from enum import IntEnum

from auditors.arithmetic.bills import Reading
from auditors.arithmetic.entry import OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.sums import Op, entries_of, operations_of
from auditors.arithmetic.units import conversion, key_of
from auditors.arithmetic.uses import LIKELY, NATURAL

ANY_DISTANCE = Decimal(1)
_SAME_BREATH = Decimal("0.4")
_NEARBY = Decimal("0.25")
_CLOSE = Decimal("0.12")
_NEVER = Decimal(0)


class Claim(IntEnum):
    NONE = 0
    """A factor by its wording."""
    UNMARKED = 1
    """It names a thing of its own: "delivery is $12"."""
    IMPLIED = 2
    """It names nothing new: "it pays $1,500"."""
    DRAWN = 3
    """"So $360", "that leaves $250"."""
    ANNOUNCED = 4
    """"Your total is $360"."""


def claim_of(entry: Entry) -> Claim:
    if entry.link in OPERATORS or entry.link is Link.AT:
        return Claim.NONE
    if entry.announced:
        return Claim.ANNOUNCED
    if Cue.ASIDE in entry.before and entry.topic:
        return Claim.NONE
    if Cue.ASIDE in entry.before or (entry.leads_on and (entry.opens_sentence or not entry.may_be_money)):
        return Claim.UNMARKED
    if Cue.THEREFORE in entry.cues or not entry.cues.isdisjoint((Cue.REMAINDER, Cue.TOTAL)):
        return Claim.DRAWN
    is_a_fee = entry.has_subject or (entry.topic and Cue.SURCHARGE in entry.after)
    if Cue.EXTRA in entry.cues and entry.measure is Measure.MONEY and not is_a_fee:
        return Claim.DRAWN
    follows_at_once = not entry.opens_sentence and entry.link is Link.NONE and not entry.before - {Cue.ABOUT}
    if entry.stray or (entry.measure is Measure.BARE and entry.topic and not entry.predicated):
        return Claim.NONE
    if entry.measure is Measure.PERCENT and not entry.directly_predicated:
        return Claim.UNMARKED
    is_paired = entry.link is Link.AND and not entry.predicated
    is_listed = entry.opens_sentence and entry.words.speech.pauses[entry.words.start - 1] == ","
    if (entry.may_be_money and not entry.topic and not is_listed and not is_paired) or (
        follows_at_once and entry.directly_predicated
    ):
        return Claim.IMPLIED
    return Claim.UNMARKED


def reach(reading: Reading, terms: Sequence[Entry], result: Entry, claim: Claim) -> Decimal:
    """The greatest `Trial.distance` at which the result is still this sum, done wrong."""
    factors = sorted(entries_of(reading.sum), key=lambda factor: factor.words.start)
    if reading.strain > LIKELY or not reading.complete or not _fits(factors, result, reading):
        return _NEVER
    if _has_unspoken_factor(terms, factors, result):
        return _NEVER
    if factors[0].words.start > result.words.start:
        return _breakdown_reach(factors[0], result)
    if claim is Claim.UNMARKED:
        return _NEVER
    if result.topic and any(factor.announced and factor.topic == result.topic for factor in factors[1:]):
        # The same total, for another option.
        return _NEVER
    if factors[-1].utterance != result.utterance and not _is_expected(reading, result):
        return _NEVER
    off_topic = (claim < Claim.ANNOUNCED or result.measure is Measure.BARE) and _is_off_topic(terms, result)
    if _is_joined(reading, factors):
        return _joined_reach(factors, result, claim, off_topic)
    return _guessed_reach(reading, factors, result, claim, off_topic)


def _is_expected(reading: Reading, result: Entry) -> bool:
    """A saving or a refund is no mere sum of what was said in another turn."""
    return (
        Cue.REMAINDER not in result.cues or operations_of(reading.sum) != {Op.PLUS} or Cue.DEDUCTION not in result.cues
    )


def _joined_reach(factors: Sequence[Entry], result: Entry, claim: Claim, off_topic: bool) -> Decimal:
    in_sentence = all(factor.sentence is result.sentence or factor.is_result for factor in factors)
    if in_sentence and factors[-1].sentence is result.sentence:
        if _is_formula(factors) or (claim >= Claim.DRAWN and not off_topic):
            return ANY_DISTANCE
        return _NEARBY if off_topic else _SAME_BREATH
    if off_topic:
        return _NEARBY if factors[-1].utterance == result.utterance else _CLOSE
    return _NEARBY if claim is Claim.IMPLIED else _SAME_BREATH


def _guessed_reach(reading: Reading, factors: Sequence[Entry], result: Entry, claim: Claim, off_topic: bool) -> Decimal:
    """For a sum whose operations the agent left unsaid, such as a list of prices and then a total."""
    fresh = [factor for factor in factors if not factor.is_result]
    if all(factor.sentence is result.sentence for factor in fresh) and factors[-1].sentence is result.sentence:
        if claim is Claim.IMPLIED:
            return _NEARBY if result.directly_predicated and not off_topic else _NEVER
        return _SAME_BREATH if reading.strain == NATURAL and not off_topic else _NEARBY
    operations = operations_of(reading.sum)
    is_a_gap = Op.MINUS in operations
    if claim is Claim.IMPLIED or (is_a_gap and len(factors) > 3) or (Cue.EXTRA in result.cues and not is_a_gap):
        return _NEVER
    if all(factor.utterance == result.utterance for factor in fresh) and factors[-1].utterance == result.utterance:
        return (_NEVER if result.has_subject else _CLOSE) if off_topic else _NEARBY
    named = all(factor.topic or factor.nouns for factor in fresh) and result.utterance - factors[-1].utterance <= 4
    return _CLOSE if named and not off_topic and not is_a_gap and reading.strain == NATURAL else _NEVER


def _breakdown_reach(first: Entry, result: Entry) -> Decimal:
    if Cue.INCLUDING in first.before:
        return _NEVER
    return _SAME_BREATH if result.announced or Cue.BREAKDOWN in first.before else _NEARBY


def _is_formula(factors: Sequence[Entry]) -> bool:
    """Every factor after the first comes with its operator: "12 plus 15 plus 6"."""
    return all(factor.link in OPERATORS for factor in factors[1:])


def _is_joined(reading: Reading, factors: Sequence[Entry]) -> bool:
    """Whether the words say how the factors combine, as a mere list of prices does not."""
    if reading.strain > NATURAL:
        return False
    marks = (Cue.DEDUCTION, Cue.SURCHARGE, Cue.SETTLED, Cue.PLUS)
    scaled = bool(operations_of(reading.sum) & {Op.TIMES, Op.OVER})
    unmarked = [
        factor
        for factor in factors
        if factor.link not in OPERATORS
        and factor.cues.isdisjoint(marks)
        and factor.measure is not Measure.PERCENT
        and not (scaled and (factor.measure is Measure.COUNT or factor.leads_on))
    ]
    return len(unmarked) <= 1 or (all(factor.utterance == factors[-1].utterance for factor in unmarked) and scaled)


def _is_off_topic(terms: Sequence[Entry], result: Entry) -> bool:
    """Whether the result is said to be for something that its factors never mention."""
    wants_gap = Cue.REMAINDER in result.cues or (Cue.EXTRA in result.cues and any(term.is_result for term in terms))
    if not result.topic or (wants_gap and terms[-1].utterance == result.utterance):
        return False
    return all(result.topic.isdisjoint(term.topic | term.nouns | term.per) for term in terms)


def _fits(factors: Sequence[Entry], result: Entry, reading: Reading) -> bool:
    """Whether a sum of these factors could be in the result's unit."""
    strays = [factor for factor in factors if factor.stray]
    drawn_from_them = Cue.THEREFORE in result.cues or Cue.REMAINDER in result.cues
    vouched_for = drawn_from_them and result.measure is not Measure.MONEY and factors[0].sentence is result.sentence
    if strays and not vouched_for and not any(factor.is_rate for factor in factors):
        return False
    if any(Cue.ASIDE in factor.before and factor.measure is Measure.BARE and not factor.leads_on for factor in factors):
        return False
    currencies = {entry.unit for entry in (*factors, result) if entry.measure is Measure.MONEY and entry.unit}
    if len(currencies) > 1 and Op.TIMES not in operations_of(reading.sum):
        return False
    if result.measure is not Measure.COUNT or result.announced or not result.nouns:
        return True
    related = any(
        not result.nouns.isdisjoint(factor.nouns | factor.per | factor.topic) or conversion(factor.nouns, result.nouns)
        for factor in factors
    )
    return related or _is_formula(factors) or all(not factor.nouns for factor in factors)


def _has_unspoken_factor(terms: Sequence[Entry], factors: Sequence[Entry], result: Entry) -> bool:
    """Whether the agent brings in something that it gave no figure for: "with tax, that's $390"."""
    speech = result.words.speech
    start = max(min(factor.words.start for factor in factors), result.words.start - 40)
    end = min(result.sentence.end, result.words.end + 8)
    for mention in speech.stretch(min(start, result.words.start), end).cues("arithmetic.unspoken"):
        if mention.start > result.words.start and mention.words[0] == "and":
            continue
        if not {"no", "zero", "free"}.isdisjoint(mention.words):
            continue
        named = {key_of(word) for word in mention.words}
        is_rate = any(factor.measure is Measure.PERCENT for factor in factors) and not named.isdisjoint(_TAXES)
        if not is_rate and all(named.isdisjoint(term.topic | term.nouns) for term in terms):
            return True
    return False


_TAXES = frozenset({"tax", "vat", "gst", "tip", "discount"})
