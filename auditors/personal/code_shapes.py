"""What a run of digits and letters looks like by itself: a code, an amount, or a list of prices or times."""

import re
from collections.abc import Sequence

from auditors.call import DetailKind
from auditors.language import Kind
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set
from auditors.personal.marks import Marks
from auditors.personal.requests import follows_question
from auditors.personal.runs import Run, is_postcode
from auditors.personal.vocabulary import Symbol, describe

FULL_PHONE = 9
SHORTEST_PHONE, _SHORTEST_CARD = 7, 14
_SHORTEST_DICTATED, _SHORTEST_CODE, _LONG_CODE = 4, 6, 8
_SWITCH = re.compile(r"\d(?=[a-z])|[a-z](?=\d)")
_SOCIAL_SECURITY = [3, 2, 4]
_PHONE_GROUPS = ([3, 3, 4], [5, 5])
_REACH = 4
_CONTEXT = 25
_AMOUNTS = (Kind.MONEY, Kind.COUNT, Kind.PERCENT)
_NUMBER_PLATE = re.compile(r"[a-z]{2}\d\d[a-z]{3}")
_DAY_OR_MONTH = re.compile(r"[0-2]?\d|3[01]")
_SPOKEN_TIMES = re.compile(r"(?:0 [5-9] [1-5][05] ?){1,3}")
_TIME = re.compile(r"(?:[01]\d|2[0-3])[0-5][05]")


def has_digit(code: str) -> bool:
    return any(map(str.isdigit, code))


def is_dictated(run: Run) -> bool:
    """Whether it is said one digit or letter at a time."""
    singles = all(len(part) <= 1 or part in ("00", part[0] * 3) for part in run.parts)
    return singles and len(run.parts) > 2


def passes_for_code(marks: Marks, run: Run) -> bool:
    """Whether it would be taken for a code when one has just been spoken of."""
    if not has_digit(run.code) or is_amount(marks, run) or names_a_product(marks, run.start):
        return False
    if len(run.code) >= _SHORTEST_CODE or not run.code.isdigit():
        return not _is_list(marks, run)
    # "Twelve fifty" is likelier a price or a time.
    is_paired = len(run.parts) > 1 and any(len(part) == 2 for part in run.parts)
    return not is_paired and not _follows_amount_word(marks, run) and not is_year(run.code)


def is_amount(marks: Marks, run: Run) -> bool:
    """Whether it is round, or said with "hundred" or "thousand" as an amount is."""
    code = run.code
    if not code.isdigit() or len(code) > FULL_PHONE or code.startswith("0"):
        return False
    if len(run.parts) == 1:
        return code.endswith("000" if len(code) > 4 else "00")
    scales = sum(marks.traits[position].symbol is Symbol.SCALE for position in run.positions)
    return scales > 0 and len(run.parts) <= 4 * scales + 1


def names_a_product(marks: Marks, position: int) -> bool:
    """Whether words such as "the part number is" come just before."""
    for earlier in range(position - 1, max(0, position - _REACH) - 1, -1):
        if marks.opens_sentence(earlier + 1):
            break
        if marks.words[earlier] in word_set("personal.product"):
            return True
        if marks.words[earlier] not in word_set("personal.copulas"):
            break
    return False


def evident_kind(marks: Marks, run: Run) -> DetailKind | None:
    """The kind of detail that it is with no label at all."""
    code = run.code
    if len(code) < _SHORTEST_DICTATED or code.isalpha() or names_a_product(marks, run.start):
        return None
    if is_postcode(run):
        return DetailKind.ADDRESS
    digits = sum(map(str.isdigit, code))
    if digits < len(code) and digits < FULL_PHONE:
        return DetailKind.ID if _is_reference(marks, run, digits) else None
    if is_amount(marks, run) or _is_list(marks, run) or _gives_measures(marks, run):
        return None
    if digits < SHORTEST_PHONE:
        is_code = _is_pointed_out(marks, run) or _is_read_out(marks, run) or _is_unexplained(marks, run)
        return DetailKind.ID if is_code else None
    if digits < FULL_PHONE and len(run.parts) == 1 and _follows_amount_word(marks, run):
        return None
    if digits >= _SHORTEST_CARD:
        return DetailKind.CARD
    is_id = digits < len(code) or list(map(len, run.parts)) == _SOCIAL_SECURITY
    return DetailKind.ID if is_id else DetailKind.PHONE


def _is_a_coming_date(run: Run) -> bool:
    """Such as "03-11-2025"."""
    *day_and_month, year = run.parts
    return len(day_and_month) == 2 and is_year(year) and all(map(_DAY_OR_MONTH.fullmatch, day_and_month))


def _gives_measures(marks: Marks, run: Run) -> bool:
    """Whether it opens the reply to "What size?", in several parts."""
    reply = marks.utterance(run.start)
    if run.start - reply.start >= _REACH or len(run.parts) == 1 or run.code[0] == "0":
        return False
    return follows_question(reply, "personal.asks_measures") and not is_dictated(run)


def _is_pointed_out(marks: Marks, run: Run) -> bool:
    """Such as "#4471", "the 4242 card", or "77 31 08" with a zero that no amount has."""
    before = marks.before(run.start)
    is_nickname = before in ("the", "my", "your", "that") and marks.after(run.end - 1) in word_set(
        "personal.known_by_digits"
    )
    is_grouped = len(run.code) == _SHORTEST_CODE and any(len(part) > 1 and part[0] == "0" for part in run.parts[1:])
    has_no_hour = run.code[0] == "0" and len(run.parts) == 1 and run.code[2] > "5"
    return (
        has_no_hour
        or before == "#"
        or (is_nickname and not is_year(run.code))
        or (is_grouped and marks.words[run.start].isdigit())
    )


def _is_read_out(marks: Marks, run: Run) -> bool:
    """Whether a short number comes digit by digit, as an amount or a count of things does not."""
    is_unbroken = all(map(marks.runs_on, run.positions[1:])) or len(run.code) >= _SHORTEST_CODE
    is_price = (
        run.code.endswith("99") or marks.after(run.end - 1) in ("per", "each") or _follows_amount_word(marks, run)
    )
    is_reading = not word_set("personal.gauges").isdisjoint(marks.words[max(0, run.start - _CONTEXT) : run.start])
    return is_dictated(run) and is_unbroken and not (is_price or is_reading or is_year(run.code))


def _is_unexplained(marks: Marks, run: Run) -> bool:
    """Whether a figure of five or six digits, not round, comes with no talk of amounts around it."""
    if len(run.parts) > 1 or len(run.code) <= _SHORTEST_DICTATED or run.code.endswith("0"):
        return False
    utterance = marks.utterance(run.start)
    start = max(marks.speech.utterances[max(0, utterance.index - 1)].start, run.start - _CONTEXT)
    around = marks.speech.stretch(start, min(utterance.end, run.end + _REACH))
    has_amounts = around.cue("personal.asks_amount") or any(value.kind in _AMOUNTS for value in around.values)
    return not has_amounts and word_set("personal.amount_words").isdisjoint(around.words)


def _is_reference(marks: Marks, run: Run, digits: int) -> bool:
    """Letters and digits that are too jumbled, too long or too carefully said to be a model or a flight."""
    length, switches = len(run.code), len(_SWITCH.findall(run.code))
    if _is_labelled_or_handle(run):
        return True
    is_model = is_year(run.parts[0]) or (len(run.parts[0]) > 2 and run.parts[0].isalpha() and digits < 5)
    if length < _SHORTEST_CODE or is_model or run.code.count("x") == length - digits:
        return False
    is_jumbled = (
        switches > 2
        or _NUMBER_PLATE.fullmatch(run.code) is not None
        or (switches == 2 and (length >= _LONG_CODE or digits >= _SHORTEST_DICTATED))
    )
    return is_jumbled or (is_dictated(run) and length > _SHORTEST_CODE) or (digits >= 5 and not _is_list(marks, run))


def _is_labelled_or_handle(run: Run) -> bool:
    """Letters and then digits, as in "INV2291" or "tashabakes92"."""
    letters = run.code.rstrip("0123456789")
    if letters in word_set("personal.id_prefixes"):
        return len(run.code) - len(letters) >= _REACH - 1
    is_word = len(run.parts) == 1 and letters.isalpha() and len(letters) >= _SHORTEST_CODE
    return is_word and describe(letters).is_namelike


def is_year(code: str) -> bool:
    return len(code) == 4 and code[:3] in ("201", "202", "203")


def _follows_amount_word(marks: Marks, run: Run) -> bool:
    start = max(marks.speech.sentence_at(run.start).start, run.start - _REACH + 1)
    return not word_set("personal.amount_words").isdisjoint(marks.words[start : run.start])


def _is_list(marks: Marks, run: Run) -> bool:
    """Whether it is several amounts, times or years side by side: "500-1000", "nine thirty, ten fifteen"."""
    numbers = [part for part in run.parts if part.isdigit()]
    if _is_a_coming_date(run) or (1 < len(numbers) == len(run.parts) and all(map(_TIME.fullmatch, numbers))):
        return True
    if _SPOKEN_TIMES.fullmatch(" ".join(filter(None, run.parts))):
        return True
    if len(numbers) < 2 or numbers[0].startswith("0") or not run.parts[0]:
        return False
    if any(marks.traits[position].symbol is Symbol.NUMBER_WORD for position in run.positions):
        return _is_spoken_list(numbers)
    if any(number.startswith("0") for number in numbers) or all(len(number) == 1 for number in numbers):
        return False
    is_small = all(len(number) <= 2 for number in numbers) and len(run.code) <= FULL_PHONE
    is_phone_shaped = list(map(len, numbers)) in _PHONE_GROUPS and not numbers[0].endswith("00")
    has_commas = COMMA in marks.pauses[run.start : run.end - 1]
    # With nothing between its groups, a figure as long as a phone number or a card's must be rounder to be a list.
    endings = "05" if has_commas or len(run.code) <= FULL_PHONE else "0" if len(run.code) < _SHORTEST_CARD else ""
    is_round = all(number[-1] in endings for number in numbers) and not is_phone_shaped
    return is_small or is_round or all(map(is_year, numbers))


def _is_spoken_list(numbers: Sequence[str]) -> bool:
    # No price or time opens with three single digits, or has four in a row.
    shape = "".join("2" if len(number) == 2 else "1" * len(number) for number in numbers)
    if "1111" in shape or shape.startswith("111"):
        return False
    is_round = all(number[-1] in "059" or number in ("11", "12") for number in numbers if len(number) > 1)
    return is_round or sum(map(len, numbers)) <= FULL_PHONE
