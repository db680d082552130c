"""Street addresses and the postcodes after them. The town stays readable."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from auditors.call import DetailKind
from auditors.language import Stretch
from auditors.lexicons import word_set
from auditors.personal.address_lines import claim_lines
from auditors.personal.homes import (
    read_address_after_lead,
    read_bare_addresses,
    read_compass_address,
    read_door_and_district,
    read_first_lines,
    read_numbered_street,
    read_unasked_address,
    read_unit,
    read_village,
)
from auditors.personal.marks import Marks
from auditors.personal.requests import is_request, replies
from auditors.personal.runs import Run, is_postcode
from auditors.personal.streets import (
    read_district,
    read_foreign_street,
    read_street,
    street_endings,
    title_goes_on,
)
from auditors.personal.vocabulary import Symbol, listed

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
    for position in marks.positions_of(_telltale_words()):
        evident += filter(None, [_telltale_words()[marks.words[position]](marks, position)])
    announced = _announced(marks)
    anchors = [*evident, *(range(run.start, run.end) for run in runs if is_postcode(run))]
    asked = {position for stretch in announced for position in range(stretch.start, stretch.end)}
    for start, end in marks.cues("address_lead"):
        anchors.append(range(start, end))
        evident += filter(None, [read_address_after_lead(marks, end)])
    expected = asked.union(*(_around(marks, anchor) for anchor in anchors))
    if not expected:
        _claim_postcodes(marks, runs, expected)
        return
    parts = [part for at in candidates if at in expected for part in _parts_at(marks, at, is_expected=True)]
    parts += filter(None, (read_district(marks, position) for position in expected))
    parts += [part for stretch in announced for part in read_bare_addresses(marks, stretch)]
    parts += filter(None, (read_first_lines(marks, at) for at in announced if _answers_address(marks, at)))
    parts = sorted([*evident, *parts], key=lambda part: (part.start, part.stop))
    claim_lines(marks, parts, asked)
    _claim_postcodes(marks, runs, expected)


@cache
def _address_words() -> frozenset[str]:
    return street_endings() | word_set("personal.units") | word_set("personal.street_leads")


@cache
def _telltale_words() -> Mapping[str, Callable[[Marks, int], range | None]]:
    """Each word that can show an address by itself, and what reads the address there."""
    return {
        **dict.fromkeys(("north", "south", "east", "west"), read_compass_address),
        **dict.fromkeys(word_set("personal.numbered_streets"), read_numbered_street),
        **dict.fromkeys(word_set("personal.rural_leads"), read_village),
    }


def _parts_at(marks: Marks, position: int, *, is_expected: bool) -> list[range]:
    word = marks.words[position]
    street = read_street(marks, position, is_expected) if word in street_endings() else None
    unit = read_unit(marks, position, is_expected) if word in word_set("personal.units") else None
    foreign = read_foreign_street(marks, position) if word in word_set("personal.street_leads") else None
    return [part for part in (street, unit, foreign) if part]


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
