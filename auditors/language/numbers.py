"""A small grammar of spoken numbers. It keeps every reading: "three sixty" is 360, or 3.60."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from auditors.language.tokens import HYPHEN, NO_PAUSE
from auditors.lexicons import number_table, word_set, word_table

_FIGURE = re.compile(r"(\d{1,3}(?:,\d{2,3})*,\d{3}|\d{1,15})(\.\d{1,6})?([½¼¾])?", re.ASCII)
_DECIMAL_COMMA = re.compile(r"(\d{1,3}(?:\.\d{3})*|\d{1,9}),(\d\d?)", re.ASCII)
_LONGEST_FIGURE, _LONGEST_WHOLE = 24, 15
_UNBROKEN = frozenset((NO_PAUSE, HYPHEN))
_LAKH = 100_000


class Number(NamedTuple):
    start: int
    end: int
    readings: tuple[Decimal, ...]
    """Likeliest first. Empty for a run of digits too long to be an amount."""
    groups: tuple[str, ...] = ()
    """The digits of each group, where it was said in several: ("12", "99") for "twelve ninety-nine"."""


class Cursor:
    """The words of one stretch of speech, as the value grammars look through them."""

    __slots__ = ("end", "pauses", "start", "words")

    def __init__(self, words: Sequence[str], pauses: Sequence[str], start: int, end: int) -> None:
        self.words = words
        self.pauses = pauses
        self.start = start
        self.end = end

    def next(self, index: int) -> str:
        """The word at `index`, if it runs on from the one before with no pause."""
        return self.words[index] if index < self.end and self.pauses[index - 1] in _UNBROKEN else ""

    def before(self, index: int) -> str:
        """The word before `index`, if it runs on with no pause."""
        return self.words[index - 1] if index > self.start and self.pauses[index - 1] in _UNBROKEN else ""

    def continues(self, index: int, *words: str) -> bool:
        """Whether these words run on from `index`."""
        if self.next(index) != words[0]:
            return False
        return all(self.next(index + step) == word for step, word in enumerate(words))

    def number_next(self, index: int) -> "Number | None":
        return read_number(self, index) if self.next(index) else None


@cache
def number_openers() -> frozenset[str]:
    """Every word, figures aside, that can begin a number."""
    tables = (number_table("numbers.small"), number_table("numbers.repeats"), word_table("numbers.fractions"))
    return frozenset(("a", "an", "couple", "hundred", "thousand", "dozen")).union(
        *tables, word_set("numbers.zero_letters")
    )


@cache
def _continuing() -> frozenset[str]:
    """Every word that can carry a number on. Most numbers are one word, and need none of the grammar."""
    return number_openers().union(number_table("numbers.scales"), ("and", "point"))


def is_whole(amount: Decimal, lowest: int, highest: int) -> bool:
    """`amount in range(…)` would compare it with every number of the range."""
    return lowest <= amount <= highest and amount == int(amount)


def read_number(cursor: Cursor, start: int) -> Number | None:
    """The longest number that begins at `start`."""
    word = cursor.words[start]
    if word[0].isdigit():
        return _read_figure(cursor, start)
    if word not in number_openers():
        return None
    small = number_table("numbers.small")
    if word in small and cursor.next(start + 1) not in _continuing():
        return Number(start, start + 1, (Decimal(small[word]),))
    whole = _read_cardinal(cursor, start)
    grouped = _read_groups(cursor, start)
    if grouped and (whole is None or grouped.end > whole.end):
        return _with_scale(cursor, grouped) if grouped.readings else grouped
    return whole and _with_cents(cursor, _with_fraction(cursor, whole))


def _with_cents(cursor: Cursor, number: Number) -> Number:
    """Reads the "fifty" of "a hundred and twelve fifty", unless it begins another number or counts something."""
    small, amount = number_table("numbers.small"), number.readings[0]
    if amount < 100 or cursor.words[number.end - 1] not in small or small.get(cursor.next(number.end), 0) < 10:
        return number
    cents, end = _below_hundred(cursor, number.end) or (0, number.end)
    following = cursor.next(end)
    if (
        following
        and following not in word_set("grammar.function")
        and following not in word_set("numbers.never_counted")
    ):
        return number
    return Number(number.start, end, (amount + Decimal(cents).scaleb(-2),))


def _read_figure(cursor: Cursor, start: int) -> Number | None:
    word = cursor.words[start]
    if len(word) > _LONGEST_FIGURE:
        return None
    if len(word) <= _LONGEST_WHOLE and word.isdecimal() and word.isascii():
        amount = Decimal(word)
    elif match := _FIGURE.fullmatch(word):
        amount = Decimal(match[1].replace(",", "") + (match[2] or ""))
        if match[3]:
            amount += Decimal(word_table("numbers.fractions")[match[3]])
    elif match := _DECIMAL_COMMA.fullmatch(word):
        amount = Decimal(f"{match[1].replace('.', '')}.{match[2]}")
    else:
        return None
    number = Number(start, start + 1, (amount,))
    return _with_fraction(cursor, _with_scale(cursor, number)) if cursor.next(start + 1) in _continuing() else number


def _below_hundred(cursor: Cursor, start: int) -> tuple[int, int] | None:
    small = number_table("numbers.small")
    amount = small.get(cursor.words[start])
    if amount is None:
        return None
    if amount >= 20 and 0 < (units := small.get(cursor.next(start + 1), 0)) < 10:
        return amount + units, start + 2
    return amount, start + 1


def _below_thousand(cursor: Cursor, start: int) -> tuple[int, int] | None:
    """Also "fifteen hundred", and the 1 that "a thousand" or a bare "hundred" implies."""
    scales = number_table("numbers.scales")
    word = cursor.words[start]
    if word in scales:
        head: tuple[int, int] | None = 1, start
    elif word == "a":
        head = (1, start + 1) if (scale := cursor.next(start + 1)) in scales and scale != "k" else None
    else:
        head = _below_hundred(cursor, start)
    if head is None or (word != "hundred" and cursor.next(head[1]) != "hundred"):
        return head
    amount, end = head[0] * 100, head[1] + 1
    rest_at = end + (cursor.next(end) == "and")
    rest = _below_hundred(cursor, rest_at) if cursor.next(rest_at) else None
    # In "two hundred and three hundred" the second number stands alone.
    if rest is None or cursor.next(rest[1]) == "hundred":
        return amount, end
    return amount + rest[0], rest[1]


def _read_cardinal(cursor: Cursor, start: int) -> Number | None:
    scales = number_table("numbers.scales")
    total, end, ceiling = 0, start, None
    clipped: tuple[Decimal, ...] = ()
    part = _below_thousand(cursor, start)
    while part:
        amount, after = part
        scale = scales.get(cursor.words[start] if after == start else cursor.next(after))
        if ceiling and amount * (scale or 1) >= ceiling:
            break
        total, end = total + amount * (scale or 1), after + (scale is not None)
        if scale is None and ceiling == _LAKH and amount < 100:
            # "One lakh forty" usually leaves its "thousand" unsaid.
            clipped = (Decimal(total + amount * 999),)
        if scale is None or scale < 1000:
            break
        ceiling = scale
        part = _part_after_scale(cursor, end)
    return Number(start, end, (*clipped, Decimal(total))) if end > start else _read_fraction_word(cursor, start)


def _part_after_scale(cursor: Cursor, index: int) -> tuple[int, int] | None:
    """Writers put a comma in "two thousand, four hundred"."""
    small = number_table("numbers.small")
    if cursor.next(index) == "and":
        index += 1
    elif index < cursor.end and cursor.words[index] in small and cursor.next(index + 1) == "hundred":
        return _below_thousand(cursor, index)
    return _below_thousand(cursor, index) if cursor.next(index) in small else None


def _read_fraction_word(cursor: Cursor, start: int) -> Number | None:
    word = cursor.words[start]
    if word == "half" and cursor.next(start + 1) in ("a", "an"):
        return _with_scale(cursor, Number(start, start + 2, (Decimal("0.5"),)))
    couple_at = start + (word == "a")
    if word == "couple" or (word == "a" and cursor.next(couple_at) == "couple"):
        end = couple_at + 1 + (cursor.next(couple_at + 1) == "of")
        return _with_scale(cursor, Number(start, end, (Decimal(2),)))
    return None


def _with_scale(cursor: Cursor, number: Number) -> Number:
    scale = number_table("numbers.scales").get(cursor.next(number.end))
    if scale is None:
        return number
    return Number(number.start, number.end + 1, (number.readings[0] * scale,))


def _with_fraction(cursor: Cursor, number: Number) -> Number:
    """Adds "and a half" or "point five"."""
    start, end, amount = number.start, number.end, number.readings[0]
    joiner = cursor.next(end)
    if joiner == "and" and cursor.next(end + 1) == "a":
        if fraction := word_table("numbers.fractions").get(cursor.next(end + 2)):
            return _with_scale(cursor, Number(start, end + 3, (amount + Decimal(fraction),)))
    elif joiner == "point" and cursor.next(end + 1):
        groups, after = _digit_groups(cursor, end + 1)
        if 0 < len(groups) <= 4:
            return _with_scale(cursor, Number(start, after, (amount + Decimal("0." + "".join(groups)),)))
    return number


def _digit_groups(cursor: Cursor, start: int) -> tuple[list[str], int]:
    small = number_table("numbers.small")
    groups: list[str] = []
    index, word = start, cursor.words[start]
    while word:
        if word in word_set("numbers.zero_letters"):
            groups.append("0")
            index += 1
        elif word in number_table("numbers.repeats"):
            digit = cursor.next(index + 1)
            repeated = 0 if digit in word_set("numbers.zero_letters") else small.get(digit, 10)
            if repeated > 9:
                break
            groups += [str(repeated)] * number_table("numbers.repeats")[word]
            index += 2
        elif group := _below_hundred(cursor, index):
            groups.append(str(group[0]))
            index = group[1]
        else:
            break
        word = cursor.next(index)
    return groups, index


def _read_groups(cursor: Cursor, start: int) -> Number | None:
    """Digits said in groups: "twelve ninety-nine", "four oh five", "double five one two"."""
    groups, end = _digit_groups(cursor, start)
    digits = "".join(groups)
    # "Oh, two" is an exclamation, and "two three" is two numbers.
    if len(digits) < 3 or (cursor.words[start] in word_set("numbers.zero_letters") and len(digits) < 5):
        return None
    if len(groups) == 2 and len(groups[1]) == 1:
        return None
    whole, cents = Decimal(digits[:12]), Decimal(digits[:12]).scaleb(-2)
    if len(digits) > 6 or (len(groups) > 4 and len(digits) == len(groups)):
        readings: tuple[Decimal, ...] = ()
    elif len(digits) == len(groups) and groups[-2] != "0":
        readings = (whole,)
    else:
        readings = (whole, cents) if len(digits) == 3 else (cents, whole)
    return Number(start, end, readings, tuple(groups))
