"""Finds the typed values in a stretch of speech. They never overlap: the first grammar that fits wins."""

from decimal import Decimal
from functools import cache

from auditors.language.amounts import read_code, read_digit_run, read_money, read_quantity
from auditors.language.dates import date_openers, read_date
from auditors.language.numbers import Cursor, Number, number_openers, read_number
from auditors.language.times import read_clock, read_duration
from auditors.language.tokens import HYPHEN
from auditors.language.value import Kind, Value
from auditors.lexicons import number_table, word_set

_LONGEST_CODE_PREFIX = 4


@cache
def _openers() -> frozenset[str]:
    return number_openers().union(
        date_openers(), word_set("numbers.currency_before"), number_table("calendar.named_hours")
    )


def find_values(cursor: Cursor, found: list[Value]) -> None:
    """Append the values of one sentence."""
    words, pauses, openers = cursor.words, cursor.pauses, _openers()
    resume = cursor.start
    for index in range(cursor.start, cursor.end):
        word = words[index]
        if index < resume:
            continue
        if word in openers or word[0].isdigit():
            value = _read_value(cursor, index, found[-1] if found else None)
        elif not word.isalpha() or (pauses[index] == HYPHEN and _is_code_prefix(cursor, index)):
            value = read_code(cursor, index) if cursor.before(index) == "" or pauses[index - 1] != HYPHEN else None
        else:
            continue
        if value:
            found.append(value)
            resume = value.end


def _is_code_prefix(cursor: Cursor, index: int) -> bool:
    word = cursor.words[index]
    return len(word) <= _LONGEST_CODE_PREFIX and cursor.next(index + 1)[:1].isdigit()


def _read_value(cursor: Cursor, start: int, previous: Value | None) -> Value | None:
    number = read_number(cursor, start)
    if number is None and cursor.words[start] in ("a", "an"):
        if cursor.next(start + 1) in word_set("numbers.single_units") and (previous is None or previous.end < start):
            return read_money(cursor, start, Number(start, start + 1, (Decimal(1),)))
        # The "a night" of "$120 a night" is a rate's unit and no length of time.
        is_rate = previous is not None and previous.end == start and previous.kind is not Kind.WEEKDAY
        return None if is_rate else read_duration(cursor, start, None)
    value = (
        read_money(cursor, start, number)
        or read_digit_run(cursor, start, number)
        or read_date(cursor, start, number)
        or read_clock(cursor, start, number)
        or read_duration(cursor, start, number)
    )
    if value:
        return value
    if number:
        return read_quantity(cursor, number)
    word = cursor.words[start]
    is_ordinal = word[:-2].isdigit() and word[-2:] in ("st", "nd", "rd", "th")
    return read_code(cursor, start) if word[0].isdigit() and not is_ordinal else None
