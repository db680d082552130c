"""Shares out the words between two amounts: a rate and a short tail go to the first, and the rest leads the second."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import TypeAlias

from auditors.arithmetic.entry import ANY_THING, Cue, Entry
from auditors.arithmetic.units import keys_of
from auditors.arithmetic.vocabulary import carries_topic, listed, word_at
from auditors.language import Speech
from auditors.language.tokens import COMMA
from auditors.lexicons import word_table

_LONGEST_TAIL = 5
_CUE_NAMES = [(cue, f"arithmetic.{cue}") for cue in Cue.__members__.values()]
_OPENS_NEXT = frozenset({Cue.MINUS, Cue.TIMES, Cue.DIVIDED, Cue.CORRECTION, Cue.ALTERNATIVE})


Place: TypeAlias = tuple[int, int, Cue]
"""Where a cue starts and ends."""


class CueMap:
    """Every arithmetic cue of a call in order, less those inside a set phrase such as "one-off"."""

    def __init__(self, speech: Speech) -> None:
        idle = {position for start, end in speech.places("arithmetic.idle") for position in range(start, end)}
        self._places = sorted(
            [
                (start, end, cue)
                for cue, name in _CUE_NAMES
                for start, end in speech.cue_index[name]
                if start not in idle
            ]
        )
        self._starts = [place[0] for place in self._places]

    def within(self, start: int, end: int) -> list[Place]:
        """Those that begin in the words."""
        return self._places[bisect_left(self._starts, start) : bisect_left(self._starts, end)]


def rate_after(entry: Entry, limit: int) -> tuple[frozenset[str], int]:
    """Reads "a night", "per person per day", "each", "monthly" and "to a case". Gives their keys, and their end."""
    sentence, position = entry.sentence, entry.words.end
    if position >= limit or sentence.speech.words[position] not in _rate_words():
        return frozenset(), min(position, limit)
    nouns: list[str] = []
    while position < limit:
        word = word_at(sentence, position)
        if sentence.speech.cue_at("arithmetic.before_rate", position):
            position += 1
        elif word in word_table("arithmetic.periods"):
            nouns.append(word)
            position += 1
        elif named := _rate_nouns(entry, position, limit):
            nouns += named
            position += 1 + len(named)
        elif each := sentence.speech.cue_at("arithmetic.each", position):
            nouns.append(ANY_THING)
            position = each.end
        else:
            break
    return keys_of(nouns), min(position, limit)


@cache
def _rate_words() -> frozenset[str]:
    """A rate starts with one of these."""
    return listed("rate_openers").union(listed("rate_words"), word_table("arithmetic.periods"))


def _rate_nouns(entry: Entry, position: int, limit: int) -> list[str]:
    speech = entry.words.speech
    opener = speech.words[position]
    if opener not in listed("rate_openers") or (speech.pauses[position - 1] == COMMA and opener != "per"):
        return []
    nouns = []
    for index in range(position + 1, min(position + 3, limit)):
        word = speech.words[index]
        if speech.pauses[index - 1] == COMMA or not carries_topic(word) or word in listed("any_thing"):
            break
        nouns.append(word)
        if word in word_table("calendar.duration_units"):
            break
    return nouns


def rate_within(words: Sequence[str]) -> frozenset[str]:
    """Reads "each box costs", "the price per night is", "our day rate is" and "the monthly fee is"."""
    if _inner_rate_words().isdisjoint(words):
        return frozenset()
    nouns = [word for word in words if word in word_table("arithmetic.periods")]
    for index, (word, following) in enumerate(pairwise([*words, ""])):
        if word in listed("distributives"):
            named = takewhile(carries_topic, words[index + 1 : index + 4])
            nouns += [noun for noun in named if noun not in listed("any_thing")] or [ANY_THING]
        elif following == "rate" and word in word_table("calendar.duration_units"):
            nouns.append(word)
    return keys_of(nouns)


@cache
def _inner_rate_words() -> frozenset[str]:
    return listed("distributives").union(word_table("arithmetic.periods"), ["rate"])


def tail_end(entry: Entry, start: int, limit: int, cues: CueMap) -> int:
    """Where the amount's own words stop. `limit` is the next amount, or the sentence's end."""
    speech = entry.words.speech
    words, is_last = speech.words, limit == entry.sentence.end
    end = start
    while end < min(limit, start + _LONGEST_TAIL) and (is_last or speech.pauses[end - 1] != COMMA):
        word = words[end]
        if word in listed("clause_openers") and not (
            word == "less" and words[end + 1 : min(end + 2, limit)] in ([], ["than"])
        ):
            has_subject = word in listed("clause_verbs") and not is_last
            return start + _before_subject(words[start:end], entry) if has_subject else end
        if not is_last and _opens_next(entry, end, cues):
            return end
        end += 1
    if start < end == limit and not is_last and words[end - 1] in listed("running_in"):
        # In "$1,000 goes up by 5%", the words that run into the next amount are about that one.
        return start + (words[start] in listed("own_words"))
    return end


def _opens_next(entry: Entry, position: int, cues: CueMap) -> bool:
    words = entry.words.speech.words
    word = words[position]
    if word in listed("at") or word == "less":
        return word != "less"
    if position == entry.words.end and word in listed("done") and Cue.APPLYING in entry.before:
        return False
    if (
        word in listed("determiners")
        and (position > entry.words.end or word in ("the", "your"))
        and words[position - 1] not in listed("prepositions")
    ):
        return True
    return any(
        cue in _OPENS_NEXT
        or (cue is Cue.SHARED and entry.may_be_money)
        or (cue is Cue.PLUS and word != "on")
        or (cue is Cue.TOTAL and _looks_ahead(entry, end))
        for _, end, cue in cues.within(position, position + 1)
    )


def _looks_ahead(entry: Entry, total_end: int) -> bool:
    """Whether it is the "total" of "the total is", or a verb such as "comes to", and not that of "$90 total"."""
    last, following = word_at(entry.sentence, total_end - 1), word_at(entry.sentence, total_end)
    return last not in listed("total_adverbs") or following in listed("after_leading_total")


def _before_subject(tail: Sequence[str], entry: Entry) -> int:
    """In "labour is 200 discount is 20", none of the words before the verb are the first amount's."""
    if not tail or tail[0] in listed("determiners"):
        return 0
    before = word_at(entry.sentence, entry.words.start - 1)
    is_attributive = before in listed("determiners") or (
        tail[0] in listed("own_words") and before not in listed("copulas")
    )
    return len(tail) if is_attributive or not entry.may_be_money or tail[0] in listed("prepositions") else 0
