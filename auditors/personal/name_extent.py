"""From one word of a name to all of it: "Maria" to "Maria de la Cruz"."""

from auditors.call import DetailKind
from auditors.language.tokens import COMMA, HYPHEN, STOP
from auditors.lexicons import word_set
from auditors.personal.businesses import runs_into_business
from auditors.personal.marks import Marks
from auditors.personal.senses import could_be_name, has_ordinary_sense, is_month
from auditors.personal.vocabulary import NUMERALS, Rank, Symbol, listed

_LONGEST_NAME = 6
_LONGEST_SYLLABLE = 4
_NAME_LINKS = (["and"], ["or"], ["not"], ["it", "is"], ["now", "it", "is"], ["then"], ["i", "mean"], ["sorry"])


def claim_name(marks: Marks, position: int, *, is_certain: bool = False) -> None:
    """Where it is certain that a name is being given, even an everyday word may be its surname."""
    start, end = position, position + 1
    while end - position < _LONGEST_NAME and (step := _words_that_follow(marks, end, is_certain)):
        end += step
    while position - start < _LONGEST_NAME and _began_earlier(marks, start):
        start -= 1
    start -= _follows_its_surname(marks, start)
    while position - start < _LONGEST_NAME and _follows_initial(marks, start):
        start -= 1
    marks.claim(range(start, end), DetailKind.NAME)
    while (other := _next_person(marks, end)) is not None:
        end = other + 1 + _words_that_follow(marks, other + 1, is_certain=False)
        marks.claim(range(other, end), DetailKind.NAME)


def is_initial(marks: Marks, position: int) -> bool:
    is_word = marks.words[position] in ("a", "i") and marks.pauses[position] not in (STOP, HYPHEN)
    return marks.traits[position].symbol is Symbol.LETTER and not is_word and position not in marks.evidence


def _follows_its_surname(marks: Marks, position: int) -> bool:
    """The "John" of a sentence that is only "Smith, John"."""
    sentence = marks.speech.sentence_at(position)
    is_second = len(sentence) == 2 and position > sentence.start and marks.pauses[position - 1] == COMMA
    return is_second and marks.traits[position - 1].is_surname


def _follows_initial(marks: Marks, position: int) -> bool:
    if not marks.same_turn(position) or marks.is_taken(position - 1) or marks.pauses[position - 1] == COMMA:
        return False
    is_code = marks.runs_on(position - 1) and marks.traits[position - 2].symbol in NUMERALS
    return is_initial(marks, position - 1) and not is_code


def _words_that_follow(marks: Marks, position: int, is_certain: bool) -> int:
    if not marks.same_turn(position) or marks.is_taken(position) or marks.words[position - 1].endswith("'s"):
        return 0
    if not marks.runs_on(position):
        return int(is_certain and _follows_hesitation(marks, position))
    if _leads_to_surname(marks, position):
        return 2 + (marks.after(position) in word_set("personal.particles") and bool(marks.after(position + 1)))
    return int(_is_next_word(marks, position, is_certain))


def _follows_hesitation(marks: Marks, position: int) -> bool:
    """The second half of "Okonkwo, uh, Chidi"."""
    word = marks.traits[position]
    is_name = word.rank is Rank.GIVEN or (word.rank is Rank.UNUSUAL and word.is_surname)
    return marks.pauses[position - 1] == COMMA and is_name and not runs_into_business(marks, position)


def _leads_to_surname(marks: Marks, position: int) -> bool:
    """Whether it is an initial or a word such as "van", with more of the name after it."""
    particles = word_set("personal.particles")
    if not (marks.words[position] in particles or is_initial(marks, position)) or not marks.same_turn(position + 1):
        return False
    following = marks.traits[position + 1]
    if following.rank >= Rank.UNUSUAL or following.is_surname or following.plain in particles:
        return True
    return marks.is_proper(position + 1) and following.rank is not Rank.NEVER


def _is_next_word(marks: Marks, position: int, is_certain: bool) -> bool:
    word = marks.traits[position]
    if word.rank is Rank.NEVER:
        is_last_initial = is_initial(marks, position) and not marks.after(position)
        is_short_name = word.plain in word_set("personal.grammar_names") or word.plain in word_set("personal.foreign")
        is_day = is_certain and word.plain in word_set("calendar.weekdays") and not marks.after(position)
        return is_last_initial or ((is_short_name or is_day) and marks.is_proper(position))
    if is_month(marks, position):
        return False
    is_double_barrelled = marks.is_glued(position) and (is_certain or word.is_namelike or word.is_also_proper)
    # The second half of "Hyun-woo" has no capital.
    is_double_barrelled = is_double_barrelled or (marks.is_glued(position) and len(word.plain) <= _LONGEST_SYLLABLE)
    is_surname = word.plain in word_set("personal.trade_surnames") and not marks.is_cased(position)
    if marks.has_capital(position) or word.rank >= Rank.UNUSUAL or is_double_barrelled or is_surname:
        return True
    ends_phrase = not marks.after(position) or marks.traits[position + 1].rank is Rank.NEVER
    if word.rank is Rank.ORDINARY:
        is_verb = word.plain.endswith(("ing", "ed"))
        if word.is_also_proper and not word.is_public and not marks.after(position) and not marks.is_cased(position):
            return marks.traits[position - 1].is_given_name
        if is_certain and word.plain in listed("places") and ends_phrase and marks.traits[position - 1].is_given_name:
            return True
        return is_certain and not is_verb and (marks.after(position) in ("", "and") or _precedes_label(marks, position))
    if marks.has_capital(position - 1):
        return word.is_surname and ends_phrase
    is_modal = word.plain in word_set("grammar.auxiliary") and bool(marks.after(position))
    return not is_modal and (word.is_surname or not has_ordinary_sense(marks, position))


def _precedes_label(marks: Marks, position: int) -> bool:
    return any(marks.speech.cue_at(f"personal.{label}", position + 1) for label in ("id", "phone", "birth", "address"))


def _began_earlier(marks: Marks, position: int) -> bool:
    previous = position - 1
    if not marks.before(position) or marks.is_taken(previous) or marks.words[previous].endswith("'s"):
        return False
    word = marks.traits[previous]
    if word.plain in word_set("personal.titles") or word.plain in word_set("personal.person"):
        return False
    if word.plain in word_set("personal.epithets") and word.plain not in ("dear", "birthday"):
        return marks.is_proper(previous) or (not marks.is_cased(previous) and word.plain in ("big", "little", "wee"))
    if word.rank >= Rank.UNUSUAL:
        return marks.has_capital(previous) or not marks.is_cased(position)
    if word.plain not in word_set("personal.epithets") and _is_before_a_surname(marks, previous):
        return True
    if word.plain in word_set("personal.verb_names"):
        is_full_name = word.is_given_name and marks.traits[position].is_surname and not marks.is_cased(position)
        return marks.is_proper(previous) or (is_full_name and not has_ordinary_sense(marks, previous))
    return word.is_given_name and not has_ordinary_sense(marks, previous)


def _is_before_a_surname(marks: Marks, position: int) -> bool:
    """There even an everyday word is a first name: "Wade Ledbetter", "me, Happy Khanna"."""
    word, surname = marks.traits[position], marks.traits[position + 1]
    if surname.is_given_name or word.rank is Rank.NEVER or word.is_public:
        return False
    if marks.is_cased(position):
        return marks.has_capital(position) and (word.is_given_name or marks.is_proper(position))
    return word.is_given_name and marks.before(position) not in word_set("personal.before_ordinary")


def _next_person(marks: Marks, end: int) -> int | None:
    """Where the next name of a list or a correction begins: "Sarah and Thandeka", "not Karen, it's Kerensa"."""
    if marks.opens_sentence(end):
        return None
    link = next((link for link in _NAME_LINKS if marks.words[end : end + len(link)] == link), [])
    position = end + len(link)
    if not marks.same_turn(position) or marks.is_taken(position):
        return None
    word = marks.traits[position]
    if not marks.is_cased(position):
        is_name = word.rank is Rank.UNUSUAL or (word.is_given_name and not word.is_public)
        return position if link == ["and"] and is_name and could_be_name(marks, position) else None
    # After a bare comma it may be their town, unless a surname follows.
    has_surname = bool(marks.after(position)) and marks.is_proper(position + 1)
    is_listed = bool(link) or (has_surname and marks.traits[position + 1].rank >= Rank.UNUSUAL)
    is_nickname = (link == ["and"] or marks.after(position) == "and") and not (
        word.is_public or has_surname or marks.after(position) == "here"
    )
    is_name = (
        (word.rank is Rank.UNUSUAL or is_nickname) and marks.is_proper(position) and could_be_name(marks, position)
    )
    is_listed = is_listed or (marks.after(position) == "and" and word.plain not in listed("towns"))
    return position if is_listed and is_name else None
