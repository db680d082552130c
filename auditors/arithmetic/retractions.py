"""Leaves out the amounts that the agent took back: the 200 of "180, not 200" and of "200, sorry, 180"."""

from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.vocabulary import listed
from auditors.language import Stretch

_CORRECTION_REACH = 16


def without_retracted(entries: list[Entry]) -> list[Entry]:
    kept: list[Entry] = []
    for entry in entries:
        if "not" in entry.words.speech.words[max(entry.sentence.start, entry.words.start - 2) : entry.words.start]:
            continue
        if kept and _corrects(entry, kept[-1]):
            _take_over(entry, kept.pop())
        kept.append(entry)
    return kept


def _corrects(entry: Entry, earlier: Entry) -> bool:
    if entry.words.start - earlier.words.end > _CORRECTION_REACH:
        return False
    gap = entry.words.speech.stretch(earlier.words.end, entry.words.start)
    alike = entry.measure is earlier.measure or Measure.BARE in (entry.measure, earlier.measure)
    starts_again = entry.leads_on and earlier.may_be_money and not earlier.leads_on
    if not alike or starts_again:
        return False
    words = gap.words
    is_revised = "actually" in words[-3:] and len(words) < 6 and not entry.topic and words[0] not in listed("copulas")
    return is_revised or words == ["no"] or has_correction(gap)


def has_correction(words: Stretch) -> bool:
    """Not the "sorry" of "sorry to hear that"."""
    return any(not words.speech.cue_over("arithmetic.idle", cue.start) for cue in words.cues("arithmetic.correction"))


def _take_over(entry: Entry, retracted: Entry) -> None:
    """The amount that stands plays the other's part."""
    entry.mark(*retracted.before)
    entry.per = entry.per or retracted.per
    entry.nouns = entry.nouns or retracted.nouns
    entry.announced = entry.announced or retracted.announced
    entry.link, entry.topic, entry.stray = retracted.link, retracted.topic, retracted.stray
    entry.opens_sentence, entry.has_subject = retracted.opens_sentence, retracted.has_subject
    entry.predicated, entry.directly_predicated = retracted.predicated, retracted.directly_predicated
    if entry.measure is Measure.BARE:
        entry.measure, entry.unit = retracted.measure, retracted.unit
