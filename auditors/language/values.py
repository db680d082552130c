"""Finds the typed values in a stretch of speech. They never overlap: the first grammar that fits wins."""

from bisect import bisect_right
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from auditors.language.amounts import read_code, read_digit_run, read_money, read_quantity
from auditors.language.dates import date_openers, read_date
from auditors.language.numbers import Cursor, Number, number_openers, read_number
from auditors.language.times import read_clock, read_duration
from auditors.language.tokens import HYPHEN
from auditors.language.value import Kind, Value
from auditors.lexicons import number_table, word_set, word_table

_LONGEST_CODE_PREFIX = 4


@cache
def _openers() -> frozenset[str]:
    return number_openers().union(
        date_openers(), word_set("numbers.currency_before"), number_table("calendar.named_hours")
    )


@cache
def _after_article() -> frozenset[str]:
    """Most uses of "a" begin no value: only those before one of these words can."""
    tables = (number_table("numbers.scales"), word_table("calendar.duration_units"))
    return word_set("numbers.single_units").union(["couple"], word_set("calendar.business"), *tables)


def find_values(words: Sequence[str], pauses: Sequence[str], ends: Sequence[int]) -> list[Value]:
    """`ends` cut the words into sentences, which no value runs past."""
    openers = _openers()
    candidates = [
        index for index, word in enumerate(words) if word in openers or not word.isalpha() or pauses[index] == HYPHEN
    ]
    found: list[Value] = []
    cursor = Cursor(words, pauses, 0, 0)
    for index in candidates:
        if found and index < found[-1].end:
            continue
        if index >= cursor.end:
            sentence = bisect_right(ends, index)
            cursor = Cursor(words, pauses, ends[sentence - 1] if sentence else 0, ends[sentence])
        word, value = words[index], None
        if word in openers or word[0].isdigit():
            value = _read_value(cursor, index, found[-1] if found else None)
        elif not word.isalpha() or _is_code_prefix(cursor, index):
            value = read_code(cursor, index) if cursor.before(index) == "" or pauses[index - 1] != HYPHEN else None
        if value:
            found.append(value)
    return found


def _is_code_prefix(cursor: Cursor, index: int) -> bool:
    word = cursor.words[index]
    return len(word) <= _LONGEST_CODE_PREFIX and cursor.next(index + 1)[:1].isdigit()


def _read_value(cursor: Cursor, start: int, previous: Value | None) -> Value | None:
    is_article = cursor.words[start] in ("a", "an")
    if is_article and cursor.next(start + 1) not in _after_article():
        return None
    number = read_number(cursor, start)
    if number is None and is_article:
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
