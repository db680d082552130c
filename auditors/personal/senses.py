"""Tells a person's name from the same word as a place, a month or an everyday word."""

from auditors.language import Kind
from auditors.lexicons import number_table, word_set
from auditors.personal.businesses import follows_venue_word, runs_into_business
from auditors.personal.marks import Marks
from auditors.personal.vocabulary import Rank, is_coined, is_rare_name

_LONGEST_DATE = 4


def could_be_name(marks: Marks, position: int) -> bool:
    """Whether the word would pass for a name, given a cue."""
    word = marks.traits[position]
    if word.rank is Rank.NEVER or runs_into_business(marks, position):
        return False
    if word.rank is Rank.ORDINARY:
        if not marks.is_cased(position):
            return _is_rare_given_name(marks, position)
        return marks.is_proper(position) and not word.is_public and _is_odd_name(marks, position)
    if word.rank is Rank.SHARED and word.plain in word_set("personal.business"):
        return word.is_given_name and not marks.is_proper(position - 1)
    if word.rank is Rank.SHARED:
        is_marked = word.is_given_name or (marks.is_proper(position) and not word.is_public)
        return (is_marked or is_listed_name(marks, position + 1)) and not has_ordinary_sense(marks, position)
    if word.rank is Rank.GIVEN or word.is_surname:
        return True
    if is_coined(word.plain) and not (is_rare_name(word.plain) or is_listed_name(marks, position + 1)):
        return False
    written = marks.speech.written(position)
    is_styled = written[1:].lower() != written[1:] and "'" not in written and not written.startswith("Mac")
    return not marks.is_cased(position) or (written[0].isupper() and not is_styled)


def _is_rare_given_name(marks: Marks, position: int) -> bool:
    """With no capitals, only a plain surname after it shows an everyday word to be a name: "birdie tolliver"."""
    is_verb = marks.words[position].endswith(("ing", "ed", "s"))
    is_other = is_verb or marks.traits[position].is_public or marks.words[position] in word_set("personal.person")
    return not is_other and is_listed_name(marks, position + 1) and marks.traits[position + 1].is_surname


def _is_odd_name(marks: Marks, position: int) -> bool:
    """Whether an everyday word with a capital is no job, department or title: "this is Blossom"."""
    word = marks.traits[position].plain
    is_role = any(word in word_set(f"personal.{name}") for name in ("person", "thing", "offices", "business"))
    if is_role or marks.is_acronym(position):
        return False
    if marks.after(position) and marks.has_capital(position + 1) and marks.words[position + 1] != "i":
        return is_listed_name(marks, position + 1) or marks.traits[position + 1].rank is Rank.UNUSUAL
    is_inflected = word.endswith(("s", "ing")) or (word.endswith("ed") and len(word) > len("reed"))
    return is_rare_name(word) or not is_inflected


def is_listed_name(marks: Marks, position: int) -> bool:
    """Whether a listed name comes here, straight after the word before."""
    if not marks.runs_on(position) or marks.is_taken(position):
        return False
    word = marks.traits[position]
    is_listed = (word.is_given_name or word.is_surname) and word.rank is not Rank.NEVER
    return is_listed and (marks.has_capital(position) or word.rank > Rank.SHARED)


def is_month(marks: Marks, position: int) -> bool:
    if marks.words[position] not in number_table("calendar.months"):
        return False
    values = marks.speech.stretch(max(0, position - _LONGEST_DATE), position + 1).values
    if any(value.kind is Kind.DATE and value.end > position and value.end - value.start > 1 for value in values):
        return True
    is_introduced = marks.before(position) == "this" and marks.before(position - 1) == "is"
    return marks.before(position) in word_set("personal.before_month") and not is_introduced


def has_ordinary_sense(marks: Marks, position: int) -> bool:
    """For a word that is both a name and something else: whether it is the something else here."""
    if is_month(marks, position) or runs_into_business(marks, position):
        return True
    if marks.traits[position].is_public:
        return _is_the_place(marks, position)
    if marks.words[position] in word_set("grammar.auxiliary") and marks.after(position) in ("i", "we"):
        return not _is_announced(marks, position) or marks.words[position] == "may"
    if marks.is_proper(position):
        is_title = bool(marks.after(position)) and marks.has_capital(position + 1)
        return is_title and marks.before(position) == "the"
    if marks.is_cased(position) and not marks.has_capital(position):
        return True
    if marks.words[position] in word_set("grammar.auxiliary"):
        return _is_modal(marks, position)
    if _is_announced(marks, position):
        return marks.words[position] == "hope" and marks.after(position) in word_set("personal.after_hope")
    return _is_noun(marks, position) or _is_verb(marks, position) or _is_in_compound(marks, position)


def _is_the_place(marks: Marks, position: int) -> bool:
    before = marks.before(position)
    is_spoken_to = before == "to" and _is_announced(marks, position)
    is_placed = before in word_set("personal.before_town") or follows_venue_word(marks, position)
    return (is_placed and not is_spoken_to) or _is_among_places(marks, position)


def _is_modal(marks: Marks, position: int) -> bool:
    """For "will" and "may"."""
    before, after = marks.before(position), marks.after(position)
    if not after:
        return before in word_set("grammar.subject")
    has_surname = marks.traits[position + 1].is_surname and before in ("", "is", "here", "with", "by")
    is_thanked = before in ("thanks", "hi", "hello") and after in ("the", "your", "i", "we")
    return not (after in word_set("personal.after_name") or has_surname or is_thanked)


def _is_noun(marks: Marks, position: int) -> bool:
    before = marks.before(position)
    is_counted = before in word_set("personal.measures")
    is_described = bool(before) and not marks.traits[position].is_given_name and _is_described(marks, position)
    return before in word_set("personal.before_ordinary") or is_counted or is_described


def _is_verb(marks: Marks, position: int) -> bool:
    before, after = marks.before(position), marks.after(position)
    is_addressed = before in word_set("personal.acknowledgements") and after in ("the", "your", "we", "i", "that")
    has_object = after in word_set("personal.after_ordinary") and not is_addressed
    return has_object and marks.words[position] in word_set("personal.verb_names")


def _is_described(marks: Marks, position: int) -> bool:
    """The "stone" of "crushed stone"."""
    return marks.traits[position - 1].rank is Rank.ORDINARY and not marks.is_taken(position - 1)


def _is_in_compound(marks: Marks, position: int) -> bool:
    """The "bill" of "bill_amount"."""
    joined = [other for other, seam in ((position - 1, position), (position + 1, position + 1)) if marks.is_glued(seam)]
    return bool(joined) and all(marks.traits[other].rank <= Rank.ORDINARY for other in joined)


def _is_among_places(marks: Marks, position: int) -> bool:
    """Such as "Florence or Rome", "Austin, Texas" and "Florence is $890"."""
    step = 1 + (marks.after(position) in ("and", "or", "is", "to"))
    if not marks.same_turn(position + step) or marks.opens_sentence(position + step):
        return False
    following = marks.traits[position + step]
    is_place = following.is_public and following.rank is Rank.ORDINARY
    return is_place or following.plain in word_set("numbers.currency_before")


def _is_announced(marks: Marks, position: int) -> bool:
    if marks.before(position) in ("tell", "told", "ask", "asked"):
        return True
    cue = marks.speech.cue_over("personal.name_introduced", position - 1) if marks.same_turn(position) else None
    return cue is not None and cue.end == position and not marks.opens_sentence(position)
