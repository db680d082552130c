"""People's names. The stronger the cue, the less a word needs to look like one."""

from collections.abc import Callable, Sequence

from auditors.call import DetailKind
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import number_table, word_set
from auditors.personal.businesses import is_venue, runs_into_business
from auditors.personal.marks import Marks
from auditors.personal.name_extent import claim_name, is_initial
from auditors.personal.name_replies import find_requested_names, find_spelled_names
from auditors.personal.requests import follows_question
from auditors.personal.runs import Run
from auditors.personal.senses import could_be_name, has_ordinary_sense, is_listed_name, is_month
from auditors.personal.strays import is_other_word, lacks_its_article
from auditors.personal.venues import Venues
from auditors.personal.vocabulary import Rank, Symbol, is_rare_name
from auditors.personal.word_names import is_nickname

_WEAK_CUES = ("name_introduced", "name_mentioned")
_CONTACTS = (DetailKind.PHONE, DetailKind.EMAIL)
_CLOSING = (STOP, QUESTION)
_MOST_INITIALS = 3
_PRONOUN_REACH = 3


class NameFinder:
    def __init__(self, marks: Marks, venues: Venues) -> None:
        self._marks = marks
        self._venues = venues

    def find(self, runs: Sequence[Run]) -> None:
        marks = self._marks
        self._after_cue("title", self._is_titled)
        self._after_cue("name_declared", self._is_declared)
        find_requested_names(marks)
        find_spelled_names(marks, runs)
        self._after_cue("name_introduced", self._is_introduced)
        self._after_cue("name_mentioned", self._is_mentioned)
        for start, _ in marks.cues("name_framed"):
            if not marks.is_taken(start + 1) and self._is_framed(start + 1):
                claim_name(marks, start + 1)
        for _, end in marks.cues("name"):
            if self._stands_alone(end):
                claim_name(marks, end, is_certain=True)
        for position in marks.namelike:
            if marks.is_taken(position) or _is_plainly_a_word(marks, position):
                continue
            is_name = self._is_evident(position) or self._acts_as_person(position)
            is_other = is_name and (is_venue(marks, position) or self._is_shop(position) or _is_a_town(marks, position))
            if (is_name and not is_other) or _announces_themselves(marks, position):
                claim_name(marks, position)

    def _after_cue(self, cue: str, is_name: Callable[[int], bool]) -> None:
        marks = self._marks
        for start, end in marks.cues(cue):
            if end == len(marks.words) or marks.pauses[end - 1] in _CLOSING or marks.is_taken(end):
                continue
            if marks.traits[end].symbol and _is_initials(marks, end):
                marks.claim((end,), DetailKind.NAME)
            if marks.traits[end].rank is Rank.NEVER and cue in _WEAK_CUES and not marks.traits[end].symbol:
                continue
            if marks.is_glued(end) and not is_listed_name(marks, end) and not marks.has_capital(end):
                continue
            position = end
            while position < end + _MOST_INITIALS and is_initial(marks, position) and marks.same_turn(position + 1):
                position += 1
            if marks.is_taken(position) or not is_name(position) or marks.utterance(start).end == end:
                continue
            if not marks.speech.cue_over("personal.thing_name", start):
                marks.claim(range(end, position), DetailKind.NAME)
                claim_name(marks, position, is_certain=cue == "name_declared")

    def _is_titled(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        if word.plain in word_set("personal.titled_brands") or marks.pauses[position - 1] == COMMA:
            return False
        is_listed = word.is_surname or word.is_given_name or is_rare_name(word.plain)
        is_signboard = marks.utterance(position).index == 0 and marks.has_capital(
            position + bool(marks.after(position))
        )
        is_shop = not is_listed or (is_signboard and marks.words[position].endswith("'s"))
        if is_shop and runs_into_business(marks, position):
            return False
        if marks.words[position - 1] == "miss" and not marks.is_proper(position - 1):
            is_title = not marks.is_cased(position) and not _follows_subject(marks, position - 1)
            could_be_surname = word.is_public or word.is_surname or word.is_also_proper
            return (is_title and could_be_surname) or (word.is_namelike and could_be_name(marks, position))
        if word.rank is Rank.NEVER:
            is_day = word.plain in word_set("calendar.weekdays") or word.plain in number_table("calendar.months")
            if is_day and marks.before(position) in ("mr", "mrs", "ms"):
                return True
            return marks.is_proper(position) and word.plain in word_set("personal.grammar_names")
        if word.rank is Rank.ORDINARY:
            return marks.has_capital(position) or not (marks.is_cased(position) or word.plain.endswith(("ed", "s")))
        return word.plain != "will" or marks.has_capital(position)

    def _is_declared(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        if word.rank is Rank.NEVER:
            is_last = marks.is_proper(position) or not marks.after(position)
            return is_last and word.plain in word_set("personal.grammar_names")
        is_verb = word.rank is Rank.ORDINARY and word.plain.endswith(("ed", "ing"))
        is_modal = word.plain in ("may", "will") and marks.after(position) in ("i", "you", "we", "be", "do")
        return marks.is_proper(position) or not (is_verb or is_modal)

    def _is_introduced(self, position: int) -> bool:
        marks = self._marks
        is_name = could_be_name(marks, position) or _opens_a_relatives_name(marks, position)
        return is_name and not self._is_shop(position)

    def _is_mentioned(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        is_marked = word.is_given_name or (word.rank is Rank.UNUSUAL and (word.is_surname or marks.is_proper(position)))
        is_marked = is_marked or (word.rank is not Rank.UNUSUAL and is_nickname(marks, position, self._venues))
        is_person = is_marked and marks.runs_on(position) and could_be_name(marks, position)
        return is_person and (word.is_given_name or word.plain not in self._venues)

    def _stands_alone(self, position: int) -> bool:
        """The "Hope" of "It's in my granddaughter's name. Hope."."""
        marks = self._marks
        is_set_off = marks.same_turn(position) and not marks.runs_on(position) and not marks.after(position)
        is_thing = marks.speech.cue_over("personal.thing_name", position - 1)
        return is_set_off and not is_thing and marks.traits[position].is_namelike and not marks.is_taken(position)

    def _is_framed(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        if word.rank is Rank.UNUSUAL:
            return could_be_name(marks, position) and word.plain not in self._venues
        is_marked = marks.is_proper(position) or not marks.is_cased(position)
        return word.is_given_name and is_marked and not is_month(marks, position)

    def _is_evident(self, position: int) -> bool:
        """Whether a listed name needs nothing to introduce it."""
        marks, word = self._marks, self._marks.traits[position]
        if word.rank is Rank.GIVEN:
            return not self._spells_a_letter(position)
        if word.rank is Rank.UNUSUAL:
            if _is_unknown_pair(marks, position) or _stands_where_a_person_would(marks, position):
                return word.plain not in self._venues and not self._venues.may_be_town(position)
            is_supplier = marks.before(position) in ("from", "by", "to") and not is_listed_name(marks, position + 1)
            return word.is_surname and not is_supplier and not marks.is_acronym(position)
        if not word.is_given_name or is_month(marks, position) or self._spells_a_letter(position):
            return False
        if self._has_surname(position) or _is_one_of_a_couple(marks, position) or lacks_its_article(marks, position):
            return True
        is_set_off = marks.has_capital(position) and marks.pauses[position] == COMMA
        is_other = word.is_public or word.plain in number_table("calendar.months")
        return not is_other and (marks.is_proper(position) or is_set_off)

    def _has_surname(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        is_verb = word.plain in word_set("personal.verb_names") and not marks.is_proper(position)
        if not marks.after(position):
            return False
        following = marks.traits[position + 1]
        if is_verb and not (word.plain == "may" and following.is_surname and not following.is_given_name):
            return False
        if marks.has_capital(position):
            is_surname = is_listed_name(marks, position + 1) or following.rank is Rank.UNUSUAL
            return is_surname and marks.has_capital(position + 1) and not (word.is_public and following.is_public)
        is_surname = is_listed_name(marks, position + 1) or (
            following.rank is Rank.UNUSUAL and is_rare_name(following.plain)
        )
        return is_surname and (marks.before(position) == "of" or not has_ordinary_sense(marks, position))

    def _spells_a_letter(self, position: int) -> bool:
        """The "Sierra" of "flight Sierra Whiskey two one five"."""
        marks = self._marks
        is_code_word = marks.traits[position].symbol is Symbol.CODE_WORD and bool(marks.after(position))
        return is_code_word and marks.traits[position + 1].symbol is Symbol.CODE_WORD

    def _acts_as_person(self, position: int) -> bool:
        """Whether the words after it, or the way it is called out, make it a person."""
        marks = self._marks
        if not _is_followed_as_a_person(marks, position):
            return self._is_addressed(position) or self._has_pronoun(position)
        is_owner = marks.words[position].endswith("'s") and marks.traits[position].is_given_name
        is_free = marks.before(position) != "from" and (is_owner or could_be_name(marks, position))
        return is_free and marks.traits[position].plain not in self._venues

    def _has_pronoun(self, position: int) -> bool:
        """Whether a "he" or a "she" soon after has nobody else to stand for: "For Skylar? She never drives"."""
        marks, word = self._marks, self._marks.traits[position]
        following = marks.words[position + 1 : position + 1 + _PRONOUN_REACH]
        if word_set("personal.pronouns").isdisjoint(following) or not could_be_name(marks, position):
            return False
        is_marked = word.is_given_name or (word.rank is Rank.UNUSUAL and marks.has_capital(position))
        if not is_marked or word.is_public or marks.before(position) in word_set("personal.before_town"):
            return False
        earlier = range(max(marks.utterance(position).start, position - 2 * _PRONOUN_REACH), position)
        others = word_set("personal.person") | word_set("personal.pronouns")
        is_alone = not any(marks.words[at] in others or marks.is_taken(at) for at in earlier)
        return is_alone and marks.same_turn(position + 1) and word.plain not in self._venues

    def _is_addressed(self, position: int) -> bool:
        """The "Thandeka" of "Perfect, Thandeka, that's booked"."""
        marks, word = self._marks, self._marks.traits[position]
        if not marks.same_turn(position) or marks.words[position - 1] not in word_set("personal.acknowledgements"):
            return False
        is_set_off = not marks.after(position) or marks.traits[position + 1].rank is Rank.NEVER
        if marks.opens_sentence(position) or not is_set_off or word.is_public or is_month(marks, position):
            return False
        is_name = word.is_given_name or (word.rank is Rank.UNUSUAL and marks.has_capital(position))
        return is_name and could_be_name(marks, position) and not self._was_answer(position)

    def _was_answer(self, position: int) -> bool:
        """Whether the other side has just said the word, so that it is only being read back."""
        marks = self._marks
        index = marks.utterance(position).index
        earlier = marks.speech.utterances[max(0, index - 1)]
        return index > 0 and marks.words[position] in marks.words[max(earlier.start, earlier.end - 40) : earlier.end]

    def _is_shop(self, position: int) -> bool:
        """Whether it is a short form of a business's name that this call has in full: "Rosa's"."""
        marks = self._marks
        is_part = marks.words[position].endswith("'s") or marks.after(position).endswith(("&", "'s"))
        word = marks.traits[position]
        return (is_part or word.rank is Rank.UNUSUAL) and word.plain in self._venues


def _stands_where_a_person_would(marks: Marks, position: int) -> bool:
    """A capitalised word that no list has is hidden after "for" or "with", though it may be a town or a brand."""
    is_after_initial = (
        marks.same_turn(position) and marks.pauses[position - 1] == STOP and is_initial(marks, position - 1)
    )
    is_placed = is_after_initial or marks.before(position) in word_set("personal.before_person")
    has_number = bool(marks.after(position)) and marks.traits[position + 1].symbol is Symbol.FIGURE
    if not is_placed or has_number or not marks.has_capital(position):
        return False
    word = marks.traits[position]
    is_listed = word.is_surname or is_rare_name(word.plain)
    return (is_listed or is_after_initial or not is_other_word(word)) and could_be_name(marks, position)


def _opens_a_relatives_name(marks: Marks, position: int) -> bool:
    """Even a town or a word such as "price" is a first name between "my son" and a surname."""
    word = marks.traits[position]
    is_placed = marks.words[position - 1] in word_set("personal.person") and is_listed_name(marks, position + 1)
    return is_placed and (word.is_public or word.is_surname) and not runs_into_business(marks, position + 1)


def _announces_themselves(marks: Marks, position: int) -> bool:
    """The "Sharma" of "Sharma here", though the firm that they have rung is Sharma Caterers."""
    is_surname = marks.traits[position].is_surname and marks.traits[position].rank is Rank.UNUSUAL
    return is_surname and marks.after(position) in ("here", "speaking") and not marks.before(position)


def _is_a_town(marks: Marks, position: int) -> bool:
    """Whether it stands alone at the start of the reply to "Which city?"."""
    reply = marks.utterance(position)
    return position == reply.start and not marks.after(position) and follows_question(reply, "personal.asks_town")


def _is_plainly_a_word(marks: Marks, position: int) -> bool:
    """Such as the "price" of a turn that has capitals."""
    return marks.traits[position].rank is Rank.SHARED and marks.is_cased(position) and not marks.has_capital(position)


def _follows_subject(marks: Marks, position: int) -> bool:
    return marks.before(position) in word_set("personal.before_verb") and marks.before(position - 1) != "thank"


def _is_initials(marks: Marks, position: int) -> bool:
    """People who go by two letters nearly all have a J in them, and firms such as BT seldom do."""
    word = marks.words[position]
    return len(word) == 2 and "j" in word and word != "ji" and word.isalpha() and not marks.after(position).isdigit()


def _is_one_of_a_couple(marks: Marks, position: int) -> bool:
    """Two given names side by side are people, even "mark and sue"."""
    if marks.after(position) != "and" or not marks.after(position + 1) or marks.traits[position].is_public:
        return False
    return marks.traits[position + 2].is_given_name and could_be_name(marks, position) and not marks.is_cased(position)


def _is_unknown_pair(marks: Marks, position: int) -> bool:
    """Two capitalised words that no list has are a full name more often than anything else."""
    if not marks.after(position) or marks.traits[position + 1].rank is not Rank.UNUSUAL:
        return False
    return all(marks.has_capital(at) and could_be_name(marks, at) for at in (position, position + 1))


def _opens_clause(marks: Marks, position: int) -> bool:
    previous = marks.traits[position - 1]
    is_noun_phrase = previous.symbol is not None or previous.rank is not Rank.NEVER
    return marks.opens_sentence(position) or not (marks.is_cased(position) or is_noun_phrase)


def _is_followed_by_modal(marks: Marks, position: int) -> bool:
    """Such as "Dawn will love that" or "Mark is coming", but not "Bill is forty" or "Summer will be busy"."""
    verb, rest = marks.after(position), marks.after(position + 1)
    if verb in ("is", "was"):
        return rest.endswith("ing") or rest in ("my", "our", "here", "out", "off")
    return verb in word_set("grammar.auxiliary") and rest not in ("be", "been", "i", "you", "we")


def _is_followed_as_a_person(marks: Marks, position: int) -> bool:
    """Such as "Femi's mobile", "Rob finished it", "Oona speaking" or "Zuzana, on 555 0142"."""
    if not marks.same_turn(position + 1):
        return False
    word, following = marks.traits[position], marks.words[position + 1]
    if following in ("on", "at") and marks.kinds.get(position + 2) in _CONTACTS:
        return word.rank > Rank.SHARED
    if not marks.after(position):
        return following in ("speaking", "here")
    if marks.words[position].endswith("'s"):
        return following in word_set("personal.belongings") or following in word_set("personal.person")
    is_verb = following.endswith("ed") or following in word_set("personal.after_person")
    is_doer = word.is_given_name and not word.is_public and _opens_clause(marks, position)
    is_doer = is_doer and (is_verb or _is_followed_by_modal(marks, position))
    return is_doer or marks.speech.cue_at("personal.name_followed", position + 1) is not None
