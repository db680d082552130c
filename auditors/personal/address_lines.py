"""From one line of an address to all of it: the house's name before, and the building, landmark and district after."""

import re
from collections.abc import Sequence
from itertools import pairwise

from auditors.call import DetailKind
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_set
from auditors.personal.marks import Marks
from auditors.personal.streets import is_number, is_street_word, street_endings
from auditors.personal.vocabulary import Rank, Symbol, listed

_FLAT = re.compile(r"\d{1,3}[a-j]")
_LONGEST_GAP = 4
_NEARBY = 8
_INDIAN_LINES = ("personal.numbered_streets", "personal.districts")


def claim_lines(marks: Marks, parts: Sequence[range], asked: set[int]) -> None:
    """Claims them with the names of the houses, buildings and districts around them."""
    for part in parts:
        start = part.start - (_has_article(marks, part.start) or _has_block_letter(marks, part.start))
        marks.claim(range(start, part.stop), DetailKind.ADDRESS)
    for left, right in pairwise(parts):
        _claim_between(marks, left.stop, right.start)
    for part in parts:
        _claim_number_signs(marks, part.start)
        _claim_house_name(marks, part.start, is_asked=part.start in asked)
        _claim_districts(marks, part.stop)
        _claim_flat(marks, part.stop)
        if marks.words[part.start] in word_set("personal.units"):
            _claim_building(marks, part.stop, is_asked=part.start in asked)
        _claim_further_lines(marks, part.stop, has_many_lines=parts[0].stop < parts[-1].stop)


def _has_article(marks: Marks, position: int) -> bool:
    """The "The" of "The Old Forge", where it opens what is said."""
    return marks.before(position) == "the" and marks.before(position - 1) in ("", "is")


def _has_block_letter(marks: Marks, position: int) -> bool:
    """The "A" of "A-402"."""
    return marks.is_glued(position) and marks.traits[position - 1].symbol is Symbol.LETTER


def _claim_between(marks: Marks, start: int, end: int) -> None:
    """The name of a building or a district that stands between two parts of one address."""
    if not 0 < end - start <= _LONGEST_GAP or marks.utterance(start - 1) is not marks.utterance(end):
        return
    gap = range(start, end)
    is_one_sentence = all(pause not in (STOP, QUESTION) for pause in marks.pauses[start - 1 : end])
    gap_words = (at for at in gap if marks.words[at] not in word_set("personal.landmark_leads"))
    is_name = all(
        (is_street_word(marks, at) and not marks.traits[at].is_public) or is_number(marks, at) for at in gap_words
    )
    if is_one_sentence and is_name and marks.words[end - 1] not in word_set("personal.landmark_leads") - {"the"}:
        marks.claim(gap, DetailKind.ADDRESS)


def _claim_house_name(marks: Marks, street: int, *, is_asked: bool) -> None:
    """The capitalised words and the comma straight before a street, where an address is due."""
    if not marks.same_turn(street) or marks.pauses[street - 1] != COMMA:
        return
    start = street
    while street - start < _LONGEST_GAP and marks.same_turn(start) and _is_house_word(marks, start - 1):
        start -= 1
        if not marks.runs_on(start):
            break
    start -= start < street and marks.before(start) == "the" and marks.has_capital(start - 1)
    last = marks.words[street - 1]
    is_business = last in word_set("personal.business") and last not in word_set("personal.localities")
    is_due = is_asked or (marks.words[start] == "the" and marks.before(start) in ("at", "to", "is", ""))
    if is_due and street - start > 1 and not is_business and marks.traits[start].rank is not Rank.GIVEN:
        marks.claim(range(start, street), DetailKind.ADDRESS)


def _claim_number_signs(marks: Marks, start: int) -> None:
    """The "No." of "No. 12, 3rd Cross", and the first half of "Old No. 8, New No. 15"."""
    while marks.same_turn(start) and _is_a_number_sign(marks, start - 1):
        first = start - 1 - (marks.before(start - 1) in ("old", "new", "door", "house"))
        if not is_number(marks, start) and marks.kinds.get(start) is not DetailKind.ADDRESS:
            return
        marks.claim(range(first, start + 1), DetailKind.ADDRESS)
        start = first - 1
        if marks.words[first] != "new" or not marks.same_turn(first):
            return


def _is_a_number_sign(marks: Marks, position: int) -> bool:
    if marks.words[position] == "number":
        return marks.before(position) in ("old", "new")
    return marks.words[position] == "no" and marks.pauses[position] == STOP


def _claim_flat(marks: Marks, start: int) -> None:
    """A flat's number with no word for it: "12 East 60th Street, 9C"."""
    if not marks.opens_sentence(start):
        end = start + 1 + (len(marks.after(start)) == 1 and marks.speech.ends[start] == marks.speech.starts[start + 1])
        if _FLAT.fullmatch("".join(marks.words[start:end])):
            marks.claim(range(start, end), DetailKind.ADDRESS)


def _claim_building(marks: Marks, start: int, *, is_asked: bool) -> None:
    """The name of two words or more after a flat or a room: "Room 214, Whitman Hall"."""
    end = start
    while end - start < _LONGEST_GAP and not marks.opens_sentence(end) and _is_house_word(marks, end):
        if end > start and not marks.runs_on(end):
            break
        end += 1
    last = marks.words[end - 1]
    is_before_town = is_asked and not marks.opens_sentence(end) and marks.has_capital(end)
    if end - start > 1 and (is_before_town or last in street_endings() or last in ("hall", "dorm")):
        marks.claim(range(start, end), DetailKind.ADDRESS)


def _claim_districts(marks: Marks, start: int) -> None:
    """In India a district is a line of the address: "Flat 6, Palm Meadows, Kondapur, Hyderabad"."""
    end = start
    while end - start < _NEARBY and not marks.opens_sentence(end) and not marks.traits[end].is_public:
        if not (marks.kinds.get(end) is DetailKind.ADDRESS or is_street_word(marks, end)):
            return
        end += 1
    # Before a state or a country it is the town itself.
    if not marks.opens_sentence(end) and marks.traits[end].plain in word_set("personal.cities_with_districts"):
        marks.claim(range(start, end - (marks.before(end) == "new")), DetailKind.ADDRESS)


def _claim_further_lines(marks: Marks, start: int, *, has_many_lines: bool) -> None:
    """A landmark, and what no list knows as a town: "23 Gandhi Street, near Pillayar temple, Velachery"."""
    while not marks.opens_sentence(start) and not marks.is_taken(start):
        if district := _read_district_line(marks, start):
            marks.claim(district, DetailKind.ADDRESS)
            start, has_many_lines = district.stop, True
            continue
        is_landmark = marks.words[start] in word_set("personal.landmark_leads") - {"the"}
        first = start + is_landmark + (is_landmark and marks.after(start) == "the")
        end = first
        while end - first < _LONGEST_GAP and (end == start or marks.runs_on(end)) and _is_local_word(marks, end):
            end += 1
        is_unknown = end > first and marks.traits[first].rank >= Rank.UNUSUAL and not marks.after(end - 1)
        if end == first or not (is_landmark or (is_unknown and has_many_lines and not _state_follows(marks, end))):
            return
        marks.claim(range(start, end), DetailKind.ADDRESS)
        start, has_many_lines = end, True


def _read_district_line(marks: Marks, start: int) -> range | None:
    """Such as "Bandra West" or "Frazer Town". In India, any name that is no city is a district."""
    end = start
    while end - start < _LONGEST_GAP and (end == start or marks.runs_on(end)) and is_street_word(marks, end):
        end += 1
    if end == start or (marks.is_cased(start) and not marks.has_capital(start)):
        return None
    if marks.after(end - 1) not in ("", "on", "by", "and"):
        end = start + 1
    is_quarter = end - start > 1 and marks.words[end - 1] in word_set("personal.quarters")
    is_city = any(word.is_public for word in marks.traits[start:end])
    is_district = marks.traits[start].rank is Rank.UNUSUAL and not (is_city or _state_follows(marks, end))
    return range(start, end) if is_quarter or (is_district and _is_an_indian_district(marks, start)) else None


def _state_follows(marks: Marks, end: int) -> bool:
    return not marks.opens_sentence(end) and marks.traits[end].is_public


def _is_an_indian_district(marks: Marks, position: int) -> bool:
    """Many districts are listed as towns, so those count only when written as a line of their own."""
    is_in_india = marks.has_any(word_set("personal.indian"))
    if marks.traits[position].plain in listed("towns"):
        return is_in_india and marks.has_capital(position)
    last_line = marks.words[max(0, position - _LONGEST_GAP) : position]
    return is_in_india or any(not word_set(name).isdisjoint(last_line) for name in _INDIAN_LINES)


def _is_local_word(marks: Marks, position: int) -> bool:
    word = marks.traits[position]
    return is_street_word(marks, position) and not (word.is_public or word.symbol or word.plain in listed("towns"))


def _is_house_word(marks: Marks, position: int) -> bool:
    return marks.has_capital(position) and is_street_word(marks, position) and not marks.traits[position].is_public
