"""Tells a person's name from the same word as a business, a place, a month or an everyday word."""

from auditors.language import Kind
from auditors.lexicons import number_table, word_set
from auditors.personal.marks import Marks
from auditors.personal.vocabulary import Rank

_LONGEST_BUSINESS_NAME = 4
_LONGEST_IN_LOWER_CASE = 2
_CONNECTIVES = ("and", "&")
_BEFORE_PLACE = ("in", "to", "from", "at", "near", "of", "via", "into", "our")


def runs_into_business(marks: Marks, position: int) -> bool:
    """Whether it is part of a name such as "Murphy's Auto Body", "Johnson and Sons" or "Santa Rosa"."""
    if marks.before(position) in word_set("personal.before_place"):
        return True
    is_cased = marks.has_capital(position)
    for following in range(
        position + 1, position + 1 + (_LONGEST_BUSINESS_NAME if is_cased else _LONGEST_IN_LOWER_CASE)
    ):
        word = marks.after(following - 1)
        if word in _CONNECTIVES:
            continue
        if not word or (marks.traits[following].rank is Rank.NEVER and word != "family"):
            break
        if is_cased and not marks.has_capital(following):
            break
        if word in word_set("personal.business"):
            return is_cased or marks.words[following - 1] != "and" or word in ("sons", "co", "company", "partners")
    return False


def follows_venue_word(marks: Marks, position: int) -> bool:
    """Whether it comes after "at", "the" or "calling from", as a person's name seldom does."""
    if marks.before(position) in word_set("personal.before_venue"):
        return True
    return marks.runs_on(position) and marks.speech.cue_over("personal.venue_lead", position - 1) is not None


def is_month(marks: Marks, position: int) -> bool:
    if marks.words[position] not in number_table("calendar.months"):
        return False
    values = marks.speech.stretch(max(0, position - 4), position + 1).values
    is_dated = any(value.kind is Kind.DATE and value.end > position and value.end - value.start > 1 for value in values)
    return is_dated or marks.before(position) in word_set("personal.before_month")


def has_ordinary_sense(marks: Marks, position: int) -> bool:
    """For a word that is both a name and something else: whether it is the something else here."""
    if is_month(marks, position) or runs_into_business(marks, position):
        return True
    before, after = marks.before(position), marks.after(position)
    if marks.traits[position].is_public:
        return before in _BEFORE_PLACE or before in word_set("personal.before_venue")
    if marks.is_proper(position):
        return False
    if marks.is_cased(position) and not marks.has_capital(position):
        return True
    if marks.speech.cue_over("personal.greeting", position - 1) and marks.words[position] not in (
        "will",
        "may",
        "hope",
    ):
        return False
    is_modal = marks.words[position] in word_set("grammar.auxiliary") and after not in (
        "",
        "here",
        "speaking",
        "from",
        "and",
    )
    return is_modal or before in word_set("personal.before_ordinary") or after in word_set("personal.after_ordinary")
