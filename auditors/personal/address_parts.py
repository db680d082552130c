"""The parts of an address: a street with its house number, a flat, a district."""

from collections.abc import Iterator
from functools import cache

from auditors.language import Stretch
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import number_table, word_list, word_set
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links
from auditors.personal.vocabulary import Rank, Symbol, is_ordinal

_NUMBERS = (Symbol.FIGURE, Symbol.NUMBER_WORD, Symbol.SCALE, Symbol.MIXED, Symbol.REPEAT)
_NUMBER_SIGNS = ("number", "no", "#")
_LONGEST_NAME = 4
_LONGEST_NUMBER = 7


@cache
def street_endings() -> frozenset[str]:
    return word_set("personal.streets").union(
        *(word_set(f"personal.{name}") for name in ("maybe_streets", "localities", "districts", "buildings"))
    )


def is_number(marks: Marks, position: int) -> bool:
    is_numeral = marks.traits[position].symbol in _NUMBERS or "/" in marks.words[position]
    return is_numeral and not marks.is_taken(position)


def is_street_word(marks: Marks, position: int) -> bool:
    word, trait = marks.words[position], marks.traits[position]
    if marks.is_taken(position) or (word in word_set("personal.measures") and not marks.is_proper(position)):
        return False
    is_initial = trait.symbol is Symbol.LETTER and word not in ("a", "i")
    return trait.rank is not Rank.NEVER or is_initial or is_ordinal(word) or word in word_set("personal.street_words")


def read_district(marks: Marks, position: int) -> range | None:
    """A district's name written as one word: "Indiranagar"."""
    word = marks.traits[position]
    if word.rank is not Rank.UNUSUAL or not word.plain.endswith(_district_endings()):
        return None
    return range(position, _after_late_number(marks, position + 1))


@cache
def _district_endings() -> tuple[str, ...]:
    return tuple(word_list("personal.district_endings"))


def _after_late_number(marks: Marks, position: int) -> int:
    """Many countries put the house number after the street."""
    is_last = marks.same_turn(position) and not marks.opens_sentence(position) and not marks.after(position)
    is_short = is_last and marks.words[position].isdigit() and len(marks.words[position]) <= _LONGEST_NAME
    return position + (is_short and position not in marks.evidence)


def read_foreign_street(marks: Marks, lead: int) -> range | None:
    """Such as "3 Rue des Lilas" or "Via Roma 12"."""
    end = lead + 1
    while end - lead <= _LONGEST_NAME and marks.runs_on(end) and not is_number(marks, end):
        is_particle = len(marks.words[end]) <= 2 and _title_goes_on(marks, end)
        if not (is_particle or is_street_word(marks, end)):
            break
        end += 1
    street = range(house_number(marks, lead), end + (marks.runs_on(end) and is_number(marks, end)))
    is_numbered = len(street) > end - lead
    is_titled = marks.has_capital(lead) or marks.words[lead] != "via"
    return street if end > lead + 1 and is_numbered and is_titled else None


def read_street(marks: Marks, ending: int, is_expected: bool) -> range | None:
    """The house number and the name before a word such as "Road"."""
    start = ending
    while ending - start < _LONGEST_NAME and marks.runs_on(start) and is_street_word(marks, start - 1):
        if start < ending and marks.has_capital(start) and _is_lower_case_word(marks, start - 1):
            break
        start -= 1
    if marks.is_taken(ending) or marks.after(ending) in word_set("personal.measures"):
        return None
    if start == ending:
        return _read_unnamed_street(marks, ending, is_expected)
    name, first = range(start, ending + 1), house_number(marks, start)
    if not (_is_expected_street(marks, name, first < start) if is_expected else _is_evident_street(marks, name, first)):
        return None
    is_short = marks.after(ending) in word_set("personal.compass") or len(marks.after(ending)) == 1
    has_quarter = is_short and not marks.after(ending + 1)
    end = ending + 1 + has_quarter
    is_numbered_road = marks.runs_on(end) and marks.words[ending] in ("road", "route", "highway", "hwy")
    return range(first, _after_late_number(marks, end) if first == start or is_numbered_road else end)


def _read_unnamed_street(marks: Marks, ending: int, is_expected: bool) -> range | None:
    """Such as "9 The Green", "1420 Route 9" or "12 Broadway"."""
    start = ending - (marks.before(ending) == "the")
    first = house_number(marks, start) if marks.runs_on(start) else start
    is_name = marks.is_proper(ending) or (is_expected and not marks.is_cased(ending))
    is_way = marks.words[ending] not in word_set("personal.units") and marks.words[ending] not in word_set(
        "personal.buildings"
    )
    if first == start or not is_name or not is_way or _title_goes_on(marks, ending):
        return None
    return range(first, ending + 1 + (bool(marks.after(ending)) and is_number(marks, ending + 1)))


def _is_lower_case_word(marks: Marks, position: int) -> bool:
    is_small = marks.words[position] in word_set("personal.particles") | word_set("personal.compass")
    return marks.speech.written(position)[0].islower() and not is_small


def house_number(marks: Marks, name_start: int) -> int:
    start = name_start
    if (
        start > marks.utterance(start).start
        and marks.traits[start - 1].symbol is Symbol.LETTER
        and marks.runs_on(start - 1)
    ):
        start -= is_number(marks, start - 2)
    earliest = max(marks.utterance(start).start, name_start - _LONGEST_NUMBER)
    while start > earliest and marks.pauses[start - 1] not in (STOP, QUESTION):
        is_link = marks.words[start - 1] == "and" and marks.before(start - 1) == "hundred"
        if not (is_link or is_number(marks, start - 1)) or (start < name_start and not marks.runs_on(start)):
            break
        start -= 1
    if start < name_start and len(marks.before(start)) == 1 and marks.before(start) not in "ai$£":
        start -= 1
    is_price = marks.before(start) in word_set("numbers.currency_before")
    is_other = not marks.runs_on(name_start) and marks.before(start) in ("for", "of", "by", "until", "and")
    return name_start if is_price or is_other else start


def _is_titled(marks: Marks, name: range) -> bool:
    ending = name[-1]
    return marks.has_capital(ending) and (marks.has_capital(ending - 1) or is_ordinal(marks.words[ending - 1]))


def _is_unusual(marks: Marks, name: range) -> bool:
    return any(marks.traits[position].rank >= Rank.SHARED for position in name[:-1])


def _names_a_business(marks: Marks, ending: int) -> bool:
    """The "Mill Road" of "Mill Road Surgery"."""
    following = marks.after(ending)
    is_business = following in word_set("personal.business") and following not in street_endings()
    return is_business and following not in word_set("personal.units")


def _title_goes_on(marks: Marks, ending: int) -> bool:
    return bool(marks.after(ending)) and marks.has_capital(ending + 1) and marks.words[ending + 1] != "i"


def _is_evident_street(marks: Marks, name: range, first: int) -> bool:
    ending = name[-1]
    word = marks.words[ending]
    is_locality = word in word_set("personal.localities") or word in word_set("personal.buildings")
    if is_locality or _names_a_business(marks, ending):
        return False
    if first == name.start:
        is_name = _is_titled(marks, name) or (
            not marks.is_cased(ending) and marks.traits[ending - 1].rank > Rank.SHARED
        )
        is_sure = word in word_set("personal.streets") or word in word_set("personal.district_endings")
        return (
            is_name and is_sure and marks.before(first) != "the" and word != "st" and not _title_goes_on(marks, ending)
        )
    if word in word_set("personal.streets") or _is_titled(marks, name):
        return True
    is_located = marks.before(first) in ("at", "to", "is", "on", "from", "")
    return is_located and not marks.is_cased(ending) and (_is_unusual(marks, name) or len(name) == 2)


def _is_expected_street(marks: Marks, name: range, has_number: bool) -> bool:
    ending = name[-1]
    word = marks.words[ending]
    if has_number or word in word_set("personal.districts"):
        return True
    is_doctor = word == "dr" and bool(marks.after(ending))
    if is_doctor or word in word_set("personal.buildings") or _names_a_business(marks, ending):
        return False
    is_name = _is_titled(marks, name) or _is_unusual(marks, name)
    if word in word_set("personal.streets"):
        return is_name or not marks.is_cased(ending)
    is_town = marks.traits[ending - 1].is_public or marks.before(name.start) == "in"
    is_item = marks.pauses[name.start - 1] == COMMA or marks.before(name.start) in ("", "is", "on", "at", "the")
    return is_name and is_item and not is_town


def read_unit(marks: Marks, position: int, is_expected: bool) -> range | None:
    """Such as "apartment 3B", "flat number nine", "PO Box 12" or "second floor"."""
    word = marks.words[position]
    if marks.is_taken(position):
        return None
    if word in ("floor", "flat") and is_expected and _is_storey(marks.before(position)):
        return range(position - 1, position + 1)
    first = _unit_start(marks, position, is_expected)
    start = position + 1 + (marks.after(position) in _NUMBER_SIGNS)
    end = _number_end(marks, start, is_expected)
    if first is None or end == start or marks.after(end - 1) in word_set("personal.measures"):
        return None
    return range(first, end)


def _is_storey(word: str) -> bool:
    return is_ordinal(word) or word in ("top", "ground", "basement", "upper", "lower", "garden")


def _unit_start(marks: Marks, position: int, is_expected: bool) -> int | None:
    word, before = marks.words[position], marks.before(position)
    if word == "box":
        for prefix in (["p", "o"], ["po"], ["post", "office"]):
            if marks.words[max(0, position - len(prefix)) : position] == prefix:
                return position - len(prefix)
    if word in _NUMBER_SIGNS:
        if before in ("h", "d"):
            return position - 1
        is_door = is_expected and (before in ("", "is", "to", "and") or before in street_endings())
        return position if is_door or (before == "at" and word == "number") else None
    # "A flat fifty" is a fee.
    is_home = word in word_set("personal.homes") and not (word == "flat" and before == "a")
    is_numbered = word in ("house", "door") and (marks.after(position) in _NUMBER_SIGNS or marks.is_proper(position))
    return position if is_expected or is_home or is_numbered else None


def _number_end(marks: Marks, start: int, is_expected: bool) -> int:
    end = start
    while end - start < _LONGEST_NUMBER and marks.same_turn(end):
        if not marks.runs_on(end) and (end > start or marks.words[end - 1] != "no"):
            break
        is_word = marks.words[end] in ("a", "i") and bool(marks.after(end))
        is_letter = marks.traits[end].symbol is Symbol.LETTER and not is_word
        is_amount = end in marks.evidence and not is_expected
        if not (is_letter or is_number(marks, end)) or is_amount:
            break
        end += 1
    return end


def read_bare_addresses(marks: Marks, stretch: Stretch) -> Iterator[range]:
    """Addresses with no word such as "Road" in them, where one is due: "it's 14 Larkspur"."""
    direct = after_links(marks, stretch.start, stretch.end)
    if _is_only_a_door(marks, direct, stretch):
        yield range(direct, stretch.end)
    for start in range(direct, stretch.end):
        is_announced = start == direct or marks.before(start) in ("", "is", "at", "to")
        if is_announced and (address := _number_and_name(marks, start, stretch)):
            is_name = marks.has_capital(address[-1]) or marks.traits[address[-1]].rank >= Rank.SHARED
            if start == direct or is_name:
                yield address


def _is_only_a_door(marks: Marks, start: int, stretch: Stretch) -> bool:
    """Whether a turn holds the house number alone, with the street still to come."""
    words = marks.traits[start : stretch.end] if stretch.end - start <= _LONGEST_NAME else []
    is_short = 0 < sum(len(word.spells) for word in words) <= _LONGEST_NAME and start not in marks.evidence
    is_reply = is_short and marks.utterance(start).start == stretch.start
    is_whole = is_reply and not word_set("personal.door_words").isdisjoint(
        marks.words[max(0, start - 4 * _LONGEST_NAME) : start]
    )
    return is_whole and is_number(marks, start) and all(word.symbol for word in words)


def _number_and_name(marks: Marks, start: int, stretch: Stretch) -> range | None:
    end = start
    limit = min(stretch.end, start + _LONGEST_NUMBER)
    while end < limit and is_number(marks, end) and (end == start or marks.runs_on(end)):
        end += 1
    name_start, limit = end, min(stretch.end, end + _LONGEST_NAME)
    while start < name_start and end < limit and marks.runs_on(end):
        if not (is_street_word(marks, end) or (marks.words[end] == "the" and _title_goes_on(marks, end))):
            break
        if end > name_start and (marks.traits[end].is_public or marks.words[end - 1] in street_endings()):
            break
        end += 1
    if end == name_start or marks.after(end - 1) in word_set("personal.measures"):
        return None
    if marks.words[name_start] in number_table("calendar.months"):
        return None
    return None if start in marks.evidence and not marks.has_capital(end - 1) else range(start, end)
