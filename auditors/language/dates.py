"""Dates and days of the week, in any of the orders that people say them."""

import re
from functools import cache

from auditors.language.numbers import Cursor, Number, is_whole, read_number
from auditors.language.value import Kind, PartialDate, Value
from auditors.lexicons import number_table, word_set, word_table

_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)", re.ASCII)
_NUMERIC = re.compile(r"(\d\d?)[/.](\d\d?)[/.](\d{4}|\d\d)", re.ASCII)
_WRITTEN_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)", re.ASCII)


@cache
def date_openers() -> frozenset[str]:
    """Every word, numbers aside, that can begin a date."""
    return word_set("calendar.weekdays").union(
        word_table("calendar.weekday_forms"),
        word_set("calendar.relative_days"),
        number_table("calendar.months"),
        number_table("calendar.ordinals"),
    )


def read_date(cursor: Cursor, start: int, number: Number | None) -> Value | None:
    """`number` is the number that begins at `start`, if any."""
    word = cursor.words[start]
    if number and (following := cursor.next(number.end)) != "of" and following not in date_openers():
        return None
    if word in word_set("calendar.weekdays"):
        return Value(Kind.WEEKDAY, start, start + 1, unit=word)
    if weekday := word_table("calendar.weekday_forms").get(word):
        return Value(Kind.WEEKDAY, start, start + 1, unit=weekday)
    if word in word_set("calendar.relative_days"):
        return Value(Kind.DATE, start, start + 1, unit=word)
    if word in number_table("calendar.months"):
        return _month_first(cursor, start)
    if number is None and (dates := _written_dates(word)):
        return Value(Kind.DATE, start, start + 1, dates=dates)
    return _day_first(cursor, start, number)


def _written_dates(word: str) -> tuple[PartialDate, ...]:
    if match := _ISO.fullmatch(word):
        orders = [(int(match[1]), int(match[2]), int(match[3]))]
    elif match := _NUMERIC.fullmatch(word):
        first, second, year = map(int, match.groups())
        orders = [(year, first, second), (year, second, first)]
    else:
        return ()
    return tuple(PartialDate(*order) for order in dict.fromkeys(orders) if 1 <= order[1] <= 12 and 1 <= order[2] <= 31)


def _ordinal(cursor: Cursor, index: int) -> tuple[int, int] | None:
    """The day, and where it ends."""
    word = cursor.words[index]
    ordinals = number_table("calendar.ordinals")
    if word in ordinals:
        return ordinals[word], index + 1
    if word in ("twenty", "thirty") and (units := ordinals.get(cursor.next(index + 1), 10)) < 10:
        return number_table("numbers.small")[word] + units, index + 2
    match = _WRITTEN_ORDINAL.fullmatch(word)
    return (int(match[1]), index + 1) if match and 1 <= int(match[1]) <= 31 else None


def _cardinal_day(number: Number | None) -> tuple[int, int] | None:
    if number and number.readings and not number.groups and is_whole(number.readings[0], 1, 31):
        return int(number.readings[0]), number.end
    return None


def _month_first(cursor: Cursor, start: int) -> Value | None:
    word = cursor.words[start]
    month = number_table("calendar.months")[word]
    index = start + 1 + (cursor.next(start + 1) == "the")
    day = (_ordinal(cursor, index) or _cardinal_day(cursor.number_next(index))) if cursor.next(index) else None
    value = _with_year(cursor, start, day[1] if day else start + 1, month, day[0] if day else None)
    could_be_a_word = word in word_set("calendar.ambiguous_months") or len(word) == 3
    if value.end == start + 1 and could_be_a_word and cursor.before(start) not in ("in", "of", "until", "since", "by"):
        return None
    return value


def _day_first(cursor: Cursor, start: int, number: Number | None) -> Value | None:
    ordinal = _ordinal(cursor, start)
    day = ordinal or _cardinal_day(number)
    if day is None:
        return None
    index = day[1] + (cursor.next(day[1]) == "of")
    name = cursor.next(index)
    if name in number_table("calendar.months") and (ordinal or name != "may" or cursor.words[start].isdigit()):
        return _with_year(cursor, start, index + 1, number_table("calendar.months")[name], day[0])
    if ordinal is None:
        return None
    if cursor.continues(day[1], "of", "the") and cursor.next(day[1] + 2):
        month = _ordinal(cursor, day[1] + 2)  # "The 27th of the 9th".
        if month and month[0] <= 12:
            return _with_year(cursor, start, month[1], month[0], day[0])
    # "The 18th" and "Friday 18th" are dates; "the second floor" and "one second" are not.
    following, before = cursor.next(day[1]), cursor.before(start)
    stands_alone = (
        not following or following in word_set("grammar.function") or following in word_set("calendar.after_day")
    )
    if stands_alone and (before == "the" or before in word_set("calendar.weekdays") or _is_written_day(cursor, start)):
        return Value(Kind.DATE, start, day[1], dates=(PartialDate(day=day[0]),))
    return None


def _is_written_day(cursor: Cursor, start: int) -> bool:
    return cursor.words[start][0].isdigit() and cursor.before(start) in ("on", "by", "till", "until")


def _with_year(cursor: Cursor, start: int, end: int, month: int, day: int | None) -> Value:
    # A comma may stand before the year, so look past any pause.
    number = read_number(cursor, end) if end < cursor.end else None
    for reading in number.readings if number else ():
        if number and is_whole(reading, 1900, 2099):
            return Value(Kind.DATE, start, number.end, dates=(PartialDate(int(reading), month, day),))
    return Value(Kind.DATE, start, end, dates=(PartialDate(None, month, day),))
