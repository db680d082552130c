"""Reasons not to hold a sum against a result, however close the two figures are."""

from collections.abc import Sequence

from auditors.arithmetic.entry import ANY_THING, OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.relevance import is_unrelated
from auditors.arithmetic.sums import Op, is_formula
from auditors.arithmetic.units import DOZEN, conversion
from auditors.arithmetic.vocabulary import listed, topic_of, word_at
from auditors.language import Stretch
from auditors.language.tokens import NO_PAUSE

_UNSPOKEN_BEFORE, _UNSPOKEN_AFTER = 40, 8


def is_objectionable(factors: Sequence[Entry], operations: set[Op], terms: Sequence[Entry], result: Entry) -> bool:
    """`factors` are those of the `terms` that the sum uses, in call order."""
    is_a_comparison = Cue.REMAINDER in result.cues and operations == {Op.MINUS}
    return (
        _rests_on_strays(factors, result)
        or _is_a_quantity(factors, result)
        or _is_added_to(factors[0])
        or _mixes_units(factors, operations, result)
        or (_mixes_options(factors, result) and not is_a_comparison)
        or is_unrelated(factors, operations, terms, result)
        or _is_one_of_several_refunds(factors, result)
        or _counts_twice(factors, result)
        or (Op.PLUS in operations and _adds_what_was_removed(factors))
        or _is_no_saving(factors, operations, result)
        or (operations == {Op.PLUS} and _lacks_a_head_count(factors, result))
        or has_special_terms(factors, result)
        or _has_unspoken_factor(factors, terms, result)
    )


def _rests_on_strays(factors: Sequence[Entry], result: Entry) -> bool:
    asides = (factor for factor in factors if Cue.ASIDE in factor.before and factor.measure is Measure.BARE)
    is_discounted = any(factor.measure is Measure.PERCENT and Cue.DEDUCTION in factor.cues for factor in factors)
    if any(
        not (aside.leads_on or _is_what_was_paid(aside) or (is_discounted and aside.predicated)) for aside in asides
    ):
        return True
    if len(factors) == 2 and any(_is_idle_one(factor, result) for factor in factors):
        return True
    if any(factor.measure is Measure.MONEY for factor in factors) and any(
        _is_loose(factor, result) for factor in factors
    ):
        return True
    are_unjoined = all(factor.measure is Measure.BARE and factor.link in (Link.NONE, Link.AND) for factor in factors)
    if are_unjoined and result.measure is Measure.MONEY and not result.cues:
        return True
    if not any(factor.stray for factor in factors) or any(factor.is_rate for factor in factors):
        return False
    is_drawn = Cue.THEREFORE in result.cues or Cue.REMAINDER in result.cues
    return not is_drawn or result.measure is Measure.MONEY or factors[0].sentence is not result.sentence


def _is_a_quantity(factors: Sequence[Entry], result: Entry) -> bool:
    """The 12 of "your existing 12, at $20 a seat" and of "$4 a mile, so twelve miles is $48" is still to be priced."""
    if result.announced or result.measure is Measure.MONEY:
        return False
    later = result.words.speech.stretch(result.words.end, result.sentence.end)
    is_rated = any(factor.measure is Measure.MONEY and factor.per & result.nouns for factor in factors)
    is_priced_next = result.leads_on and word_at(result.sentence, result.words.end) in listed("at")
    return is_priced_next or (is_rated and bool(later.values))


def _is_added_to(first: Entry) -> bool:
    """Reads "adding 3 seats to your existing 12", of which a sum that starts at the 12 has only a part."""
    lead = first.words.speech.stretch(first.sentence.start, first.words.start)
    is_former = word_at(first.sentence, first.words.start - 1) in listed("former")
    return is_former and bool(lead.values) and lead.cue("arithmetic.plus") is not None


def _is_what_was_paid(factor: Entry) -> bool:
    return factor.words.speech.cue_at("arithmetic.paid", factor.words.end) is not None


def _is_idle_one(factor: Entry, result: Entry) -> bool:
    return factor.amount == 1 and factor.measure is not Measure.PERCENT and factor.sentence is not result.sentence


def _is_loose(factor: Entry, result: Entry) -> bool:
    """A number with no unit, in another sentence, that nothing makes a price."""
    is_priced = (
        factor.predicated or factor.is_rate or factor.is_result or factor.leads_on or factor.link is not Link.NONE
    ) or _is_what_was_paid(factor)
    return factor.measure is Measure.BARE and factor.sentence is not result.sentence and not is_priced


def _mixes_units(factors: Sequence[Entry], operations: set[Op], result: Entry) -> bool:
    currencies = {entry.unit for entry in (*factors, result) if entry.measure is Measure.MONEY and entry.unit}
    if len(currencies) > 1 and Op.TIMES not in operations:
        return True
    if Op.OVER in operations and len(factors) == 2 and factors[0].per:
        # A monthly price, divided by months or by another such price, is neither.
        units = [entry.per | entry.nouns for entry in (factors[1], result)]
        if all(not factors[0].per.isdisjoint(unit) for unit in units):
            return True
    if result.measure is Measure.COUNT and currencies and Op.OVER not in operations and not is_formula(factors):
        return not result.announced and not any(factor.per and factor.measure is Measure.COUNT for factor in factors)
    if result.measure is Measure.BARE and Op.OVER in operations and Cue.THEREFORE not in result.cues:
        return not result.announced and not result.per and not is_formula(factors)
    if result.measure is not Measure.COUNT or result.announced or not result.nouns:
        return False
    if any(factor.link in OPERATORS or DOZEN in factor.nouns for factor in factors) or not any(
        factor.nouns for factor in factors
    ):
        return False
    return not any(
        not result.nouns.isdisjoint(factor.nouns | factor.per | factor.topic) or conversion(factor.nouns, result.nouns)
        for factor in factors
    )


def _mixes_options(factors: Sequence[Entry], result: Entry) -> bool:
    """Whether it adds one option's figures to another's. Only a fee or a rate can serve them all."""
    if result.topic and any(factor.announced and factor.topic == result.topic for factor in factors[1:]):
        return True
    if Cue.EXTRA in result.after and result.has_subject and any(Cue.EXTRA in factor.after for factor in factors):
        return True
    speech = result.words.speech
    if all(factor.announced for factor in factors) and (result.has_subject or Cue.TOTAL in result.after):
        lead = speech.stretch(max(result.sentence.start, factors[-1].words.end), result.words.end + 2)
        names_each = all(_own_topic(factor, factors) & result.topic for factor in factors)
        if not (names_each or lead.cue("arithmetic.combined") or is_formula(factors) or Cue.THEREFORE in result.cues):
            return True
    if Cue.PLUS in factors[-1].before:
        return False
    # The "or" of "$30 each, or $60 for both" offers no choice.
    last = factors[-1].words.start - factors[-1].is_result
    return any(
        factor.may_be_money
        and (factor.is_result or not (factor.is_rate or Cue.SURCHARGE in factor.cues))
        and speech.stretch(factor.words.end, last).cue("arithmetic.alternative")
        for factor in factors[:-1]
    )


def _own_topic(factor: Entry, factors: Sequence[Entry]) -> frozenset[str]:
    return factor.topic.difference(*(other.topic for other in factors if other is not factor))


def _is_one_of_several_refunds(factors: Sequence[Entry], result: Entry) -> bool:
    """A third line that reads like the two before it is not their difference."""
    is_parallel = all(
        Cue.REMAINDER in factor.cues and (factor.topic == result.topic or factor.topic & result.topic)
        for factor in factors
    )
    return is_parallel and not result.announced and Cue.THEREFORE not in result.cues


def _counts_twice(factors: Sequence[Entry], result: Entry) -> bool:
    """A fee that was spoken before a total is presumably in it, unless the agent now names it again."""
    totals = [factor for factor in factors if factor.announced]
    return bool(totals) and any(
        Cue.SURCHARGE in factor.cues and not factor.is_result and factor.topic.isdisjoint(result.topic)
        for factor in factors
        if factor.words.start < totals[-1].words.start
    )


def _adds_what_was_removed(factors: Sequence[Entry]) -> bool:
    """Reads "with one pass removed", after a total."""
    removed = (factor for factor in factors if factor.measure is Measure.COUNT and Cue.APPLYING in factor.before)
    return any(Cue.SETTLED in factor.cues for factor in removed) and any(factor.is_result for factor in factors)


def _is_no_saving(factors: Sequence[Entry], operations: set[Op], result: Entry) -> bool:
    """A saving is no mere sum of the prices in another turn."""
    is_saving = Cue.REMAINDER in result.cues and Cue.DEDUCTION in result.cues
    return is_saving and operations == {Op.PLUS} and factors[-1].utterance != result.utterance


def _lacks_a_head_count(factors: Sequence[Entry], result: Entry) -> bool:
    """Reads "it's $40 for adults and $25 for children, so $105", with no word of how many."""
    if result.per or is_formula(factors):
        return False
    return any(_is_for_a_class(factor) or ANY_THING in factor.per for factor in factors if not factor.is_result)


def _is_for_a_class(price: Entry) -> bool:
    sentence, start, end = price.sentence, price.words.start, price.words.end
    if word_at(sentence, end) == "for":
        return word_at(sentence, end + 1) in listed("classes")
    is_counted = bool(sentence.speech.stretch(max(sentence.start, start - 3), start).values)
    is_a_party = is_counted or word_at(sentence, start - 3) in listed("definite")
    return word_at(sentence, start - 2) in listed("classes") and not is_a_party


def has_special_terms(factors: Sequence[Entry], result: Entry) -> bool:
    first = next((factor for factor in factors if not factor.is_result), result)
    start = min(result.words.start, max(first.sentence.start, result.words.start - _UNSPOKEN_BEFORE))
    end = min(result.sentence.end, result.words.end + _UNSPOKEN_AFTER)
    if is_formula(factors):
        return False
    words = result.words.speech.stretch(start, end)
    is_counted = any(factor.measure is Measure.COUNT and Cue.DEDUCTION in factor.after for factor in factors)
    free = (word_at(first.sentence, cue.start - 1) for cue in words.cues("arithmetic.partly_free"))
    is_partly_free = not is_counted and not listed("adjustments").issuperset(free)
    return is_partly_free or words.cue("arithmetic.special_terms") is not None


def _describes(mention: Stretch, factor: Entry) -> bool:
    """Reads "$45 after insurance"."""
    return mention.start == factor.words.end and mention.speech.pauses[mention.start - 1] == NO_PAUSE


def _has_unspoken_factor(factors: Sequence[Entry], terms: Sequence[Entry], result: Entry) -> bool:
    """Whether the agent brings in something that it gave no figure for: "with tax, that's $390"."""
    start = min(result.words.start, max(factors[0].words.start, result.words.start - _UNSPOKEN_BEFORE))
    end = min(result.sentence.end, result.words.end + _UNSPOKEN_AFTER)
    has_percentage = any(factor.measure is Measure.PERCENT for factor in factors)
    for mention in result.words.speech.stretch(start, end).cues("arithmetic.unspoken"):
        words = mention.words
        is_what_it_is_for = mention.start > result.words.start and words[0] == "and"
        if is_what_it_is_for or not listed("none").isdisjoint(words):
            continue
        if words[0] in listed("allowing") and any(_describes(mention, factor) for factor in factors):
            continue
        if has_percentage and not listed("percentages").isdisjoint(words):
            continue
        # A fare is no fare difference.
        named = topic_of(words[-1:] if words[-1] in listed("gap_words") else words)
        if all(named.isdisjoint(term.topic | term.nouns) for term in terms):
            return True
    return False
