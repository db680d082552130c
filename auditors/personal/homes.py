"""The parts of an address that have no word such as "Road" in them: a flat, a box, a number and a name."""

from collections.abc import Iterator

from auditors.language import Stretch
from auditors.language.tokens import COMMA
from auditors.lexicons import number_table, word_set
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links
from auditors.personal.streets import (
    LONGEST_NAME,
    LONGEST_NUMBER,
    house_number,
    is_number,
    is_street_word,
    street_endings,
    title_goes_on,
)
from auditors.personal.vocabulary import Rank, Symbol, is_ordinal, listed

_STOREYS = ("story", "storey")
_DOORS = ("house", "door", "villa", "bungalow", "quarter")
_NUMBER_SIGNS = ("number", "no", "#")


def read_unit(marks: Marks, position: int, is_expected: bool) -> range | None:
    """Such as "apartment 3B", "flat number nine", "PO Box 12" or "second floor"."""
    word = marks.words[position]
    if marks.is_taken(position) or (word in _NUMBER_SIGNS and not is_expected and len(marks.before(position)) > 2):
        return None
    if (
        word in ("floor", "flat")
        and is_expected
        and _is_storey(marks.before(position))
        and marks.before(position - 1) != "the"
    ):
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
    is_numbered = word in _DOORS and (marks.after(position) in _NUMBER_SIGNS or marks.is_proper(position))
    return position if is_expected or is_home or is_numbered else None


def _number_end(marks: Marks, start: int, is_expected: bool) -> int:
    end = start
    while end - start < LONGEST_NUMBER and marks.same_turn(end):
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
    elif street := _street_name_alone(marks, direct, stretch):
        yield street
    for start in range(direct, stretch.end):
        is_announced = start == direct or marks.before(start) in ("", "is", "at", "to")
        if is_announced and start > direct and _is_only_a_door(marks, start, stretch) and not marks.runs_on(start):
            yield range(start, stretch.end)
        if is_announced and (address := _number_and_name(marks, start, stretch)):
            is_name = marks.has_capital(address[-1]) or marks.traits[address[-1]].rank >= Rank.SHARED
            if start == direct or is_name:
                yield address


def _street_name_alone(marks: Marks, start: int, stretch: Stretch) -> range | None:
    """The reply to "Which street?", or what follows "I live on"."""
    lead = marks.words[max(0, stretch.start - LONGEST_NAME) : stretch.start]
    is_reply = start < stretch.end and marks.utterance(start).start == stretch.start
    is_asked = is_reply and ("street" in lead or "road" in lead) and stretch.end - start < LONGEST_NAME
    is_told = (
        lead[-2:] in (["live", "on"], ["is", "called"])
        and start == stretch.start < stretch.end
        and marks.is_proper(start)
    )
    name = range(start, stretch.end if is_asked else start + is_told + (is_told and title_goes_on(marks, start)))
    is_name = all(is_street_word(marks, at) and not marks.traits[at].is_public for at in name)
    return name if is_name else None


def _is_only_a_door(marks: Marks, start: int, stretch: Stretch) -> bool:
    """Whether a turn holds the house number alone, with the street still to come."""
    words = marks.traits[start : stretch.end] if stretch.end - start <= LONGEST_NAME else []
    is_short = 0 < sum(len(word.spells) for word in words) <= LONGEST_NAME and start not in marks.evidence
    is_reply = is_short and marks.utterance(start).start == stretch.start
    request = marks.words[max(0, start - 4 * LONGEST_NAME) : start]
    is_whole = is_reply and not word_set("personal.door_words").isdisjoint(request)
    return is_whole and is_number(marks, start) and all(word.symbol for word in words)


def _number_and_name(marks: Marks, start: int, stretch: Stretch) -> range | None:
    end = start
    limit = min(stretch.end, start + LONGEST_NUMBER)
    while end < limit and is_number(marks, end) and (end == start or marks.runs_on(end)):
        end += 1
    name_start, limit = end, min(stretch.end, end + LONGEST_NAME)
    while start < name_start and end < limit and marks.runs_on(end):
        if not (is_street_word(marks, end) or (marks.words[end] == "the" and title_goes_on(marks, end))):
            break
        if end > name_start and (marks.traits[end].is_public or marks.words[end - 1] in street_endings()):
            break
        end += 1
    if (
        end == name_start
        or marks.after(end - 1) in word_set("personal.measures")
        or marks.words[name_start] in _STOREYS
    ):
        return None
    if marks.words[name_start] in number_table("calendar.months"):
        return None
    return None if start in marks.evidence and not marks.has_capital(end - 1) else range(start, end)


def read_unasked_address(marks: Marks, start: int) -> range | None:
    """A figure and a capitalised name, where a place is due: "he's at 8 Stryd Fawr"."""
    follows_person = marks.same_turn(start) and not marks.runs_on(start) and marks.traits[start - 1].rank > Rank.SHARED
    is_destination = marks.before(start) == "to" and (
        marks.after(start) in ("the", *word_set("personal.compass")) or marks.traits[start + 1].rank is Rank.UNUSUAL
    )
    if not (marks.before(start) == "at" or follows_person or is_destination) or len(marks.words[start]) > LONGEST_NAME:
        return None
    end = start + 1
    while end - start <= LONGEST_NAME and title_goes_on(marks, end - 1) and not marks.is_acronym(end):
        if marks.traits[end].is_public or not (is_street_word(marks, end) or marks.words[end] == "the"):
            break
        end += 1
    end += end - start == 2 and is_ordinal(marks.after(end - 1))
    is_street = end - start == 2 and marks.words[start + 1] not in word_set("personal.after_hour")
    return range(start, end) if end - start > 2 or is_street else None


def read_compass_address(marks: Marks, compass: int) -> range | None:
    """A number, a point of the compass and a name: "4509 East 23rd", "fourteen oh six north sycamore"."""
    first, name = house_number(marks, compass), compass + 1
    if first == compass or not (marks.runs_on(compass) and marks.runs_on(name)) or marks.is_taken(name):
        return None
    word = marks.traits[name]
    is_name = marks.has_capital(name) and marks.has_capital(compass) and word.rank is not Rank.NEVER
    is_long = compass - first > 1 and not marks.is_cased(name) and is_street_word(marks, name)
    is_road = marks.before(first) in word_set("personal.before_road") or marks.is_glued(first)
    return range(first, name + 1) if (is_name or is_long or is_ordinal(word.plain)) and not is_road else None


def read_numbered_street(marks: Marks, ending: int) -> range | None:
    """Such as "218, 9th Main" or "4th Block"."""
    if not (marks.has_capital(ending) and is_ordinal(marks.before(ending)) and marks.words[ending - 1][0].isdigit()):
        return None
    return range(house_number(marks, ending - 1), ending + 1)


def read_village(marks: Marks, lead: int) -> range | None:
    """Such as "Village Rurka" or "Post Office Dehlon"."""
    first = lead - (marks.words[lead] == "office")
    is_lead = first == lead or marks.before(lead) == "post"
    is_named = bool(marks.after(lead)) and marks.traits[lead + 1].rank is Rank.UNUSUAL
    return range(first, lead + 2) if is_lead and is_named and not marks.before(first) else None


def read_door_and_district(marks: Marks, start: int) -> range | None:
    """A house number in several parts and its district, as in India: "16-2-741, Malakpet", "C-18, Malakpet"."""
    end = start + 1
    while end - start < LONGEST_NUMBER and marks.is_glued(end) and marks.traits[end].symbol:
        end += 1
    has_block = marks.is_glued(start) and marks.traits[start - 1].symbol is Symbol.LETTER
    first = start - has_block
    if (end - start <= 2 and not has_block) or marks.is_glued(first) or start in marks.evidence:
        return None
    is_flat = has_block and not marks.opens_sentence(end) and title_goes_on(marks, end)
    leads = ("at", "to") if has_block and not is_flat else ("at", "to", "is", "")
    if marks.opens_sentence(end) or marks.before(first) not in leads:
        return None
    is_set_off = marks.pauses[end - 1] == COMMA or not marks.is_cased(end)
    if not is_set_off or (marks.traits[end].rank < Rank.UNUSUAL and not is_flat):
        return None
    return range(first, end + 1 + title_goes_on(marks, end))


def read_first_lines(marks: Marks, reply: Stretch) -> range | None:
    """An address with no number: all that comes before the town in "Dunroamin, Thirsk"."""
    start = end = after_links(marks, reply.start, reply.end)
    for position in range(start, min(reply.end - 1, start + 2 * LONGEST_NAME)):
        word = marks.traits[position]
        is_town = word.is_public or (word.plain in listed("towns") and not marks.runs_on(position))
        if is_town or word.symbol or not (marks.has_capital(position) and is_street_word(marks, position)):
            break
        if marks.pauses[position] == COMMA:
            end = position + 1
    is_followed = end < reply.end and (marks.has_capital(end) or marks.words[end] in ("near", "district", "outside"))
    is_business = marks.words[end - 1] in word_set("personal.business") - street_endings()
    return range(start, end) if end > start and is_followed and not is_business else None


def read_address_after_lead(marks: Marks, start: int) -> range | None:
    """A number and a street with no ending, even in lower case: "i'm at twenty two ten southeast ankeny"."""
    if not marks.runs_on(start):
        return None
    address = _number_and_name(marks, start, marks.utterance(start))
    if address is None or start in marks.evidence:
        return None
    has_quarter = not word_set("personal.compass").isdisjoint(marks.words[start : address.stop - 1])
    return address if has_quarter or marks.traits[address[-1]].rank is Rank.UNUSUAL else None
