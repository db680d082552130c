"""A street with its house number, or a district."""

from functools import cache

from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_list, word_set
from auditors.personal.marks import Marks
from auditors.personal.vocabulary import Rank, Symbol, is_ordinal

_NUMBERS = (Symbol.FIGURE, Symbol.NUMBER_WORD, Symbol.SCALE, Symbol.MIXED, Symbol.REPEAT)
_SLASHES = ("by", "slash", "bar", "dash")
LONGEST_NAME = 4
LONGEST_NUMBER = 7


@cache
def street_endings() -> frozenset[str]:
    return word_set("personal.streets").union(
        *(word_set(f"personal.{name}") for name in ("maybe_streets", "localities", "districts", "buildings"))
    )


def is_number(marks: Marks, position: int) -> bool:
    is_numeral = (
        marks.traits[position].symbol in _NUMBERS or "/" in marks.words[position] or "½" in marks.words[position]
    )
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
    is_short = is_last and marks.words[position].isdigit() and len(marks.words[position]) <= LONGEST_NAME
    return position + (is_short and position not in marks.evidence)


def read_foreign_street(marks: Marks, lead: int) -> range | None:
    """Such as "3 Rue des Lilas" or "Via Roma 12"."""
    end = lead + 1
    while end - lead <= LONGEST_NAME and marks.runs_on(end) and not is_number(marks, end):
        is_particle = len(marks.words[end]) <= 2 and title_goes_on(marks, end)
        if not (is_particle or is_street_word(marks, end)):
            break
        end += 1
    street = range(house_number(marks, lead), end + (marks.runs_on(end) and is_number(marks, end)))
    is_numbered = len(street) > end - lead
    is_titled = marks.has_capital(lead) or marks.words[lead] != "via"
    return street if end > lead + 1 and is_numbered and is_titled else None


def read_street(marks: Marks, ending: int, is_expected: bool) -> range | None:
    """The house number and the name before a word such as "Road"."""
    if not marks.runs_on(ending):
        return None
    start = ending
    while ending - start < LONGEST_NAME and marks.runs_on(start) and is_street_word(marks, start - 1):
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
    is_located = is_expected or (start < ending and marks.before(first) == "at" and marks.words[ending].endswith("s"))
    is_name = marks.is_proper(ending) or (is_located and not marks.is_cased(ending))
    is_way = marks.words[ending] not in word_set("personal.units") | word_set("personal.buildings")
    if first == start or not is_name or not is_way or title_goes_on(marks, ending):
        return None
    return range(first, ending + 1 + (bool(marks.after(ending)) and is_number(marks, ending + 1)))


def _is_lower_case_word(marks: Marks, position: int) -> bool:
    is_small = marks.words[position] in word_set("personal.particles") | word_set("personal.compass")
    return marks.speech.written(position)[0].islower() and not is_small


def house_number(marks: Marks, name_start: int) -> int:
    """Where the number before a street's name begins: at the name itself, if there is none."""
    start, earliest = name_start, max(marks.utterance(name_start).start, name_start - LONGEST_NUMBER)
    if start > earliest and marks.traits[start - 1].symbol is Symbol.LETTER and marks.runs_on(start - 1):
        start -= is_number(marks, start - 2)
    while start > earliest and marks.pauses[start - 1] not in (STOP, QUESTION):
        link = marks.words[start - 1]
        is_hundreds = link == "and" and marks.before(start - 1) == "hundred"
        is_link = is_hundreds or (link in _SLASHES and start < name_start and is_number(marks, start - 2))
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


def title_goes_on(marks: Marks, ending: int) -> bool:
    return bool(marks.after(ending)) and marks.has_capital(ending + 1) and marks.words[ending + 1] != "i"


def _needs_no_number(marks: Marks, name: range) -> bool:
    """Such as "Scarrow Lane", but not "the High Street" or "Baker Street Dental"."""
    ending = name[-1]
    word = marks.words[ending]
    has_quarter = not word_set("personal.compass").isdisjoint(marks.words[name.start : ending - 1])
    is_rare = not marks.is_cased(ending) and (has_quarter or marks.traits[ending - 1].rank > Rank.SHARED)
    is_sure = any(word in word_set(f"personal.{kind}") for kind in ("streets", "likely_streets", "district_endings"))
    is_other = word == "st" or marks.before(name.start) == "the" or title_goes_on(marks, ending)
    return is_sure and (is_rare or _is_titled(marks, name)) and not is_other


def _is_evident_street(marks: Marks, name: range, first: int) -> bool:
    ending = name[-1]
    word = marks.words[ending]
    if first < name.start and word in word_set("personal.districts") and _is_unusual(marks, name):
        return True
    is_locality = word in word_set("personal.localities") or word in word_set("personal.buildings")
    if is_locality or _names_a_business(marks, ending):
        return False
    if first == name.start:
        return _needs_no_number(marks, name)
    if word in word_set("personal.streets") or _is_titled(marks, name):
        return True
    is_located = (
        not marks.before(first)
        or marks.before(first) in word_set("personal.before_street")
        or marks.traits[first - 1].rank > Rank.SHARED
    )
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
