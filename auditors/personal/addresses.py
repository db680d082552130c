"""Street addresses and the postcodes after them. The town stays readable."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from auditors.call import DetailKind
from auditors.language import Stretch
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_list, word_set
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links, is_request, replies
from auditors.personal.runs import Run, is_postcode
from auditors.personal.vocabulary import Rank, Symbol, is_ordinal, listed

_NUMBERS = (Symbol.FIGURE, Symbol.NUMBER_WORD, Symbol.SCALE, Symbol.MIXED, Symbol.REPEAT)
_LONGEST_STREET_NAME = 4
_LONGEST_NUMBER = 7
_LONGEST_GAP = 4
_POSTCODE_REACH = 7
_REACH = 30


def find_addresses(marks: Marks, runs: Sequence[Run]) -> None:
    expected = _expected(marks, runs)
    inside = {position for stretch in expected for position in range(stretch.start, stretch.end)}
    endings, units = street_endings(), word_set("personal.units")
    streets = [
        street
        for position, word in enumerate(marks.words)
        if word in endings and not marks.is_taken(position) and (street := _street(marks, position, position in inside))
    ]
    streets += [range(at, at + 1) for at in sorted(inside) if _is_district(marks, at)]
    near = inside.union(*(range(street.start - _LONGEST_NUMBER, street.stop + _LONGEST_GAP) for street in streets))
    homes = word_set("personal.homes")
    starts = [at for at, word in enumerate(marks.words) if word in homes or (word in units and at in near)]
    parts = streets + [unit for position in starts if (unit := _unit(marks, position, position in near))]
    parts += [part for stretch in expected if (part := _bare_address(marks, stretch))]
    parts.sort(key=lambda part: part.start)
    for part in parts:
        marks.claim(part, DetailKind.ADDRESS)
    for left, right in pairwise(parts):
        _claim_between(marks, left.stop, right.start)
    _claim_postcodes(marks, runs, inside.union(*(range(part.stop, part.stop + _POSTCODE_REACH) for part in parts)))


@cache
def street_endings() -> frozenset[str]:
    return word_set("personal.streets") | word_set("personal.maybe_streets") | word_set("personal.localities")


def _expected(marks: Marks, runs: Sequence[Run]) -> list[Stretch]:
    """Where an address is due: after its label, in reply to a request for it, or just before a postcode."""
    found = [
        marks.speech.stretch(max(marks.utterance(run.start).start, run.start - _POSTCODE_REACH), run.start)
        for run in runs
        if is_postcode(run)
    ]
    for start, end in marks.cues("address"):
        if marks.before(start) not in ("email", "mail", "web", "ip", "to", "will"):
            found.append(marks.speech.stretch(end, min(marks.utterance(start).end, end + _REACH)))
            if is_request(marks, start, end):
                found += replies(marks, start)
    return found


def _is_district(marks: Marks, position: int) -> bool:
    """A district's name written as one word: "Indiranagar"."""
    word = marks.traits[position]
    return word.rank is Rank.UNUSUAL and word.plain.endswith(tuple(word_list("personal.district_endings")))


def _is_number(marks: Marks, position: int) -> bool:
    is_number = marks.traits[position].symbol in _NUMBERS or "/" in marks.words[position]
    return is_number and not marks.is_taken(position)


def _is_street_word(marks: Marks, position: int) -> bool:
    word, trait = marks.words[position], marks.traits[position]
    if marks.is_taken(position) or word in word_set("personal.measures"):
        return False
    is_initial = trait.symbol is Symbol.LETTER and word not in ("a", "i")
    return trait.rank is not Rank.NEVER or is_initial or is_ordinal(word) or word in word_set("personal.street_words")


def _street(marks: Marks, ending: int, is_expected: bool) -> range | None:
    """The house number and the name before a word such as "Road"."""
    start = ending
    while ending - start < _LONGEST_STREET_NAME and marks.runs_on(start) and _is_street_word(marks, start - 1):
        if start < ending and marks.has_capital(start) and _is_lower_case_word(marks, start - 1):
            break
        start -= 1
    if start == ending:
        return None
    first = _house_number(marks, start)
    if not _is_street(marks, range(start, ending + 1), first < start, is_expected):
        return None
    has_quarter = marks.after(ending) in word_set("personal.compass") and not marks.after(ending + 1)
    return range(first, ending + 1 + has_quarter)


def _is_lower_case_word(marks: Marks, position: int) -> bool:
    return marks.speech.written(position)[0].islower() and marks.words[position] not in word_set("personal.particles")


def _house_number(marks: Marks, name_start: int) -> int:
    start = name_start
    while name_start - start < _LONGEST_NUMBER and marks.same_turn(start) and not marks.opens_sentence(start):
        is_link = marks.words[start - 1] == "and" and marks.before(start - 1) == "hundred"
        if not (is_link or _is_number(marks, start - 1)) or (start < name_start and not marks.runs_on(start)):
            break
        start -= 1
    is_price = marks.before(start) in word_set("numbers.currency_before")
    return name_start if is_price else start


def _is_street(marks: Marks, name: range, has_number: bool, is_expected: bool) -> bool:
    ending = name.stop - 1
    word = marks.words[ending]
    if word == "dr" and marks.after(ending) and marks.traits[ending + 1].rank >= Rank.SHARED and not has_number:
        return False
    if marks.after(ending) in word_set("personal.business") and marks.after(ending) not in street_endings():
        return is_expected and has_number
    is_capitalised = marks.has_capital(ending) and (
        marks.has_capital(ending - 1) or is_ordinal(marks.words[ending - 1])
    )
    is_unusual = any(marks.traits[position].rank >= Rank.SHARED for position in name[:-1])
    if word in word_set("personal.streets"):
        return has_number or (is_expected and (is_capitalised or is_unusual or not marks.is_cased(ending)))
    if is_expected:
        is_town = marks.traits[ending - 1].is_public or marks.before(name.start) == "in"
        is_listed = marks.pauses[name.start - 1] == COMMA or marks.before(name.start) in ("", "is", "on", "at")
        is_district = word in word_set("personal.districts")
        return has_number or is_district or ((is_capitalised or is_unusual) and is_listed and not is_town)
    if word in word_set("personal.localities"):
        return False
    is_located = marks.before(_house_number(marks, name.start)) in ("at", "to", "is", "on", "from", "")
    return has_number and (
        is_capitalised or (not marks.is_cased(ending) and is_located and (is_unusual or len(name) == 2))
    )


def _unit(marks: Marks, position: int, is_near_address: bool) -> range | None:
    """Such as "apartment 3B", "flat number nine" or "second floor"."""
    word = marks.words[position]
    if marks.is_taken(position) or (word in ("number", "no", "#") and not _opens_address(marks, position)):
        return None
    if word == "box":
        is_postal = marks.words[max(0, position - 2) : position] == ["p", "o"] or marks.before(position) in (
            "po",
            "office",
        )
        if not (is_postal or is_near_address):
            return None
    if word == "floor" and is_ordinal(marks.before(position) or "-"):
        return range(position - 1, position + 1)
    start = end = position + 1 + (marks.after(position) in ("number", "no", "#"))
    while end - start < _LONGEST_NUMBER and (
        marks.runs_on(end) or (end == start and marks.words[end - 1] == "no" and marks.same_turn(end))
    ):
        is_letter = marks.traits[end].symbol is Symbol.LETTER and (
            marks.words[end] not in ("a", "i") or not marks.after(end)
        )
        if not (is_letter or _is_number(marks, end)) or (end in marks.evidence and not is_near_address):
            break
        end += 1
    # "A flat fifty" is a fee.
    is_fee = word == "flat" and marks.before(position) in ("a", "is") and not is_near_address
    is_counted = end > start and marks.after(end - 1) in word_set("personal.measures")
    return range(position, end) if end > start and not is_fee and not is_counted else None


def _opens_address(marks: Marks, position: int) -> bool:
    return marks.before(position) in ("", "is", "at", "to") or marks.before(position) in street_endings()


def _bare_address(marks: Marks, stretch: Stretch) -> range | None:
    """An address with no word such as "Road" in it, where one is due: "it's 14 Larkspur"."""
    start = end = after_links(marks, stretch.start, stretch.end)
    while (
        end < min(stretch.end, start + _LONGEST_NUMBER)
        and _is_number(marks, end)
        and (end == start or marks.runs_on(end))
    ):
        end += 1
    name_start = end
    while start < name_start and end < min(stretch.end, name_start + _LONGEST_STREET_NAME) and marks.runs_on(end):
        is_town = end > name_start and marks.traits[end].plain in listed("places")
        if is_town or not _is_street_word(marks, end) or marks.words[end - 1] in street_endings():
            break
        end += 1
    is_counted = start in marks.evidence and not marks.has_capital(end - 1)
    return range(start, end) if end > name_start and not is_counted else None


def _claim_between(marks: Marks, start: int, end: int) -> None:
    """The name of a building or a district that stands between two parts of one address."""
    if not 0 < end - start <= _LONGEST_GAP or marks.utterance(start - 1) is not marks.utterance(end):
        return
    gap = range(start, end)
    if all(pause not in (STOP, QUESTION) for pause in marks.pauses[start - 1 : end]) and all(
        (_is_street_word(marks, at) and not marks.traits[at].is_public) or _is_number(marks, at) for at in gap
    ):
        marks.claim(gap, DetailKind.ADDRESS)


def _claim_postcodes(marks: Marks, runs: Sequence[Run], near_address: set[int]) -> None:
    for run in runs:
        digits = run.code[2:] if run.parts[0] in word_set("personal.regions") else run.code
        if not digits.isdigit() or len(digits) not in (5, 6, 9) or run.start == 0:
            continue
        follows_town = marks.same_turn(run.start) and marks.traits[run.start - 1].plain in listed("places")
        is_placed = follows_town or digits != run.code
        is_amount = digits.endswith("000") or any(marks.traits[at].symbol is Symbol.SCALE for at in run.positions)
        if not is_amount and (run.start in near_address or (is_placed and not marks.opens_sentence(run.start))):
            marks.claim(run.positions[digits != run.code :], DetailKind.ADDRESS)
