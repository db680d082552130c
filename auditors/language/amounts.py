"""Money, percentages, counts, and the numbers that are no amount at all: references and long runs of digits."""

from auditors.language.numbers import Cursor, Number, is_whole
from auditors.language.times import clock_readings
from auditors.language.tokens import HYPHEN
from auditors.language.value import Kind, Value
from auditors.lexicons import word_set, word_table

_SHORTEST_RUN = 7


def read_money(cursor: Cursor, start: int, number: Number | None) -> Value | None:
    """`number` is the number that begins at `start`, if any."""
    currencies = word_table("numbers.currencies")
    if cursor.words[start] in word_set("numbers.currency_before"):
        amount = cursor.number_next(start + 1)
        if amount is None or not amount.readings:
            return None
        named = cursor.next(amount.end)
        end = amount.end + (named in currencies and named not in word_set("numbers.currency_before"))
        return Value(Kind.MONEY, start, end, amount.readings, currencies[cursor.words[start]], groups=amount.groups)
    if number is None or not number.readings:
        return None
    unit = cursor.next(number.end)
    if unit in word_set("numbers.minor_units") and not _is_a_letter(cursor, number.end):
        return Value(Kind.MONEY, start, number.end + 1, (number.readings[0] / 100,))
    # In "3 $20 tickets" the sign belongs to the next number.
    if unit not in currencies or (unit in word_set("numbers.currency_before") and cursor.number_next(number.end + 1)):
        return None
    value = Value(Kind.MONEY, start, number.end + 1, number.readings, currencies[unit], groups=number.groups)
    return _with_cents(cursor, value)


def _is_a_letter(cursor: Cursor, index: int) -> bool:
    """The "p" of "two p m" and the "C" of "seat 21 C" are no coins, but that of "25c a mile" is."""
    if cursor.words[index] == "c":
        return cursor.next(index + 1) not in word_set("numbers.rate_openers")
    return cursor.continues(index, "p", "m")


def _with_cents(cursor: Cursor, money: Value) -> Value:
    """Reads on through "and fifty cents", or the "fifty" of "five pounds fifty"."""
    joined = cursor.next(money.end) == "and"
    cents = cursor.number_next(money.end + joined)
    is_a_rate = cursor.next(money.end) == "a"
    if cents is None or is_a_rate or not cents.readings or not is_whole(cents.readings[0], 1, 99):
        return money
    following = cursor.next(cents.end)
    named = following in word_set("numbers.minor_units")
    stands_alone = not _is_counted(following) and cents.readings[0] >= 10
    if named or (stands_alone and not joined):
        money.readings = (max(money.readings) + cents.readings[0] / 100,)
        money.end = cents.end + named
    return money


def read_digit_run(cursor: Cursor, start: int, number: Number | None) -> Value | None:
    """A phone or card number, in figures or in words."""
    if number and not number.readings:
        return Value(Kind.DIGITS, start, number.end, groups=number.groups)
    end = start
    word = cursor.words[start]
    while word.isdecimal():
        end += 1
        word = cursor.next(end)
    if end - start < 2 and len(cursor.words[start]) < _SHORTEST_RUN:
        return None
    groups = tuple(cursor.words[start:end])
    digits = sum(map(len, groups))
    # One unbroken figure can be a large price; a phone number is longer.
    if digits >= (_SHORTEST_RUN if len(groups) > 1 else _SHORTEST_RUN + 2) and (len(groups) != 2 or digits != 8):
        return Value(Kind.DIGITS, start, end, groups=groups)
    return None


def read_code(cursor: Cursor, start: int) -> Value | None:
    """Letters and digits written as one: "JL42CX", "INV-2291"."""
    end = start + 1
    while end < cursor.end and cursor.pauses[end - 1] == HYPHEN:
        end += 1
    groups = tuple(cursor.words[start:end])
    code = "".join(groups)
    if code.isalnum() and not code.isalpha() and not code.isdigit():
        return Value(Kind.REFERENCE, start, end, groups=groups)
    return None


def read_quantity(cursor: Cursor, number: Number) -> Value | None:
    """What is left for a number that is no money, time or date."""
    start, end, readings, groups = number
    following, before = cursor.next(end), cursor.before(start)
    if following in word_set("numbers.percent") or (following == "per" and cursor.next(end + 1) == "cent"):
        return Value(Kind.PERCENT, start, end + 1 + (following == "per"), readings)
    if end == start + 1 and cursor.words[start] == "one" and before in word_set("numbers.before_pronoun_one"):
        return None
    counted = _is_counted(following)
    labelled = before == "#" or before in word_set("numbers.reference_nouns")
    if labelled and not (counted and (following.endswith("s") or following in word_set("numbers.weights"))):
        return Value(Kind.REFERENCE, start, end, readings, before, groups=groups or (str(readings[0]),))
    if counted:
        return Value(Kind.COUNT, start, end + 1, readings, following, clock_readings(number), groups=groups)
    return Value(Kind.NUMBER, start, end, readings, clock=clock_readings(number), groups=groups)


def _is_counted(word: str) -> bool:
    return (
        word.isalpha()
        and word not in word_set("grammar.function")
        and word not in word_set("numbers.never_counted")
        and word not in word_table("numbers.small")
        and word not in word_set("calendar.weekdays")
    )
