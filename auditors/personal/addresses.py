"""Street addresses and the postcodes after them. The town stays readable."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from auditors.call import DetailKind
from auditors.language import Stretch
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_set
from auditors.personal.homes import (
    read_address_after_lead,
    read_bare_addresses,
    read_compass_address,
    read_door_and_district,
    read_first_lines,
    read_unasked_address,
    read_unit,
)
from auditors.personal.marks import Marks
from auditors.personal.requests import is_request, replies
from auditors.personal.runs import Run, is_postcode
from auditors.personal.streets import (
    is_number,
    is_street_word,
    read_district,
    read_foreign_street,
    read_street,
    street_endings,
    title_goes_on,
)
from auditors.personal.vocabulary import Rank, Symbol, listed

_FLAT = re.compile(r"\d{1,3}[a-j]")
_COMPASS = ("north", "south", "east", "west")
_LONGEST_GAP = 4
_NEARBY = 8
_REACH = 30
_POSTCODE_LENGTHS = (5, 6, 9)


def find_addresses(marks: Marks, runs: Sequence[Run]) -> None:
    """One part that is plainly an address, or a request for one, lets doubtful parts beside it count too."""
    candidates = marks.positions_of(_address_words())
    evident = [part for position in candidates for part in _parts_at(marks, position, is_expected=False)]
    for position in marks.symbols:
        if marks.words[position].isdecimal() and (marks.runs_on(position + 1) or marks.is_glued(position)):
            is_titled = not marks.is_glued(position + 1) and title_goes_on(marks, position)
            part = read_unasked_address(marks, position) if is_titled else read_door_and_district(marks, position)
            evident += [part] if part else []
    evident += filter(None, (read_compass_address(marks, at) for at in marks.positions_of(_COMPASS)))
    announced = _announced(marks)
    anchors = [*evident, *(range(run.start, run.end) for run in runs if is_postcode(run))]
    expected = {position for stretch in announced for position in range(stretch.start, stretch.end)}
    for start, end in marks.cues("address_lead"):
        anchors.append(range(start, end))
        evident += filter(None, [read_address_after_lead(marks, end)])
    expected.update(position for anchor in anchors for position in _around(marks, anchor))
    if not expected:
        _claim_postcodes(marks, runs, expected)
        return
    parts = [part for at in candidates if at in expected for part in _parts_at(marks, at, is_expected=True)]
    parts += filter(None, (read_district(marks, position) for position in expected))
    parts += [part for stretch in announced for part in read_bare_addresses(marks, stretch)]
    parts += filter(None, (read_first_lines(marks, at) for at in announced if _answers_address(marks, at)))
    parts = sorted([*evident, *parts], key=lambda part: (part.start, part.stop))
    _claim_parts(marks, parts, {at for stretch in announced for at in range(stretch.start, stretch.end)})
    _claim_postcodes(marks, runs, expected)


def _claim_parts(marks: Marks, parts: Sequence[range], asked: set[int]) -> None:
    """Claims them with the names of the houses, buildings and districts around them."""
    for part in parts:
        start = part.start - (_has_article(marks, part.start) or _has_block_letter(marks, part.start))
        marks.claim(range(start, part.stop), DetailKind.ADDRESS)
    for left, right in pairwise(parts):
        _claim_between(marks, left.stop, right.start)
    for part in parts:
        _claim_house_name(marks, part.start, is_asked=part.start in asked)
        _claim_districts(marks, part.stop)
        _claim_flat(marks, part.stop)
        if marks.words[part.start] in word_set("personal.units"):
            _claim_building(marks, part.stop, is_asked=part.start in asked)
        _claim_further_lines(marks, part.stop, has_many_lines=parts[0].stop < parts[-1].stop)


@cache
def _address_words() -> frozenset[str]:
    return street_endings() | word_set("personal.units") | word_set("personal.street_leads")


def _parts_at(marks: Marks, position: int, *, is_expected: bool) -> list[range]:
    word = marks.words[position]
    street = read_street(marks, position, is_expected) if word in street_endings() else None
    unit = read_unit(marks, position, is_expected) if word in word_set("personal.units") else None
    foreign = read_foreign_street(marks, position) if word in word_set("personal.street_leads") else None
    return [part for part in (street, unit, foreign) if part]


def _has_article(marks: Marks, position: int) -> bool:
    """The "The" of "The Old Forge", where it opens what is said."""
    return marks.before(position) == "the" and marks.before(position - 1) in ("", "is")


def _has_block_letter(marks: Marks, position: int) -> bool:
    """The "A" of "A-402"."""
    return marks.is_glued(position) and marks.traits[position - 1].symbol is Symbol.LETTER


def _around(marks: Marks, part: range) -> range:
    utterance = marks.utterance(part.start)
    return range(max(utterance.start, part.start - _NEARBY), min(utterance.end, part.stop + _NEARBY))


def _announced(marks: Marks) -> list[Stretch]:
    """What follows a label such as "my address", and the reply to a request for one."""
    found = []
    for start, end in marks.cues("address"):
        if marks.before(start) not in ("email", "mail", "web", "ip", "to", "will"):
            found.append(marks.speech.stretch(end, min(marks.utterance(start).end, end + _REACH)))
            for reply in replies(marks, start) if is_request(marks, start, end) else ():
                found.append(marks.speech.stretch(reply.start, min(reply.end, reply.start + 2 * _REACH)))
    return found


def _answers_address(marks: Marks, stretch: Stretch) -> bool:
    """Whether the address itself was asked for, since "Where to?" may be answered with two towns."""
    return len(stretch) > 1 and "address" in marks.words[max(0, stretch.start - _NEARBY) : stretch.start]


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
    """The capitalised words and the comma straight before a street, when an address was asked for."""
    if not is_asked or not marks.same_turn(street) or marks.pauses[street - 1] != COMMA:
        return
    start = street
    while street - start < _LONGEST_GAP and marks.same_turn(start) and _is_house_word(marks, start - 1):
        start -= 1
        if not marks.runs_on(start):
            break
    last = marks.words[street - 1]
    is_business = last in word_set("personal.business") and last not in word_set("personal.localities")
    if street - start > 1 and not is_business and marks.traits[start].rank is not Rank.GIVEN:
        marks.claim(range(start, street), DetailKind.ADDRESS)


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
        is_landmark = marks.words[start] in word_set("personal.landmark_leads") - {"the"}
        first = start + is_landmark + (is_landmark and marks.after(start) == "the")
        end = first
        while end - first < _LONGEST_GAP and (end == start or marks.runs_on(end)) and _is_local_word(marks, end):
            end += 1
        is_unknown = end > first and marks.traits[first].rank >= Rank.UNUSUAL and not marks.after(end - 1)
        is_before_state = not marks.opens_sentence(end) and marks.traits[end].is_public
        if end == first or not (is_landmark or (is_unknown and has_many_lines and not is_before_state)):
            return
        marks.claim(range(start, end), DetailKind.ADDRESS)
        start, has_many_lines = end, True


def _is_local_word(marks: Marks, position: int) -> bool:
    word = marks.traits[position]
    return is_street_word(marks, position) and not (word.is_public or word.symbol or word.plain in listed("towns"))


def _is_house_word(marks: Marks, position: int) -> bool:
    return marks.has_capital(position) and is_street_word(marks, position) and not marks.traits[position].is_public


def _claim_postcodes(marks: Marks, runs: Sequence[Run], expected: set[int]) -> None:
    """A zip or a PIN code, which only its place tells from any other number."""
    for run in runs:
        if len(run.code) < _POSTCODE_LENGTHS[0]:
            continue
        has_state = run.parts[0] in word_set("personal.regions")
        digits = run.code[2:] if has_state else run.code
        if len(digits) not in _POSTCODE_LENGTHS or not digits.isdigit():
            continue
        follows_town = not marks.opens_sentence(run.start) and marks.traits[run.start - 1].plain in listed("places")
        is_amount = digits.endswith("000") or any(marks.traits[at].symbol is Symbol.SCALE for at in run.positions)
        if not is_amount and (run.start in expected or follows_town or has_state):
            marks.claim(run.positions[has_state:], DetailKind.ADDRESS)
