"""Tells a price that is being charged from a limit, a range, a waived fee or what was paid before."""

from collections.abc import Sequence

from auditors.arithmetic.entry import Cue, Entry, Link, Measure
from auditors.arithmetic.vocabulary import listed, word_at


def mark_standing(entry: Entry, end: int, tail: Sequence[str]) -> None:
    """The amount's own words stop at `end`."""
    speech = entry.words.speech
    entry.is_limit = _is_limit(entry, tail)
    if speech.stretch(entry.words.end, end + 1).cue("arithmetic.waived") or speech.cue_over(
        "arithmetic.waiving", entry.words.start - 1
    ):
        entry.is_waived = True
        entry.cues |= {Cue.DEDUCTION}
    is_paid = word_at(entry.sentence, entry.words.start - 1) == "the" and speech.cue_at("arithmetic.paid", end)
    if is_paid or (tail and tail[0] == "down"):
        entry.cues |= {Cue.SETTLED}


def _is_limit(entry: Entry, tail: Sequence[str]) -> bool:
    """Reads "under $200" and "your $200 budget", but not "just under $200"."""
    speech, before = entry.words.speech, entry.words.start - 1
    if tail and not listed("limits").isdisjoint(tail[:2]) and word_at(entry.sentence, before) in listed("determiners"):
        return True
    if tail[:1] == ["of"] and tail[1:2] in (["cover"], ["coverage"]):
        return True
    limit = speech.cue_over("arithmetic.limit", before)
    if limit is None or limit.end != before + 1 or speech.cue_over("arithmetic.about", limit.start):
        return False
    has_moved = word_at(entry.sentence, limit.start - 1) in listed("moving") or Cue.TOTAL in entry.before
    return speech.words[limit.start] != "up" or not has_moved


def is_a_range(low: Entry, high: Entry) -> bool:
    """Reads "$25 to $40", but not "add $25 to $40" or "up by $25 to $40"."""
    is_plain = low.link in (Link.NONE, Link.AND) and word_at(low.sentence, low.words.start - 1) != "by"
    return is_plain and high.measure is Measure.MONEY and low.may_be_money and low.amount < high.amount
