"""Tells the bare numbers that name something, and so can be no factor, from those that are amounts."""

from functools import cache
from itertools import pairwise

from auditors.arithmetic.vocabulary import carries_topic, listed, word_at
from auditors.language import Kind, Sentence, Value
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set, word_table

_SHORTEST_SERIAL = 5
_LONGEST_PREFIX = 2


def is_label(sentence: Sentence, value: Value) -> bool:
    if sentence.speech.words[value.start].isdigit() and (
        _is_serial(sentence, value) or _is_list_marker(sentence, value)
    ):
        return True
    return (
        _is_named(sentence, value)
        or _is_reading(sentence, value)
        or _is_pronoun(sentence, value)
        or _is_time(sentence, value)
        or _opens_range(sentence, value)
    )


def _is_named(sentence: Sentence, value: Value) -> bool:
    """Reads "option 2", "ending in 7447", "flight B A two one five" and "10 Main Street"."""
    earlier = word_at(sentence, value.start - 2), word_at(sentence, value.start - 1)
    if earlier[1] in listed("naming") or earlier == ("ending", "in"):
        return True
    if _is_letter(earlier[0]) and _is_letter(earlier[1]):
        return True
    if 0 < len(earlier[1]) <= _LONGEST_PREFIX and _is_prefix(sentence, value.start - 1):
        return True
    following = sentence.speech.words[value.end - 1 : min(sentence.end, value.end + 3)]
    is_addressed = value.kind is Kind.COUNT or (len(following) > 2 and _is_letter(following[1]))
    return is_addressed and not listed("streets").isdisjoint(following)


def _is_letter(word: str) -> bool:
    return (len(word) == 1 and word.isalpha()) or word in listed("spelled_letters")


def _is_prefix(sentence: Sentence, position: int) -> bool:
    """The "QT" of "flight QT nine hundred", or the "B" of "gate B twelve"."""
    speech, word = sentence.speech, word_at(sentence, position)
    if speech.pauses[position] or not word.isalpha() or word in word_set("grammar.function") or word == "x":
        return False
    noun = word_at(sentence, position - 1)
    if noun in listed("naming") or noun in word_set("numbers.reference_nouns"):
        return True
    return len(word) > 1 and speech.written(position).isupper() and word not in listed("short_names")


def _is_serial(sentence: Sentence, value: Value) -> bool:
    """A long figure straight after a noun: "gift card 8020792". Or one with a leading zero."""
    figure = word_at(sentence, value.start)
    if figure[0] == "0":
        return True
    return len(figure) >= _SHORTEST_SERIAL and carries_topic(word_at(sentence, value.start - 1))


def _is_reading(sentence: Sentence, value: Value) -> bool:
    """Either half of a blood pressure: "138 over 86"."""
    if "over" not in (word_at(sentence, value.start - 1), word_at(sentence, value.end)):
        return False
    near = sentence.speech.stretch(max(sentence.start, value.start - 4), min(sentence.end, value.end + 2))
    return any(
        one.kind is other.kind is Kind.NUMBER and value in (one, other) and word_at(sentence, one.end) == "over"
        for one, other in pairwise(near.values)
    )


def _is_list_marker(sentence: Sentence, value: Value) -> bool:
    """The "2." that opens a line, or the 2 of "Certificate 2: $250"."""
    if value.readings[0] >= 10:
        return False
    is_heading = sentence.speech.pauses[value.start] == COMMA and not sentence.speech.pauses[value.start - 1]
    noun = word_at(sentence, value.start - 1)
    if len(sentence) == 1 or not is_heading or not carries_topic(noun):
        return len(sentence) == 1
    speech = sentence.speech
    has_colon = speech.call.turns[speech.turn_of[value.start]].text.startswith(":", speech.ends[value.start])
    return has_colon or speech.written(value.start - 1).istitle()


def _is_pronoun(sentence: Sentence, value: Value) -> bool:
    """Reads "the later one" and "one that leaves", but not "minus one, that is"."""
    if value.readings[0] != 1 or word_at(sentence, value.start) != "one":
        return False
    following = word_at(sentence, value.end)
    if word_at(sentence, value.start - 1) in listed("before_pronoun_one") and value.kind is Kind.NUMBER:
        return True
    if following in listed("copulas") or word_at(sentence, value.start - 2) in listed("determiners"):
        return carries_topic(word_at(sentence, value.start - 1)) and not sentence.speech.pauses[value.start - 1]
    return following in listed("after_pronoun_one") and word_at(sentence, value.end + 1) != "is"


def _is_time(sentence: Sentence, value: Value) -> bool:
    """Reads "Monday at 2", "we close at 6" and "between 8 and 12"."""
    if value.kind is not Kind.NUMBER or not value.clock:
        return bool(value.clock) and value.unit in listed("scheduled") and value.readings[0] != 1
    before = word_at(sentence, value.start - 1)
    if before == "between":
        return word_at(sentence, value.end) == "and"
    if before == "and":
        return word_at(sentence, value.start - 3) == "between"
    verb = word_at(sentence, value.start - 2)
    subject = word_at(sentence, value.start - 3) if verb == "is" and before == "at" else verb
    return before in listed("before_time") and subject in _timed() and (subject == verb or carries_topic(subject))


@cache
def _timed() -> frozenset[str]:
    return word_set("calendar.weekdays") | word_set("calendar.relative_days") | listed("timed")


def _opens_range(sentence: Sentence, value: Value) -> bool:
    """The 5 of "5 to 7 business days"."""
    unit = word_at(sentence, value.end + 2)
    is_time_unit = unit in word_table("calendar.duration_units") or unit in word_set("calendar.business")
    return is_time_unit and word_at(sentence, value.end) in listed("range_joiners")
