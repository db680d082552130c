"""Works out how an amount is joined to the one before it."""

from collections.abc import Sequence

from auditors.arithmetic.entry import Cue, Entry, Link, Measure
from auditors.arithmetic.surroundings import Place
from auditors.arithmetic.vocabulary import listed, word_at
from auditors.language.tokens import NO_PAUSE

_UNIT_PRICE_REACH = 8
_LONGEST_EQUATION = 8
_DASHES = ("-", "–", "−")
# Each operator, and how many words may lie between it and its amount.
_OPERATORS = {
    Cue.TIMES: (Link.TIMES, 1),
    Cue.DIVIDED: (Link.DIVIDED, 1),
    Cue.PLUS: (Link.PLUS, 6),
    Cue.MINUS: (Link.MINUS, 6),
}


def find_link(entry: Entry, previous: Entry | None, lead: Sequence[str], cues: Sequence[Place]) -> Link:
    if _multiplies_back(entry):
        return Link.TIMES
    if previous and _is_written_minus(previous, entry):
        return Link.MINUS
    if previous and _is_multiplier(previous, entry):
        return Link.TIMES
    if operator := _operator(entry, previous, cues):
        return operator
    if previous and "and" not in lead and _is_unit_price(previous, entry):
        return Link.AT
    return Link.AND if "and" in lead[:1] or "with" in lead[:2] else Link.NONE


def gap_between(previous: Entry, entry: Entry) -> list[str]:
    return entry.words.speech.words[previous.words.end : entry.words.start]


def _operator(entry: Entry, previous: Entry | None, cues: Sequence[Place]) -> Link | None:
    words = entry.words.speech.words
    for start, end, cue in reversed(cues):
        if cue in (Cue.TOTAL, Cue.THEREFORE) or words[start] in listed("leaving"):
            break
        if words[start] in listed("resulting") and (
            Cue.THEREFORE in entry.before or (_has_subject(words[start - 1], previous) and awaits_its_effect(previous))
        ):
            break
        if words[start] in listed("done") and words[start - 1] in listed("copulas"):
            break
        if cue in _OPERATORS and (words[start] != "into" or _is_into_times(previous, entry)):
            link, reach = _OPERATORS[cue]
            gap = words[end : entry.words.start]
            if (
                len(gap) <= reach
                and listed("earlier_amount").isdisjoint(gap if cue is Cue.TIMES else ())
                and listed("new_clause").isdisjoint(gap)
            ):
                return link
    return None


def _is_into_times(previous: Entry | None, entry: Entry) -> bool:
    """Reads "forty into three", but not "split $480 into four payments"."""
    if previous is None or Cue.SHARED in previous.before:
        return False
    return listed("instalments").isdisjoint(entry.words.words)


def _has_subject(word: str, previous: Entry | None) -> bool:
    """Whether the amount before is what does the adding. `word` is the one before the verb."""
    return word in ("that", "which") or (previous is not None and previous.measure is Measure.COUNT)


def awaits_its_effect(previous: Entry | None) -> bool:
    """Whether "adds" gives a result after it: "with three guests, that adds $90", "$15 a day, which adds $75"."""
    if previous is None:
        return False
    return bool(previous.per) or previous.measure in (Measure.COUNT, Measure.PERCENT)


def _multiplies_back(entry: Entry) -> bool:
    """Reads "four times that"."""
    if word_at(entry.sentence, entry.words.end) != "times":
        return False
    next_but_one = word_at(entry.sentence, entry.words.end + 1)
    is_clause = word_at(entry.sentence, entry.words.end + 2) in listed("copulas") and next_but_one != "that"
    return next_but_one in listed("earlier_amount") and not is_clause


def _is_written_minus(previous: Entry, entry: Entry) -> bool:
    """The dash of "$725 - $503 = $222", which is otherwise read as a pause."""
    speech, words = entry.words.speech, entry.words
    if previous.words.end != words.start:
        return False
    if "=" not in speech.words[words.end : min(words.end + _LONGEST_EQUATION, entry.sentence.end)]:
        return False
    between = speech.call.turns[words.turn].text[speech.ends[words.start - 1] : speech.starts[words.start]]
    return between.strip() in _DASHES


def _is_multiplier(previous: Entry, entry: Entry) -> bool:
    """The second number of "12 feet by 15", though not of "a 5 by 10"; or an exchange rate."""
    gap = gap_between(previous, entry)
    if gap == ["by"]:
        is_a_name = word_at(entry.sentence, previous.words.start - 1) in listed("determiners")
        return not is_a_name and {previous.measure, entry.measure} <= {Measure.COUNT, Measure.BARE}
    if previous.measure is not Measure.MONEY or not entry.may_be_money or Cue.TOTAL in entry.before:
        return False
    is_other_currency = entry.measure is Measure.MONEY and entry.unit != previous.unit
    is_a_ratio = entry.measure is Measure.BARE and entry.amount != entry.amount.to_integral_value()
    if gap[-2:] == ["rate", "of"]:
        return is_other_currency or entry.measure is Measure.BARE
    return gap[-1:] == ["at"] and len(gap) <= _UNIT_PRICE_REACH and (is_other_currency or is_a_ratio)


def _is_unit_price(previous: Entry, entry: Entry) -> bool:
    is_a_price = previous.measure is Measure.MONEY or (previous.measure is Measure.BARE and previous.is_rate)
    if is_a_price or Measure.PERCENT in (previous.measure, entry.measure):
        return False
    gap = gap_between(previous, entry)
    if gap == ["of"]:
        return previous.measure is Measure.COUNT
    if not gap:
        return entry.measure is Measure.MONEY and entry.words.speech.pauses[previous.words.end - 1] == NO_PAUSE
    is_drawn = Cue.TOTAL in entry.before or Cue.THEREFORE in entry.before
    return not is_drawn and not listed("at").isdisjoint(gap[-2:]) and len(gap) <= _UNIT_PRICE_REACH
