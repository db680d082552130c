"""Names that no cue announces. A word that no dictionary has is a name, unless something else explains it."""

from functools import cache

from auditors.call import DetailKind
from auditors.lexicons import word_list, word_set
from auditors.personal.businesses import is_venue, runs_into_business
from auditors.personal.marks import Marks
from auditors.personal.name_extent import claim_name
from auditors.personal.senses import could_be_name
from auditors.personal.venues import Venues
from auditors.personal.vocabulary import Rank, Symbol, Word, is_coined, is_rare_name, listed

_REACH = 5
_LONGEST_QUESTION = 20
_SHORTEST_LISTED, _SHORTEST_UNLISTED = 4, 6


def find_stray_names(marks: Marks, venues: Venues) -> None:
    """Call this after the finders that go by cues."""
    for position in marks.namelike:
        word = marks.traits[position]
        if marks.is_taken(position):
            continue
        if word.is_surname and _follows_two_syllables(marks, position):
            marks.claim(range(position - 2, position + 1), DetailKind.NAME)
        elif word.rank is Rank.UNUSUAL:
            is_stray = _is_stray(marks, position) and not (word.plain in venues or _is_a_town(marks, position, venues))
            if is_stray or _is_household(marks, position):
                claim_name(marks, position)


def _follows_two_syllables(marks: Marks, position: int) -> bool:
    """The "Park" of "Ji-woo Park"."""
    if not (marks.runs_on(position) and marks.is_glued(position - 1) and marks.has_capital(position)):
        return False
    first = marks.traits[position - 2]
    return marks.has_capital(position - 2) and not first.symbol and first.plain not in listed("ordinary")


def _is_a_town(marks: Marks, position: int, venues: Venues) -> bool:
    """Whether this call uses the word as a place somewhere else."""
    word = marks.traits[position].plain
    if is_rare_name(word):
        return not venues.words_before(word).isdisjoint(("in", "near"))
    return venues.may_be_town(position) and marks.before(position) != "to"


def _is_stray(marks: Marks, position: int) -> bool:
    word = marks.traits[position]
    if word.symbol or (marks.is_cased(position) and not marks.has_capital(position)):
        return False
    if marks.is_acronym(position) or _has_figure(marks, position) or _is_a_key(marks, position):
        return False
    is_listed = word.is_surname or is_rare_name(word.plain)
    if not (is_listed or not is_other_word(word)) or not could_be_name(marks, position):
        return False
    if _is_a_place(marks, position, is_listed) or _is_a_thing(marks, position, is_listed):
        return False
    return marks.is_proper(position) or not _may_be_a_misheard_word(marks, position, is_listed)


def lacks_its_article(marks: Marks, position: int) -> bool:
    """With no capitals, "how is daisy" is about a person, since the flower would be "the daisy"."""
    word, before, after = marks.traits[position], marks.before(position), marks.after(position)
    if marks.is_cased(position) or word.is_public or word.plain in word_set("personal.mass_names"):
        return False
    if word.plain in word_set("personal.verb_names"):
        is_placed = before in ("for", "with")
    else:
        is_placed = not before or before in word_set("personal.before_bare_name")
    is_compound = after == "and" or (_describes_a_noun(marks, position) and not after.endswith("ing"))
    return is_placed and not is_compound and could_be_name(marks, position)


def _is_a_key(marks: Marks, position: int) -> bool:
    """As in a link or in markup: "utm=mail"."""
    speech = marks.speech
    return speech.call.turns[speech.turn_of[position]].text.startswith("=", speech.ends[position])


def _has_figure(marks: Marks, position: int) -> bool:
    """A number beside it makes it a unit, a model or a dose: "200 Mbps", "Telma 40"."""
    beside = [position - 1] * bool(marks.before(position)) + [position + 1] * bool(marks.after(position))
    return any(marks.traits[at].symbol in (Symbol.FIGURE, Symbol.MIXED) and not marks.is_taken(at) for at in beside)


def _is_household(marks: Marks, position: int) -> bool:
    """Such as "the Okonkwo wedding", "the Hendersons" or "at Gethin's"."""
    word, before, after = marks.traits[position], marks.before(position), marks.after(position)
    if before not in ("the", "at") or word.symbol or marks.is_acronym(position) or runs_into_business(marks, position):
        return False
    if marks.words[position].endswith("'s"):
        return marks.speech.cue_over("personal.at_home", position - 1) is not None
    if before != "the" or (after and marks.has_capital(position + 1)) or word.plain in listed("towns"):
        return False
    is_family = word.plain.endswith("s") and word.plain[:-1] in listed("surnames") and marks.has_capital(position)
    return is_family or (after in word_set("personal.household") and not is_other_word(word))


def is_other_word(word: Word) -> bool:
    """Whether it is a rare word, a small town, a medicine or a coined name such as "Brightway"."""
    plain = word.plain
    is_known = plain in listed("rare_words") or plain in listed("towns") or plain.endswith(_other_endings())
    return is_known or is_coined(plain)


@cache
def _other_endings() -> tuple[str, ...]:
    return (*word_list("personal.thing_endings"), *word_list("personal.district_endings"))


def _is_a_place(marks: Marks, position: int, is_listed: bool) -> bool:
    before = marks.before(position)
    if before in word_set("personal.before_town"):
        earlier = marks.words[max(0, position - _REACH) : position - 1]
        is_journey = not word_set("personal.journeys").isdisjoint(earlier) or marks.after(position) == "to"
        is_journey = is_journey or marks.traits[position - 2].is_public
        is_journey = is_journey or (before == "from" and not is_listed)
        return before not in ("to", "from") or is_journey or marks.traits[position].plain in listed("towns")
    if any(marks.kinds.get(position - back) is DetailKind.ADDRESS for back in range(1, _REACH)):
        return True
    # "Ottumwa, Iowa" and "Leeds or Batley".
    beside = (position - 2, position - 1, position + 1, position + 2)
    others = (marks.traits[at] for at in beside if 0 <= at < len(marks.words) and not marks.is_taken(at))
    is_among_places = any(other.plain in listed("places") and other.rank is Rank.ORDINARY for other in others)
    return is_among_places and (not is_listed or marks.traits[position].plain in listed("towns"))


def _is_a_thing(marks: Marks, position: int, is_listed: bool) -> bool:
    before = marks.before(position)
    if before in word_set("personal.before_thing") or before in word_set("personal.measures"):
        return True
    if marks.after(position) in word_set("personal.goods"):
        return True
    if before and marks.traits[position - 1].symbol is Symbol.NUMBER_WORD and not marks.is_taken(position - 1):
        return not is_listed
    if _is_in_title(marks, position) or (before == "from" and marks.traits[position].is_surname):
        return True
    if marks.speech.cue_over("personal.thing_name", position - 1) or _follows_a_brand(marks, position):
        return True
    if is_listed and marks.is_proper(position) and marks.traits[position].plain not in listed("towns"):
        return is_venue(marks, position)
    utterance = marks.utterance(position)
    is_asked_for = position - utterance.start < 2 * _REACH and marks.has_cue(
        "asks_thing", utterance.start - _LONGEST_QUESTION, position
    )
    is_doubtful = not is_listed or (utterance.index == 0 and position == utterance.start)
    return is_asked_for or (is_doubtful and _describes_a_noun(marks, position)) or is_venue(marks, position)


def _follows_a_brand(marks: Marks, position: int) -> bool:
    """The next in a list of brands or towns: "Delta and Pfister"."""
    if marks.before(position) not in ("and", "or") or not marks.same_turn(position - 1) or marks.is_taken(position - 2):
        return False
    return marks.traits[position - 2].is_public and not marks.traits[position - 2].is_namelike


def _is_in_title(marks: Marks, position: int) -> bool:
    """Whether a brand, or a capitalised word that is no name, stands beside it: "Skoda Octavia", "Petit Four"."""
    previous = position - 1
    if marks.before(position) and not marks.is_taken(previous):
        is_role = marks.words[previous] in word_set("personal.person") or marks.words[previous] == "i"
        if marks.traits[previous].is_public or (marks.is_proper(previous) and not is_role):
            return True
    is_numbered = bool(marks.after(position)) and marks.traits[position + 1].symbol is Symbol.NUMBER_WORD
    return is_numbered and marks.has_capital(position + 1)


def _describes_a_noun(marks: Marks, position: int) -> bool:
    """The "Shimano" of "Shimano gears", or of "Shimano is a good make"."""
    after = marks.after(position)
    if after == "is" and marks.after(position + 1) in ("a", "an"):
        return word_set("personal.person").isdisjoint(marks.words[position : position + _REACH])
    if not after or marks.words[position].endswith("'s") or marks.traits[position + 1].rank is not Rank.ORDINARY:
        return False
    is_about_a_person = after in word_set("personal.after_person") or marks.after(position + 1) == "of"
    return not (is_about_a_person or after.endswith(("ed", "ly")))


def _may_be_a_misheard_word(marks: Marks, position: int, is_listed: bool) -> bool:
    """With no capital to go by, it may as well be a scrap of a word, or a word of another language."""
    plain = marks.traits[position].plain
    if is_listed:
        return not marks.is_cased(position) and (len(plain) < _SHORTEST_LISTED or plain in listed("rare_words"))
    utterance = marks.utterance(position)
    around = marks.words[max(utterance.start, position - _REACH) : min(utterance.end, position + _REACH)]
    is_wanted = marks.before(position) in word_set("personal.before_goods")
    return is_wanted or len(plain) < _SHORTEST_UNLISTED or not word_set("personal.foreign").isdisjoint(around)
