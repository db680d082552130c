"""Comparable forms of a value. A recorded value and a spoken one agree when they share a key."""

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from auditors.language import Kind, PartialDate, Value
from auditors.lexicons import word_list, word_table
from auditors.provenance.topics import ordinal_topic, topic

Key: TypeAlias = str | tuple[str, Decimal | int | str]
"""A word's topic, or a measure and how much of it."""

_AMOUNT_MEASURES = {
    Kind.NUMBER: "bare",
    Kind.MONEY: "money",
    Kind.COUNT: "counted",
    Kind.PERCENT: "counted",
    Kind.REFERENCE: "label",
    Kind.DURATION: "length",
}
_MAY_BE_A_TIME = (Kind.NUMBER, Kind.DURATION)
_DAYS = (Kind.WEEKDAY, Kind.DATE)
_AMOUNT_WORDS = {0: "zero", 1: "one", 2: "two", 5: "five", 10: "ten", 50: "fifty"}
_MINUTES_TO_THE_HOUR = (5, 10, 20, 25)
_LAST_ORDINAL = 31


class Part(NamedTuple):
    """One word or typed value of a recorded value. A `loose` key counts only in answer to the field's question."""

    exact: tuple[Key, ...]
    loose: tuple[Key, ...] = ()
    typed: bool = True


def measure(amount: Decimal, unit: str) -> Key | None:
    """The same key for "two weeks" and 14 days."""
    units = word_table("provenance.units")
    name = unit.rpartition(" ")[2]
    if not (entry := units.get(name) or units.get(name.removesuffix("s"))):
        return None
    dimension, size = entry.split()
    return dimension, amount * int(size)


def spoken_keys(value: Value) -> Iterator[Key]:
    for amount in value.readings:
        yield _AMOUNT_MEASURES.get(value.kind, "bare"), amount
        if value.unit and (key := measure(amount, value.unit)):
            yield key
        if value.kind in _MAY_BE_A_TIME and 100 <= amount < 2400 and amount % 100 < 60:
            yield "clock", int(amount // 100 * 60 + amount % 100)
    for minutes in value.clock:
        yield "clock", minutes
    if value.dates:
        yield from _date_keys(value.dates)
    elif value.kind in _DAYS:
        yield "named day", value.unit


def joint_keys(first: Value, joiner: str, second: Value) -> Iterator[Key]:
    """What two neighbouring values mean together: "ten to six", "9 30", "Monday to Friday"."""
    if first.kind is second.kind is Kind.WEEKDAY and joiner in ("to", "through", "thru", "till"):
        fortnight = [*word_list("calendar.weekdays")] * 2
        start = fortnight.index(first.unit)
        yield from (("named day", day) for day in fortnight[start + 1 : fortnight.index(second.unit, start)])
    elif first.kind is Kind.NUMBER and first.readings:
        if joiner in ("to", "till", "after") and first.readings[0] in _MINUTES_TO_THE_HOUR:
            shift = int(first.readings[0]) * (1 if joiner == "after" else -1)
            yield from (("clock", hour + shift) for hour in second.clock)
        elif not joiner and second.readings and 0 <= second.readings[0] < 100:
            yield from (("clock", hour + int(second.readings[0])) for hour in first.clock)
            yield "bare", first.readings[0] + second.readings[0] / 100


def _date_keys(readings: Iterable[PartialDate]) -> Iterator[Key]:
    for year, month, day in readings:
        if year:
            yield "label", year
        if month:
            yield "month", month
        if day:
            yield "day", day
        if day and month:
            yield "date in any year", month * 100 + day
            yield _dated(year, month, day)
        elif day:
            yield "day alone", day


def _dated(year: int | None, month: int, day: int) -> Key:
    """People leave the century out, and recognisers mishear it."""
    return f"date in year {year and year % 100}", month * 100 + day


def amount_part(amount: Decimal, unit: str, is_money: bool) -> Part:
    loose: list[Key] = [("label", amount)]
    if amount in _AMOUNT_WORDS:
        loose += map(topic, word_list(f"provenance.{_AMOUNT_WORDS[int(amount)]}_words"))
    if is_money:
        return Part((("money", amount), ("bare", amount)), (*loose, ("counted", amount), ("money", amount / 100)))
    if key := measure(amount, unit):
        return Part((key, ("bare", amount)), (*loose, ("counted", amount)))
    if amount in range(1, _LAST_ORDINAL + 1):
        loose += [ordinal_topic(int(amount)), ("clock", int(amount) * 60)]
    elif 0 < amount < 1:
        loose.append(("counted", amount * 100))
    return Part((("bare", amount), ("counted", amount), ("length", amount), ("money", amount)), tuple(loose))


def typed_part(value: Value, today: date | None) -> Part:
    """For a value that was read out of recorded text."""
    if value.dates:
        parts = [_date_part(reading, today) for reading in value.dates]
        return Part(sum((part.exact for part in parts), ()), sum((part.loose for part in parts), ()))
    if value.kind is Kind.CLOCK:
        return Part(tuple(("clock", minutes) for minutes in value.clock))
    if value.readings:
        return amount_part(value.readings[0], value.unit, value.kind is Kind.MONEY)
    return Part((("named day", value.unit),), (topic(value.unit),))


def _date_part(recorded: PartialDate, today: date | None) -> Part:
    year, month, day = recorded
    if day is None:
        return Part((("month", month or 0),))
    loose: list[Key] = [ordinal_topic(day), ("bare", day)]
    if month is None:
        return Part((("day", day), ordinal_topic(day)), tuple(loose))
    loose += [f"{month}/{day}", f"{day}/{month}"]
    if whole := _calendar_date(year, month, day):
        loose.append(("named day", word_list("calendar.weekdays")[whole.weekday()]))
        if today:
            ahead = (whole - today).days
            names = word_table("calendar.days_ahead")
            loose += [("named day", name) for name, days in names.items() if int(days) == ahead]
    exact = [_dated(year, month, day), _dated(None, month, day)] if year else [("date in any year", month * 100 + day)]
    return Part((*exact, ("day alone", day)), tuple(loose))


def date_in_digits(recorded: PartialDate) -> tuple[str, ...]:
    """As a birth date is often given: "04 07 81"."""
    year, month, day = recorded
    if not (year and month and day):
        return ()
    orders = ((day, month), (month, day))
    starts = [start for a, b in orders for start in (f"{a:02}{b:02}", f"{a}{b}", f"{a}{b:02}", f"{a:02}{b}")]
    return tuple(dict.fromkeys(start + ending for ending in (str(year), f"{year % 100:02}") for start in starts))


def _calendar_date(year: int | None, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year else None
    except ValueError:  # Such as 30 February, which has no weekday.
        return None
