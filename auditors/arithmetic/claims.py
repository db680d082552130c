"""How firmly an amount is offered as a result."""

from enum import IntEnum

from auditors.arithmetic.entry import OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.enums import quick
from auditors.arithmetic.vocabulary import carries_topic, listed, word_at
from auditors.language import Kind
from auditors.language.tokens import COMMA, NO_PAUSE

_THING_REACH = 4
_SUBJECT_REACH = 9


@quick
class Claim(IntEnum):
    NONE = 0
    """A factor or a side remark, by its wording."""
    UNMARKED = 1
    """It names a thing of its own, as in "delivery is $12"."""
    IMPLIED = 2
    """It names nothing new, as in "it pays $1,500"."""
    DRAWN = 3
    """It comes after "so" or "that leaves"."""
    ANNOUNCED = 4
    """The agent calls it a total."""


def claim_of(entry: Entry) -> Claim:
    if entry.link in OPERATORS or entry.link is Link.AT or entry.is_limit or entry.is_vague:
        return Claim.NONE
    if entry.measure is Measure.COUNT and _is_what_is_priced(entry):
        return Claim.NONE
    if entry.announced:
        return Claim.ANNOUNCED
    if Cue.TOTAL in entry.before or _is_a_base(entry) or (Cue.ASIDE in entry.before and entry.topic):
        return Claim.NONE
    if Cue.ASIDE in entry.before or (entry.leads_on and (entry.opens_sentence or not entry.may_be_money)):
        return Claim.UNMARKED
    if _is_drawn(entry):
        return _claim_for_a_thing(entry) if _describes_a_thing(entry) else Claim.DRAWN
    if entry.stray or (entry.measure is Measure.BARE and entry.topic and not entry.predicated):
        return Claim.NONE
    return Claim.IMPLIED if _is_implied(entry) else Claim.UNMARKED


def _is_what_is_priced(entry: Entry) -> bool:
    """Reads "for all three" and "so three hours is $210"."""
    before, after = word_at(entry.sentence, entry.words.start - 1), word_at(entry.sentence, entry.words.end)
    if before in listed("before_quantity") or (before == "so" and _is_subject_of_a_price(entry)):
        return True
    if after not in listed("clause_verbs"):
        return False
    return bool(entry.words.speech.stretch(entry.words.end, min(entry.sentence.end, entry.words.end + 4)).values)


def _is_subject_of_a_price(entry: Entry) -> bool:
    """Reads "so twelve rooms for two nights would be $3,960"."""
    speech, end = entry.words.speech, entry.words.end
    if word_at(entry.sentence, end) not in ("for", "and"):
        return False
    values = speech.stretch(end, min(entry.sentence.end, end + _SUBJECT_REACH)).values
    price = next((value for value in values if value.kind is Kind.MONEY), None)
    return price is not None and COMMA not in speech.pauses[end - 1 : price.start]


def _is_a_base(entry: Entry) -> bool:
    """Reads "so on a $600 bill" and "20% off $600"."""
    sentence, start = entry.sentence, entry.words.start
    if word_at(sentence, start - 1) in ("off", "of") and word_at(sentence, start - 2) in ("%", "percent", "cent"):
        return True
    return word_at(sentence, start - 1) in listed("determiners") and word_at(sentence, start - 2) in listed(
        "before_base"
    )


def _describes_a_thing(entry: Entry) -> bool:
    """Reads "a $50 voucher", but not "a $50 refund"."""
    sentence, words = entry.sentence, entry.words
    if entry.measure is not Measure.MONEY or word_at(sentence, words.start - 1) not in listed("determiners"):
        return False
    nouns = word_at(sentence, words.end), word_at(sentence, words.end + 1)
    is_noun = carries_topic(nouns[0]) and words.speech.pauses[words.end - 1] == NO_PAUSE
    return is_noun and listed("outcomes").isdisjoint(nouns)


def _claim_for_a_thing(entry: Entry) -> Claim:
    """The "so" of "so the $50 voucher has expired" is about the voucher, and not about its price."""
    start = entry.words.start
    lead = entry.words.speech.words[max(entry.sentence.start, start - _THING_REACH) : start]
    if lead[-1] in listed("definite") or not listed("additive").isdisjoint(lead):
        return Claim.UNMARKED
    return Claim.DRAWN if entry.words.speech.cue_over("arithmetic.therefore", start - 2) else Claim.IMPLIED


def _is_drawn(entry: Entry) -> bool:
    if Cue.THEREFORE in entry.cues or Cue.REMAINDER in entry.cues:
        return True
    is_one_more_item = entry.has_subject or (entry.topic and Cue.SURCHARGE in entry.after)
    return Cue.EXTRA in entry.cues and entry.measure is Measure.MONEY and not is_one_more_item


def _is_implied(entry: Entry) -> bool:
    if entry.directly_predicated and entry.link is Link.NONE and entry.before <= {Cue.ABOUT}:
        return True
    if not entry.may_be_money or entry.topic or Cue.SETTLED in entry.before:
        return False
    if entry.predicated:
        return True
    # "Price: $12" is a line of a list, and "$4 and $7" the end of one.
    is_listed = (
        entry.opens_sentence
        and entry.words.start > entry.sentence.utterance.start
        and entry.words.speech.pauses[entry.words.start - 1] != NO_PAUSE
    )
    return not is_listed and entry.link is not Link.AND
