"""Works out what a number with no unit is."""

from collections.abc import Sequence

from auditors.arithmetic.entry import Cue, Entry, Link, Measure
from auditors.arithmetic.units import PERSON, keys_of
from auditors.arithmetic.vocabulary import listed, word_at

_MOST_WANTED = 24
"""After "you need" or "for", a bare number up to this is how many, and a larger one may be a price."""


def settle_bare(entry: Entry, previous: Entry | None, lead: Sequence[str], tail: Sequence[str]) -> None:
    """Decide whether a number with no unit is a count, may be a price, or is a stray."""
    is_whole = len(entry.readings) == 1 and entry.amount == entry.amount.to_integral_value()
    if not is_whole:
        return
    if previous and _is_taken_from(previous, entry):
        entry.measure, entry.nouns = Measure.COUNT, previous.nouns
    elif lead and entry.words.speech.pauses[entry.words.start - 1] and PERSON in keys_of(lead[-1:]):
        # "Passengers: 3".
        entry.measure, entry.nouns = Measure.COUNT, keys_of(lead[-1:])
    elif _is_how_many(entry) or (previous and _is_ordered(previous, entry)):
        entry.measure = Measure.COUNT
    else:
        is_priced = entry.predicated or entry.per or entry.link is not Link.NONE or entry.cues - {Cue.ASIDE}
        follows_at_once = previous is not None and (not lead or (lead == ["to"] and Cue.SETTLED in previous.before))
        entry.stray = not (is_priced or follows_at_once or not listed("purposes").isdisjoint(tail[:1]))


def _is_taken_from(previous: Entry, entry: Entry) -> bool:
    """Reads "320 miles, and the first 200 are included"."""
    is_taken_out = not entry.cues.isdisjoint((Cue.SETTLED, Cue.DEDUCTION)) and not entry.is_rate
    return is_taken_out and previous.measure is Measure.COUNT and entry.amount < previous.amount


def _is_how_many(entry: Entry) -> bool:
    """Reads "four of them", "between six" and "you'd need four"."""
    sentence, words = entry.sentence, entry.words
    if word_at(sentence, words.end) == "of" and word_at(sentence, words.end + 1) in listed("counted_pronouns"):
        return True
    before = word_at(sentence, words.start - 1)
    if before in ("all", "those", "these") or (
        before in listed("definite") and word_at(sentence, words.start - 2) == "for"
    ):
        return entry.amount <= _MOST_WANTED
    if before == "of" and word_at(sentence, words.start - 2) in listed("groups"):
        return not entry.is_rate
    if before == "into":
        return Cue.SHARED in entry.before
    return before in listed("sharing") or (
        before in listed("wanting") and entry.amount <= _MOST_WANTED and entry.cues <= {Cue.THEREFORE}
    )


def _is_ordered(previous: Entry, entry: Entry) -> bool:
    """The 3 of "$9 each, so three comes to $27", and the 40 of "$9 each, and you wanted 40"."""
    sentence, words = entry.sentence, entry.words
    before = word_at(sentence, words.start - 1)
    if before == "so" and word_at(sentence, words.end) in listed("clause_verbs"):
        return bool(previous.per) or (previous.measure is Measure.MONEY and entry.amount <= _MOST_WANTED)
    return bool(previous.per) and before in listed("wanting") and before != "for"
