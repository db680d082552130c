"""Factors that are spoken after their result."""

from collections.abc import Sequence
from itertools import takewhile

from auditors.arithmetic.entry import OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.links import gap_between
from auditors.arithmetic.vocabulary import listed, word_at

LONGEST_BREAKDOWN = 8
_BREAKDOWN_REACH = 14
_TRAILING_REACH = 6


def breakdown(result: Entry, following: Sequence[Entry]) -> list[Entry]:
    """The factors in "$115, made up of a $75 fee and $40 in fare", or in the lines of a list below a total."""
    if len(following) < 2 or not result.may_be_money or result.leads_on:
        return []
    first = following[0]
    if first.utterance != result.utterance or first.words.start - result.words.end > _BREAKDOWN_REACH:
        return []
    in_sentence = [term for term in following if term.sentence is first.sentence]
    spelled = [first, *takewhile(lambda term: term.link in OPERATORS, in_sentence[1:])]
    if len(spelled) > 1 and first.words.start == result.words.end and _is_bracketed(first):
        return spelled
    if first.announced or Cue.ALTERNATIVE in first.before or any(map(_is_a_conclusion, in_sentence[1:])):
        return []
    if len(in_sentence) > 1:
        return in_sentence if _is_introduced(result, in_sentence) else []
    lines = list(takewhile(lambda term: term.utterance == result.utterance and _is_a_line(term), following))
    return lines if result.announced and len(lines) > 1 else []


def _is_bracketed(term: Entry) -> bool:
    speech = term.words.speech
    return speech.call.turns[term.words.turn].text.endswith("(", 0, speech.starts[term.words.start])


def _is_introduced(result: Entry, terms: Sequence[Entry]) -> bool:
    first, second = terms[:2]
    if Cue.BREAKDOWN in first.before or result.announced:
        return True
    if "so" in gap_between(result, first):
        return False
    are_joined = second.link is not Link.NONE or bool(second.per or first.per) or len(terms) > 2
    is_opened = not first.before.isdisjoint((Cue.THEREFORE, Cue.INCLUDING)) or Cue.INCLUDING in result.after
    return are_joined and (is_opened or (first.sentence is result.sentence and (first.leads_on or bool(first.per))))


def _is_a_conclusion(term: Entry) -> bool:
    if word_at(term.sentence, term.words.start - 1) in listed("leaving"):
        return True
    return term.announced or Cue.THEREFORE in term.before or (term.directly_predicated and term.link is Link.NONE)


def _is_a_line(term: Entry) -> bool:
    return not _is_a_conclusion(term) and term.cues.isdisjoint((Cue.REMAINDER, Cue.ALTERNATIVE, Cue.SETTLED))


def details(result: Entry, following: Sequence[Entry]) -> list[Entry]:
    """The unit prices that a turn goes on to list, having opened with its total."""
    in_turn = takewhile(lambda term: term.utterance == result.utterance and _is_a_line(term), following)
    return [term for term in in_turn if term.measure is Measure.MONEY and (term.per or term.codes)]


def trailing(result: Entry, following: Sequence[Entry]) -> Entry | None:
    """The last factor in "so $48 each, for the two of you" or "that's $60 more than the $260 you paid"."""
    if not following:
        return None
    term = following[0]
    if term.sentence is not result.sentence or term.words.start - result.words.end > _TRAILING_REACH:
        return None
    if term.leads_on or Cue.THEREFORE in term.before or Cue.TOTAL in term.before:
        return None
    if term.measure is Measure.COUNT:
        return term if result.may_be_money else None
    is_unit_price = bool(term.per) and not result.per and term.link not in OPERATORS and not term.predicated
    gap = gap_between(result, term)
    is_compared = not listed("comparing").isdisjoint(gap) or (gap[:1] == ["of"] and Cue.REMAINDER in result.before)
    is_added = gap[-2:] == ["with", "the"] and Cue.SURCHARGE in term.after
    return term if is_added or is_unit_price or is_compared or term.measure is Measure.PERCENT else None
