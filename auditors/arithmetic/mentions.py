"""Finds the amounts in the agent's speech, and what each one counts."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from auditors.arithmetic.entry import Entry, Measure
from auditors.arithmetic.units import DOZEN, PERSON, key_of, with_kin
from auditors.language import Kind, Sentence, Value
from auditors.lexicons import number_table, word_set, word_table

_LONGEST_NOUN_PHRASE = 3


def find_mentions(sentence: Sentence) -> list[Entry]:
    """The sentence's amounts in order, with nothing yet said about their context."""
    values = sentence.values
    entries = [entry for value in values if (entry := _entry_for(sentence, value))]
    if _amount_words().isdisjoint(sentence.words):
        return entries
    worded = list(_worded_amounts(sentence, values))
    covered = {position for entry in worded for position in range(entry.words.start, entry.words.end)}
    entries = [entry for entry in entries if entry.words.start not in covered]
    return sorted(entries + worded, key=lambda entry: entry.words.start)


@cache
def _amount_words() -> frozenset[str]:
    return frozenset([*word_table("arithmetic.fractions"), *word_table("arithmetic.multiples")])


def _entry_for(sentence: Sentence, value: Value) -> Entry | None:
    if not value.readings or not value.readings[0]:
        return None
    words = sentence.speech.stretch(value.start, value.end)
    if DOZEN in words.words and value.kind in (Kind.COUNT, Kind.NUMBER):
        return _dozens(sentence, value)
    match value.kind:
        case Kind.MONEY:
            return Entry(words, sentence, Measure.MONEY, _money_readings(sentence, value), value.unit)
        case Kind.PERCENT:
            return Entry(words, sentence, Measure.PERCENT, value.readings)
        case Kind.DURATION if not _is_frequency(sentence, value):
            unit = key_of(value.unit.split()[-1])
            return Entry(words, sentence, Measure.COUNT, value.readings, unit, frozenset([unit]))
        case Kind.COUNT:
            return _counted(sentence, value)
        case Kind.NUMBER:
            return _bare(sentence, value)
    return None


def _dozens(sentence: Sentence, value: Value) -> Entry | None:
    """Three dozen is 36 at a price for each, and 3 at a price a dozen. The "a dozen" of that price is no amount."""
    speech = sentence.speech
    if speech.words[value.start] != "half" and speech.words[value.start] in ("a", DOZEN):
        priced = speech.stretch(max(sentence.start, value.start - 4), value.start).values
        if priced and value.start - priced[-1].end <= (speech.words[value.start] == DOZEN):
            return None
    readings = (value.readings[0], value.readings[0] / 12)
    nouns = _keys([DOZEN, *value.unit.split()])
    return Entry(speech.stretch(value.start, value.end), sentence, Measure.COUNT, readings, key_of(value.unit), nouns)


def _is_frequency(sentence: Sentence, value: Value) -> bool:
    """The "a day" of "three times a day" is no length of time."""
    words = sentence.speech.words
    if words[value.start] not in ("a", "an") or value.readings != (1,) or value.start == sentence.start:
        return False
    return words[value.start - 1] not in word_set("arithmetic.before_length")


def _money_readings(sentence: Sentence, value: Value) -> tuple[Decimal, ...]:
    """In "two twenty dollar vouchers" the first group may be how many."""
    if len(value.groups) == 2 and any(word.endswith("s") for word in _noun_phrase(sentence, value.end)):
        return (*value.readings, Decimal(value.groups[0]) * Decimal(value.groups[1]))
    return value.readings


def _noun_phrase(sentence: Sentence, start: int) -> list[str]:
    speech = sentence.speech
    phrase: list[str] = []
    for position in range(start, min(start + _LONGEST_NOUN_PHRASE, sentence.end)):
        word = speech.words[position]
        if speech.pauses[position - 1] == "," or not word.isalpha() or _ends_phrase(word):
            break
        phrase.append(word)
        if word.endswith("s") and not word.endswith("ss"):
            break
    return phrase


def _ends_phrase(word: str) -> bool:
    return (
        word in word_set("grammar.function")
        or word in word_set("arithmetic.clause_openers")
        or word in word_table("numbers.small")
    )


def _is_plural(word: str) -> bool:
    return (word.endswith("s") and not word.endswith("ss")) or word in word_set("arithmetic.unmarked_plurals")


def _counted(sentence: Sentence, value: Value) -> Entry | None:
    """The word after a number is not always what it counts: "forty delivery", "three hundred outstanding"."""
    speech = sentence.speech
    noun_at = value.end - 1
    phrase = _noun_phrase(sentence, noun_at)
    after = noun_at + len(phrase)
    copulas = word_set("arithmetic.copulas")
    # "Delivery is twelve parts are forty", with no punctuation.
    opens_clause = speech.words[value.start - 1] in copulas and speech.words[after : after + 1] in (["are"], ["were"])
    compound = speech.pauses[noun_at - 1] == "-"
    is_a_size = speech.words[value.start - 1] in ("a", "an") and not copulas.isdisjoint(
        speech.words[value.end : value.end + 1]
    )
    if is_a_size:
        return None
    if value.readings[0] == 1 and value.unit in word_set("arithmetic.after_idle_one"):
        return None
    if phrase and not opens_clause and (compound or value.readings[0] == 1 or any(map(_is_plural, phrase))):
        nouns = with_kin(frozenset(map(key_of, phrase)))
        words = speech.stretch(value.start, after if _is_plural(phrase[-1]) else value.end)
        return Entry(words, sentence, Measure.COUNT, value.readings, key_of(phrase[-1]), nouns)
    if _names_something(sentence, value):
        return None
    return Entry(speech.stretch(value.start, noun_at), sentence, Measure.BARE, value.readings)


def _names_something(sentence: Sentence, value: Value) -> bool:
    """Whether a bare number is a label: "option 2", "ending in 7447", "flight B A two one five", "10 Main Street"."""
    words = sentence.speech.words
    earlier = words[max(sentence.start, value.start - 2) : value.start]
    if earlier and (earlier[-1] in word_set("arithmetic.naming") or earlier == ["ending", "in"]):
        return True
    if value.clock and value.kind is Kind.NUMBER and _is_a_time(sentence, value):
        return True
    spelled = len(earlier) == 2 and all(len(word) == 1 and word.isalpha() for word in earlier)
    following = words[value.end - 1 : min(value.end + 3, sentence.end)]
    return spelled or (value.kind is Kind.COUNT and not word_set("arithmetic.streets").isdisjoint(following))


def _is_a_time(sentence: Sentence, value: Value) -> bool:
    """Reads "Monday at 2", "we close at 6" and "between 8 and 12"."""
    words = sentence.speech.words
    earlier = words[max(sentence.start, value.start - 3) : value.start]
    if earlier[-1:] == ["between"]:
        return words[value.end : value.end + 1] == ["and"]
    if earlier[:1] == ["between"] and earlier[-1] == "and":
        return True
    timed = word_set("calendar.weekdays") | word_set("calendar.relative_days") | word_set("arithmetic.timed")
    return earlier[-1:] in (["at"], ["by"], ["from"]) and not timed.isdisjoint(earlier[-2:-1])


def _bare(sentence: Sentence, value: Value) -> Entry | None:
    speech = sentence.speech
    following = speech.words[value.end : min(value.end + 3, sentence.end)]
    is_list_marker = len(sentence) == 1 and speech.words[value.start].isdigit() and value.readings[0] < 10
    is_pronoun = value.readings[0] == 1 and not word_set("arithmetic.after_pronoun_one").isdisjoint(following[:1])
    opens_range = (
        following[:1] in (["to"], ["or"])
        and following[2:]
        and following[2] in word_table("calendar.duration_units").keys() | word_set("calendar.business")
    )
    if (
        is_list_marker
        or opens_range
        or (is_pronoun and following[:2] != ["that", "is"])
        or _names_something(sentence, value)
    ):
        return None
    words = speech.stretch(value.start, value.end)
    if following[:2] in (["of", "you"], ["of", "us"]):
        return Entry(words, sentence, Measure.COUNT, value.readings, PERSON, frozenset([PERSON]))
    if following[:1] in (["extra"], ["more"]) and (phrase := _noun_phrase(sentence, value.end + 1)):
        if _is_plural(phrase[-1]):
            return Entry(words, sentence, Measure.COUNT, value.readings, key_of(phrase[-1]), _keys(phrase))
    # "Three times a day" says how often, and multiplies nothing by what follows.
    if following[:1] == ["times"] and following[1:2] in (["a"], ["per"], ["daily"], ["weekly"], ["each"]):
        return Entry(speech.stretch(value.start, value.end + 1), sentence, Measure.COUNT, value.readings, "time")
    return Entry(words, sentence, Measure.BARE, value.readings)


def _keys(phrase: list[str]) -> frozenset[str]:
    return with_kin(frozenset(map(key_of, phrase)))


def _worded_amounts(sentence: Sentence, values: list[Value]) -> Iterator[Entry]:
    """Amounts with no numeral: "half", "two thirds", "both", "twice"."""
    speech = sentence.speech
    value_at = {position: value for value in values for position in range(value.start, value.end)}
    for position, word in enumerate(sentence.words, sentence.start):
        value = value_at.get(position)
        if word in word_table("arithmetic.multiples") and value is None:
            times = Decimal(number_table("arithmetic.multiples")[word])
            nouns = _keys(_noun_phrase(sentence, position + 1)) if word == "both" else frozenset()
            yield Entry(speech.stretch(position, position + 1), sentence, Measure.COUNT, (times,), "", nouns)
        elif word in word_table("arithmetic.fractions") and (fraction := _fraction(sentence, position, value)):
            yield fraction


def _fraction(sentence: Sentence, position: int, value: Value | None) -> Entry | None:
    speech = sentence.speech
    word = speech.words[position]
    share = 100 / Decimal(word_table("arithmetic.fractions")[word].partition("/")[2])
    if value and value.kind is Kind.COUNT and value.unit == word:
        start, share = value.start, share * value.readings[0]
    elif value is None and (word.startswith("hal") or speech.words[position - 1] == "a"):
        start = position
    else:
        return None
    following = speech.words[position + 1] if position + 1 < sentence.end and not speech.pauses[position] else "of"
    # "A third guest" is an ordinal.
    is_share = following in word_set("grammar.function") or following in ("upfront", "deposit", "discount")
    if not (is_share or word.startswith("hal")):
        return None
    return Entry(speech.stretch(start, position + 1), sentence, Measure.PERCENT, (share,), "fraction")
