"""Finds the amounts in the agent's speech, and what each one counts."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.labels import is_label
from auditors.arithmetic.units import DOZEN, PERSON, key_of, keys_of
from auditors.arithmetic.vocabulary import listed, word_at
from auditors.language import Kind, Sentence, Stretch, Value
from auditors.language.tokens import COMMA, HYPHEN
from auditors.lexicons import number_table, word_set, word_table

_LONGEST_NOUN_PHRASE = 3


def find_mentions(sentence: Sentence, values: list[Value], is_worded: bool) -> list[Entry]:
    """The sentence's amounts in order, with nothing yet said about their context.

    `is_worded` is false when it is known to hold none of the `amount_words`.
    """
    entries = [entry for value in values if (entry := _entry_for(sentence, value))]
    if not is_worded or amount_words().isdisjoint(sentence.words):
        return entries
    worded = list(_worded_amounts(sentence, values))
    covered = {position for entry in worded for position in range(entry.words.start, entry.words.end)}
    entries = [entry for entry in entries if entry.words.start not in covered]
    return sorted(entries + worded, key=lambda entry: entry.words.start)


@cache
def amount_words() -> frozenset[str]:
    return frozenset([*word_table("arithmetic.fractions"), *word_table("arithmetic.multiples")])


def _entry_for(sentence: Sentence, value: Value) -> Entry | None:
    if not value.readings or not value.readings[0]:
        return None
    if sentence.speech.words[value.start] == "a" and sentence.speech.cue_at("arithmetic.no_amount", value.start):
        return None
    words = Stretch(sentence.speech, value.start, value.end)
    match value.kind:
        case Kind.MONEY:
            if value.unit == "£" and word_at(sentence, value.end) == "of" and sentence.cue("arithmetic.by_weight"):
                return _count(sentence, value, value.end, ["pound"])
            return Entry(words, sentence, Measure.MONEY, _money_readings(sentence, value), value.unit)
        case Kind.COUNT:
            return _dozens(sentence, value) if DOZEN in words.words else _before_a_word(sentence, value)
        case Kind.NUMBER if DOZEN in words.words:
            return _dozens(sentence, value)
        case Kind.NUMBER:
            return None if is_label(sentence, value) else _bare(sentence, value)
        case Kind.DURATION if not _is_frequency(sentence, value):
            return _count(sentence, value, value.end, value.unit.split()[-1:])
        case Kind.PERCENT:
            return Entry(words, sentence, Measure.PERCENT, value.readings)
    return None


def _count(sentence: Sentence, value: Value, end: int, nouns: list[str]) -> Entry:
    words = sentence.speech.stretch(value.start, end)
    readings = value.readings
    if len(readings) > 1 and (last := number_table("numbers.small").get(word_at(sentence, value.end - 2))):
        # Two numbers may have run together, as in "room two fourteen two nights".
        readings = (*readings, Decimal(last))
    return Entry(words, sentence, Measure.COUNT, readings, key_of(nouns[-1]), keys_of(nouns))


def _dozens(sentence: Sentence, value: Value) -> Entry | None:
    """Three dozen is 36 at a price for each, and 3 at a price a dozen. The "a dozen" of that price is no amount."""
    first = word_at(sentence, value.start)
    if first in ("a", DOZEN):
        priced = sentence.speech.stretch(max(sentence.start, value.start - 4), value.start).values
        if priced and value.start - priced[-1].end <= (first == DOZEN):
            return None
    entry = _count(sentence, value, value.end, [DOZEN, *value.unit.split()])
    entry.readings = (value.readings[0], value.readings[0] / 12)
    return entry


def _is_frequency(sentence: Sentence, value: Value) -> bool:
    """The "a day" of "three times a day" is no length of time, and nor is "a second"."""
    if word_at(sentence, value.start) not in listed("articles") or value.readings[0] != 1:
        return False
    return value.unit == "second" or (
        value.start > sentence.start and word_at(sentence, value.start - 1) not in listed("before_length")
    )


def _money_readings(sentence: Sentence, value: Value) -> tuple[Decimal, ...]:
    """In "two twenty dollar vouchers" the first group may be how many."""
    if len(value.groups) == 2 and any(map(_is_plural, _noun_phrase(sentence, value.end))):
        return (*value.readings, Decimal(value.groups[0]) * Decimal(value.groups[1]))
    return value.readings


def _noun_phrase(sentence: Sentence, start: int) -> list[str]:
    phrase: list[str] = []
    for position in range(start, min(start + _LONGEST_NOUN_PHRASE, sentence.end)):
        word = word_at(sentence, position)
        if sentence.speech.pauses[position - 1] == COMMA or not word.isalpha() or word in _phrase_enders():
            break
        phrase.append(word)
        if word.endswith("s") and _is_plural(word):
            break
    return phrase


@cache
def _phrase_enders() -> frozenset[str]:
    return word_set("grammar.function").union(listed("clause_openers"), word_table("numbers.small"))


def _is_plural(word: str) -> bool:
    return (word.endswith("s") and not word.endswith("ss")) or word in listed("unmarked_plurals")


def _before_a_word(sentence: Sentence, value: Value) -> Entry | None:
    """The word after a number is not always what it counts: "forty delivery", "three hundred outstanding"."""
    noun_at = value.end - 1
    phrase = _noun_phrase(sentence, noun_at)
    after, before = noun_at + len(phrase), word_at(sentence, value.start - 1)
    is_one = value.readings[0] == 1
    # "A six yard is $240", "the ten-ride pass is $110".
    is_named = before in listed("determiners") and not (phrase and phrase[-1].endswith("s") and _is_plural(phrase[-1]))
    is_a_size = is_named and word_at(sentence, after) in listed("copulas") and _is_measure(sentence, noun_at)
    if is_a_size or (is_one and value.unit in listed("after_idle_one")):
        return None
    # "Delivery is twelve parts are forty", with no punctuation.
    opens_clause = before in listed("copulas") and word_at(sentence, after) in listed("plural_copulas")
    is_compound = sentence.speech.pauses[noun_at - 1] == HYPHEN
    if phrase and not opens_clause and (is_compound or value.readings[0] <= 1 or any(map(_is_plural, phrase))):
        return _count(sentence, value, after if _is_plural(phrase[-1]) else value.end, phrase)
    if is_label(sentence, value):
        return None
    return Entry(sentence.speech.stretch(value.start, noun_at), sentence, Measure.BARE, value.readings)


def _is_measure(sentence: Sentence, position: int) -> bool:
    return sentence.speech.pauses[position - 1] == HYPHEN or word_at(sentence, position) in listed("unmarked_plurals")


def _bare(sentence: Sentence, value: Value) -> Entry:
    following, next_but_one = word_at(sentence, value.end), word_at(sentence, value.end + 1)
    if following == "of" and next_but_one in listed("party"):
        return _count(sentence, value, value.end, [PERSON])
    if following in listed("before_counted_noun"):
        phrase = _noun_phrase(sentence, value.end + 1)
        if phrase and (_is_plural(phrase[-1]) or value.readings[0] == 1):
            return _count(sentence, value, value.end + 1 + len(phrase), phrase)
    # "Three times a day" says how often, and multiplies nothing by what follows.
    is_rate = next_but_one in listed("rate_openers") or next_but_one in word_table("arithmetic.periods")
    if following == "times" and is_rate and word_at(sentence, value.end + 2) not in word_table("numbers.scales"):
        return _count(sentence, value, value.end + 1, [following])
    return Entry(sentence.speech.stretch(value.start, value.end), sentence, Measure.BARE, value.readings)


def _worded_amounts(sentence: Sentence, values: list[Value]) -> Iterator[Entry]:
    """Amounts with no numeral: "half", "two thirds", "both", "twice"."""
    value_at = {position: value for value in values for position in range(value.start, value.end)}
    for position, word in enumerate(sentence.words, sentence.start):
        value = value_at.get(position)
        if word in word_table("arithmetic.multiples") and value is None:
            times = Decimal(number_table("arithmetic.multiples")[word])
            nouns = keys_of(_noun_phrase(sentence, position + 1) if word == "both" else ())
            yield Entry(sentence.speech.stretch(position, position + 1), sentence, Measure.COUNT, (times,), "", nouns)
        elif word in word_table("arithmetic.fractions") and (fraction := _fraction(sentence, position, value)):
            yield fraction


def _fraction(sentence: Sentence, position: int, value: Value | None) -> Entry | None:
    word = word_at(sentence, position)
    parts = number_table("arithmetic.fractions")[word]
    if value and value.kind is Kind.COUNT and value.unit == word:
        start, taken = value.start, value.readings[0]
    elif value is None and (parts == 2 or word_at(sentence, position - 1) == "a"):
        start, taken = position, Decimal(1)
    else:
        return None
    following = "" if sentence.speech.pauses[position] else word_at(sentence, position + 1)
    if following in word_table("calendar.duration_units"):
        return None
    # "A third guest" is an ordinal.
    if parts > 2 and following and following not in word_set("grammar.function") | listed("after_fraction"):
        return None
    return Entry(sentence.speech.stretch(start, position + 1), sentence, Measure.PERCENT, (100 * taken / parts,))
