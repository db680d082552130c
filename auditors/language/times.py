"""Times of day and lengths of time."""

import re
from decimal import Decimal
from functools import cache

from auditors.language.numbers import Cursor, Number, is_whole
from auditors.language.value import Kind, Value
from auditors.lexicons import number_table, word_set, word_table

MINUTES_A_DAY = 24 * 60
_NOON = 12 * 60
_WRITTEN_CLOCK = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)(?::\d\d)?", re.ASCII)
_CLOCK_WORDS = ("oclock", "am", "pm", "a", "p")
_MINUTES_OFF_THE_HOUR = {"half": 30, "quarter": 15}


def clock_readings(number: Number) -> tuple[int, ...]:
    """The times that a bare number could be: "seven", "six thirty", "7.30"."""
    if not number.readings:
        return ()
    amount = number.readings[0]
    if amount >= 25 and not number.groups:
        return ()
    if number.groups:
        hour, minute = divmod(int("".join(number.groups)), 100)
    elif amount == int(amount) or amount.as_tuple().exponent == -2:
        hour, minute = divmod(int(amount * 100), 100)
    else:
        return ()
    return _either_half(hour, minute) if hour <= 24 and minute < 60 else ()


def _either_half(hour: int, minute: int) -> tuple[int, ...]:
    if not 1 <= hour <= 12:
        return (hour % 24 * 60 + minute,)
    morning = hour % 12 * 60 + minute
    return morning, morning + _NOON


def read_clock(cursor: Cursor, start: int, number: Number | None) -> Value | None:
    """A time that says it is one. `number` is the number that begins at `start`, if any."""
    word = cursor.words[start]
    if word in number_table("calendar.named_hours"):
        return Value(Kind.CLOCK, start, start + 1, clock=(number_table("calendar.named_hours")[word] * 60,))
    if ":" in word and (written := _WRITTEN_CLOCK.fullmatch(word)):
        hour, minute = int(written[1]), int(written[2])
        times = (hour * 60 + minute,) if word[0] == "0" else _either_half(hour, minute)
        return _with_day_half(cursor, start, start + 1, times)
    if off_the_hour := _read_off_the_hour(cursor, start, number):
        return off_the_hour
    if number is None or not (following := cursor.next(number.end)):
        return None
    if following in number_table("calendar.named_hours") and 12 in number.readings:
        named = read_clock(cursor, number.end, None)
        return named and Value(Kind.CLOCK, start, named.end, clock=named.clock)
    if following not in _clock_markers() or not (times := clock_readings(number)):
        return None
    value = _with_day_half(cursor, start, number.end + (following == "oclock"), times)
    return value if value.end > number.end and not _is_a_count(cursor, number) else None


def _is_a_count(cursor: Cursor, number: Number) -> bool:
    """Whoever names the half of the day uses the twelve-hour clock, so "16 in the afternoon" is how many."""
    is_whole = not number.groups and number.readings[0].as_tuple().exponent == 0
    return is_whole and not 1 <= number.readings[0] <= 12 and cursor.next(number.end) not in _CLOCK_WORDS


@cache
def _clock_markers() -> frozenset[str]:
    return frozenset(["oclock", *(phrase.split()[0] for phrase in word_table("calendar.day_halves"))])


def _read_off_the_hour(cursor: Cursor, start: int, number: Number | None) -> Value | None:
    """Reads "half past six", "half six", "quarter to nine" and "ten past two"."""
    word = cursor.words[start]
    if word in _MINUTES_OFF_THE_HOUR and number is None:
        minutes, index = _MINUTES_OFF_THE_HOUR[word], start + 1
    elif number and cursor.next(number.end) == "past" and number.readings and number.readings[0] < 30:
        minutes, index = int(number.readings[0]), number.end
    else:
        return None
    direction = cursor.next(index)
    is_before = direction == "to" or (word == "quarter" and direction in ("till", "til", "before"))
    if is_before or direction in ("past", "after"):
        index += 1
    elif word != "half":
        return None
    hour = cursor.number_next(index)
    if hour is None or not hour.readings or not is_whole(hour.readings[0], 1, 12):
        return None
    shift = -minutes if is_before else minutes
    times = tuple(sorted((time + shift) % MINUTES_A_DAY for time in _either_half(int(hour.readings[0]), 0)))
    return _with_day_half(cursor, start, hour.end, times)


def _with_day_half(cursor: Cursor, start: int, end: int, times: tuple[int, ...]) -> Value:
    for phrase, half in word_table("calendar.day_halves").items() if cursor.next(end) in _clock_markers() else ():
        words = phrase.split()
        if cursor.continues(end, *words):
            chosen = tuple(time for time in times if (time >= _NOON) == (half == "pm"))
            return Value(Kind.CLOCK, start, end + len(words), clock=chosen or times)
    return Value(Kind.CLOCK, start, end, clock=times)


def read_duration(cursor: Cursor, start: int, number: Number | None) -> Value | None:
    """Reads "four business days", "a week", "an hour and a half" and "two hours twenty minutes"."""
    if number is None and cursor.words[start] not in ("a", "an"):
        return None
    readings, index = (number.readings, number.end) if number else ((Decimal(1),), start + 1)
    business = cursor.next(index) in word_set("calendar.business")
    unit = word_table("calendar.duration_units").get(cursor.next(index + business))
    if unit is None or not readings:
        return None
    end = index + business + 1
    if cursor.continues(end, "and", "a", "half"):
        readings, end = (readings[0] + Decimal("0.5"),), end + 3
    elif unit == "hour" and (minutes := _minutes_after_hours(cursor, end)):
        readings, end = (readings[0] + minutes.readings[0] / 60,), minutes.end + 1
    return Value(Kind.DURATION, start, end, readings, f"business {unit}" if business else unit)


def _minutes_after_hours(cursor: Cursor, index: int) -> Number | None:
    minutes = cursor.number_next(index + (cursor.next(index) == "and"))
    is_minutes = minutes and word_table("calendar.duration_units").get(cursor.next(minutes.end)) == "minute"
    return minutes if minutes and is_minutes and minutes.readings else None
