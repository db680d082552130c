"""Whether some amounts have anything to do with a result. A long call holds many that come near it by chance."""

from collections.abc import Sequence

from auditors.arithmetic.entry import Cue, Entry, Measure
from auditors.arithmetic.sums import Op, is_formula
from auditors.arithmetic.vocabulary import listed_groups, listed_keys


def is_unrelated(factors: Sequence[Entry], operations: set[Op], terms: Sequence[Entry], result: Entry) -> bool:
    """Whether the words tie the factors to something other than the result."""
    is_a_comparison = Op.MINUS in operations and not result.cues.isdisjoint((Cue.REMAINDER, Cue.EXTRA))
    return (
        (not is_a_comparison and _mixes_rivals(factors, result))
        or (operations == {Op.PLUS} and any(factor.is_limit for factor in factors))
        or any(factor.is_vague for factor in factors)
        or _takes_a_price_for_its_rise(factors, result)
        or _applies_something_unspoken(factors, terms, result)
        or _is_about_something_else(factors, operations, result)
    )


def _mixes_rivals(factors: Sequence[Entry], result: Entry) -> bool:
    """Whether it takes the morning's price for the evening's, or adds two that were offered as a choice."""
    elsewhere = [factor for factor in factors if factor.sentence is not result.sentence]
    for rivals in listed_groups("rivals") if elsewhere else ():
        named = [factor.topic & rivals for factor in elsewhere]
        if (wanted := result.topic & rivals) and any(names and names.isdisjoint(wanted) for names in named):
            return True
        if factors[-1].utterance != result.utterance and len(set(filter(None, named))) > 1:
            return True
    return False


def _takes_a_price_for_its_rise(factors: Sequence[Entry], result: Entry) -> bool:
    """The extra to pay for a new fare depends on the old one."""
    if Cue.EXTRA not in result.cues:
        return False
    prices = [factor for factor in factors if factor.may_be_money and Cue.SURCHARGE not in factor.cues]
    if len(prices) != 1 or Cue.REMAINDER in prices[0].cues:
        return False
    return result.words.speech.cue_over("arithmetic.new_price", prices[0].words.start - 1) is not None


def _applies_something_unspoken(factors: Sequence[Entry], terms: Sequence[Entry], result: Entry) -> bool:
    """Reads "with your member savings, the total is $250", where no amount was for any such thing."""
    if not result.opens_sentence or result.before.isdisjoint((Cue.APPLYING, Cue.INCLUDING)):
        return False
    if factors[-1].words.start > result.words.start or any(factor.measure is Measure.PERCENT for factor in factors):
        return False
    if any(
        cue in result.before and all(cue not in term.cues for term in terms) for cue in (Cue.SETTLED, Cue.DEDUCTION)
    ):
        return True
    return result.has_subject and all(result.topic.isdisjoint(term.topic | term.nouns | term.per) for term in terms)


def _is_about_something_else(factors: Sequence[Entry], operations: set[Op], result: Entry) -> bool:
    """For amounts from earlier sentences: new prices make no old total, and means of payment make no price."""
    if factors[-1].sentence is result.sentence or is_formula(factors):
        return False
    if result.sentence.cue("arithmetic.another_offer"):
        return True
    if operations != {Op.PLUS} or Cue.REMAINDER in result.cues:
        return False
    if not result.has_subject or any(result.topic & factor.topic for factor in factors):
        return False
    if not result.topic.isdisjoint(listed_keys("former")):
        return all(Cue.SETTLED not in factor.cues for factor in factors)
    is_a_price = Cue.SETTLED not in result.cues and factors[-1].utterance != result.utterance
    return is_a_price and all(Cue.SETTLED in factor.cues for factor in factors)
