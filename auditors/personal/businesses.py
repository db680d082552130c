"""Tells when a word that could be a person's name is part of the name of a business, a place or a product."""

from auditors.call import Role
from auditors.lexicons import word_set
from auditors.personal.marks import Marks
from auditors.personal.vocabulary import Rank, Word

_LONGEST_TITLE = 4
_LONGEST_IN_LOWER_CASE = 2
_AND = ("and", "&")
_CONNECTIVES = (*_AND, "de")
_TRADE_ENDINGS = ("s", "al", "ic", "ion", "ment", "ure", "ry")
_OPENING_WORDS = 8
_BEFORE_A_COUNT = ("", "and", "want", "need", "like", "ordered")


def runs_into_business(marks: Marks, position: int) -> bool:
    """Whether it is part of a name such as "Murphy's Auto Body", "Johnson and Sons" or "Santa Rosa"."""
    has_capital = marks.has_capital(position)
    if marks.before(position) in word_set("personal.before_place") and has_capital == marks.has_capital(position - 1):
        return True
    is_goods = marks.after(position) in word_set("personal.goods") and not marks.words[position].endswith("'s")
    if is_goods or _is_counted_goods(marks, position) or marks.speech.cue_over("personal.famous", position):
        return True
    if _has_a_trade_for_surname(marks, position):
        return False
    if _is_before_greeting(marks, position) or _answers_the_phone(marks, position) or _is_partnership(marks, position):
        return True
    if has_capital:
        return _opens_title(marks, position)
    return marks.before(position) not in word_set("personal.person") and _precedes_trade(marks, position)


def _is_counted_goods(marks: Marks, position: int) -> bool:
    """Such as "twelve Chelsea buns"."""
    noun = marks.after(position)
    if not (noun.endswith("s") and _follows_a_count(marks, position)) or marks.has_capital(position + 1):
        return False
    is_theirs = noun in word_set("personal.after_person") or marks.words[position].endswith("'s")
    return marks.has_capital(position) and marks.traits[position + 1].rank is Rank.ORDINARY and not is_theirs


def _follows_a_count(marks: Marks, position: int) -> bool:
    is_number = bool(marks.before(position)) and marks.traits[position - 1].spells.isdigit()
    return is_number and marks.before(position - 1) in _BEFORE_A_COUNT


def _has_a_trade_for_surname(marks: Marks, position: int) -> bool:
    """The "Hall" of "Anna Hall" is a surname, unless something is "at" or "the" Anna Hall."""
    word = marks.traits[position]
    if not word.is_given_name or word.is_public or marks.after(position) not in word_set("personal.business"):
        return False
    is_asked_for = marks.speech.cue_over("personal.asks_for_person", position - 1) is not None
    is_surname = marks.traits[position + 1].is_surname and is_asked_for
    if not (is_surname or marks.after(position) in word_set("personal.trade_surnames")):
        return False
    is_longer = marks.after(position + 1) in word_set("personal.business") or marks.words[position].endswith("'s")
    is_opening = marks.utterance(position).index == 0 and not marks.before(position) and not marks.after(position + 1)
    is_placed = follows_venue_word(marks, position) or marks.before(position) in ("from", "on", "of")
    return not (is_longer or is_opening or is_placed)


def _is_before_greeting(marks: Marks, position: int) -> bool:
    """Whether the agent opens the call with it and a greeting, as a firm does: "Bella Cucina, good evening"."""
    if position > 1 or marks.utterance(position).role is not Role.AGENT or not marks.runs_on(1):
        return False
    return marks.words[2:3] == ["good"] and not marks.traits[1].is_surname and marks.traits[1].rank is not Rank.NEVER


def _is_thing(word: Word) -> bool:
    """Whether it is an everyday word that is nobody's surname."""
    return word.rank is Rank.ORDINARY and not word.is_public and not word.is_also_proper


def _opens_title(marks: Marks, position: int) -> bool:
    """Whether the capitalised words after it are no surname: "Martin's Tents", "Ashworth Grammar"."""
    rest = []
    for at in range(position + 1, position + 1 + _LONGEST_TITLE):
        word = marks.after(at - 1)
        if word not in _CONNECTIVES:
            if not word or word == "i" or not marks.has_capital(at):
                break
            rest.append(marks.traits[at])
    if any(word.plain in word_set("personal.business") and not _is_surname(marks, position, word) for word in rest):
        return True
    if not rest or marks.before(position) in word_set("personal.titles"):
        return False
    if marks.words[position].endswith("'s"):
        return rest[0].rank is Rank.ORDINARY and not rest[0].is_public
    things = [word for word in rest if _is_thing(word)]
    is_trade = len(things) > 1 or any(word.plain.endswith(_TRADE_ENDINGS) for word in things)
    return is_trade or (bool(things) and not marks.traits[position].is_given_name)


def _is_surname(marks: Marks, position: int, word: Word) -> bool:
    """The "Church" of "my sister Anna Church"."""
    is_introduced = marks.before(position) in word_set("personal.person") | word_set("personal.titles")
    return is_introduced and (word.is_surname or word.is_also_proper)


def _precedes_trade(marks: Marks, position: int) -> bool:
    """With no capitals to go by, only a trade's word straight after it tells."""
    is_pair = marks.after(position) == "and"
    for at in range(position + 1 + is_pair, position + 1 + is_pair + _LONGEST_IN_LOWER_CASE):
        if not marks.after(at - 1) or (marks.traits[at].rank is Rank.NEVER and marks.words[at] != "family"):
            break
        if marks.words[at - 1].endswith("'s") and _is_owned(marks.words[at]):
            break
        if marks.words[at] in word_set("personal.after_person") - word_set("personal.business"):
            break
        if marks.traits[at].plain in word_set("personal.business"):
            is_partner = marks.traits[at - 1].is_namelike or marks.words[at] in ("sons", "co", "company", "partners")
            return is_partner or not is_pair
    return False


def _is_partnership(marks: Marks, position: int) -> bool:
    """Two names joined as a firm's are: "Marlow and Finch"."""
    firsts = [position] * (marks.after(position) in _AND) + [position - 2] * (marks.before(position) in _AND)
    return any(marks.runs_on(first + 1) and marks.runs_on(first + 2) and _is_firm(marks, first) for first in firsts)


def _is_firm(marks: Marks, first: int) -> bool:
    pair = marks.traits[first], marks.traits[first + 2]
    has_sign = marks.words[first + 1] == "&"
    if has_sign and marks.words[first + 2].endswith("'s"):
        return True
    if has_sign and pair[0].is_surname and pair[0].rank is not Rank.GIVEN and pair[1].rank is not Rank.NEVER:
        return True
    if any(word.rank in (Rank.GIVEN, Rank.NEVER) for word in pair) or not (has_sign or _is_in_opening(marks, first)):
        return False
    if marks.utterance(first).role is Role.AGENT and _is_self_introduction(marks, first):
        return True
    return (has_sign or any(word.is_surname for word in pair)) and not all(word.is_given_name for word in pair)


def _is_in_opening(marks: Marks, position: int) -> bool:
    utterance = marks.utterance(position)
    return utterance.index < 2 and position - utterance.start < _OPENING_WORDS


def _answers_the_phone(marks: Marks, position: int) -> bool:
    """Whether it is how a firm says who it is, at the very start: "You've reached Oliver's", "hello konkan ferry"."""
    if not _is_in_opening(marks, position):
        return False
    if _opens_the_call(marks, position):
        return True
    word, following = marks.traits[position], marks.after(position)
    is_announced = marks.before(position) in word_set("personal.before_firm") or not marks.before(position)
    is_titled = bool(following) and marks.has_capital(position) == marks.has_capital(position + 1)
    if marks.words[position].endswith("'s"):
        is_thing = is_titled and marks.traits[position + 1].rank is Rank.ORDINARY
        is_thing = (
            is_thing
            and not following.endswith("ed")
            and (marks.before(position) != "that" or marks.before(position - 1) == "is")
        )
        return is_announced and (not following or (is_thing and not _is_owned(following)))
    if not (is_announced and is_titled) or word.rank is Rank.GIVEN or marks.utterance(position).index > 0:
        return False
    if marks.utterance(position).role is Role.AGENT and _is_self_introduction(marks, position):
        return _reads_as_firm(marks, position)
    is_thing = marks.traits[position + 1].rank is Rank.ORDINARY and not following.endswith(("ing", "ed"))
    is_person = word.is_given_name or following in word_set("personal.after_person")
    return is_thing and not (is_person or marks.has_capital(position))


def _opens_the_call(marks: Marks, position: int) -> bool:
    """An agent that picks up with a few words and a noun has named its firm: "jackson hewitt appointment line"."""
    opening = marks.utterance(position)
    if opening.index or opening.role is not Role.AGENT or opening.cue("personal.rings_somebody"):
        return False
    end = 0
    while end < min(opening.end, _OPENING_WORDS) and (not end or marks.runs_on(end)) and _fits_a_sign(marks, end):
        end += 1
    later = marks.traits[position + 1 : end]
    is_named = any(word.rank is Rank.ORDINARY and not word.plain.endswith(("ed", "ly")) for word in later)
    return position < end and end > 2 and (is_named or "&" in marks.words[:end])


def _fits_a_sign(marks: Marks, position: int) -> bool:
    word = marks.traits[position]
    if word.plain in _AND or (word.plain == "the" and not position):
        return True
    if marks.is_cased(position):
        return marks.has_capital(position) and word.plain not in word_set("personal.titles")
    is_about_a_person = word.rank is Rank.GIVEN or word.plain in word_set("personal.after_person")
    return not is_about_a_person and word.rank is not Rank.NEVER


def _is_self_introduction(marks: Marks, position: int) -> bool:
    return marks.before(position) == "is" and marks.before(position - 1) in ("this", "it")


def _reads_as_firm(marks: Marks, position: int) -> bool:
    """An agent that gives two words and no employer after them has named the employer: "this is Juniper Table"."""
    second = marks.traits[position + 1]
    is_surname = second.is_surname or (second.rank is Rank.UNUSUAL and marks.traits[position].is_given_name)
    has_employer = marks.after(position + 1) in ("from", "with", "at", "speaking", "calling")
    return second.rank is not Rank.NEVER and not (is_surname or has_employer)


def _is_owned(word: str) -> bool:
    return word in word_set("personal.belongings") or word in word_set("personal.person")


def follows_venue_word(marks: Marks, position: int) -> bool:
    """Whether it comes after "at", "the" or "calling from", as a person's name seldom does."""
    if not marks.before(position):
        return False
    if marks.words[position].endswith("'s") and marks.speech.cue_over("personal.at_home", position - 1):
        return False
    if marks.before(position) in word_set("personal.before_venue"):
        return marks.before(position - 1) not in word_set("personal.phrasal_verbs")
    return marks.speech.cue_over("personal.venue_lead", position - 1) is not None


def is_venue(marks: Marks, position: int) -> bool:
    """Whether the words on either side make it part of the name of a business or a place."""
    start = position
    while position - start < _LONGEST_TITLE and _continues_title(marks, start):
        start -= 1
        word = marks.traits[start]
        if word.plain in word_set("personal.epithets"):
            break
        if word.rank is Rank.ORDINARY and word.plain not in word_set("personal.person"):
            return True
    is_owner = marks.words[position].endswith("'s") and _is_owned(marks.after(position))
    is_introduced = follows_venue_word(marks, start) or _follows_employee(marks, start) or _is_possessed(marks, start)
    is_introduced = is_introduced or is_make(marks, start)
    return (is_introduced and not (is_owner or _is_full_name(marks, position))) or runs_into_business(marks, position)


def _is_full_name(marks: Marks, position: int) -> bool:
    """A listed given name and surname are a person even after "at"."""
    has_surname = bool(marks.after(position)) and marks.traits[position + 1].is_surname
    return has_surname and marks.traits[position].rank is Rank.GIVEN and not is_make(marks, position)


def is_make(marks: Marks, first: int) -> bool:
    """Such as "the William Morris tapestry" or "three Ann Taylor scarves", but not "the Ann Morris booking"."""
    noun = marks.after(first + 1) if marks.after(first) else ""
    if not noun or not marks.before(first) or marks.traits[first + 2].rank is not Rank.ORDINARY:
        return False
    is_theirs = noun in word_set("personal.household") or noun in word_set("personal.after_person") or _is_owned(noun)
    is_counted = marks.before(first) in ("the", "a") or (_follows_a_count(marks, first) and noun.endswith("s"))
    return is_counted and not (is_theirs or noun.endswith(("ed", "ing")))


def _follows_employee(marks: Marks, position: int) -> bool:
    """The firm of "this is Ava with Clearpath"."""
    is_linked = marks.before(position) in ("with", "from", "of") and marks.runs_on(position - 1)
    is_speaker = is_linked and marks.is_taken(position - 2) and _is_in_opening(marks, position - 2)
    return is_speaker and marks.traits[position].rank is not Rank.GIVEN


def _is_possessed(marks: Marks, position: int) -> bool:
    """Such as "your Pell Grant" or "that Ruby Red"."""
    if not (marks.after(position) and marks.has_capital(position) and marks.has_capital(position + 1)):
        return False
    is_pointed_at = marks.before(position) == "that" and not marks.traits[position + 1].is_namelike
    is_determined = is_pointed_at or marks.before(position) in ("your", "my", "some", "any")
    return is_determined and marks.traits[position].rank is not Rank.GIVEN


def _continues_title(marks: Marks, position: int) -> bool:
    if not marks.before(position) or marks.is_taken(position - 1):
        return False
    word = marks.traits[position - 1]
    if word.rank is Rank.NEVER:
        return word.plain == "&"
    return marks.is_proper(position - 1) or (word.rank > Rank.SHARED and not marks.is_cased(position))
