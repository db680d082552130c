"""Names that are everyday words or towns, and that only the talk around them shows to be people."""

from auditors.call import DetailKind
from auditors.language import Stretch
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set
from auditors.personal.businesses import is_venue
from auditors.personal.marks import Marks
from auditors.personal.name_extent import claim_name
from auditors.personal.senses import could_be_name, is_month
from auditors.personal.venues import Venues
from auditors.personal.vocabulary import Rank, listed

_LABEL_REACH = 8
_LONGEST_SUBJECT_SENTENCE = 25


def find_word_names(marks: Marks, venues: Venues) -> None:
    found = [*_subjects(marks), *_households(marks), *_called_out(marks, venues), *_near_labels(marks, venues)]
    for start, _ in marks.cues("name_explained"):
        if not marks.opens_sentence(start) and _is_explained(marks, start - 1, venues):
            found.append(start - 1)
    for position in found:
        if not marks.is_taken(position):
            claim_name(marks, position)


def is_nickname(marks: Marks, position: int, venues: Venues) -> bool:
    """An everyday word with a capital that nothing else explains: "Pickle"."""
    word = marks.traits[position]
    if not marks.is_proper(position) or word.is_public or marks.words[position].endswith("'s"):
        return False
    is_free = not marks.is_taken(position) and could_be_name(marks, position)
    return is_free and not is_venue(marks, position) and word.plain not in venues


def _subjects(marks: Marks) -> list[int]:
    """What a "he" or a "she" stands for: "Cheyenne was absent." "She was ill"."""
    sentences = (marks.speech.sentence_at(pronoun - 1) for pronoun in marks.positions_of(("he", "she")) if pronoun)
    return [sentence.start for sentence in sentences if _opens_with_a_person(marks, sentence)]


def _opens_with_a_person(marks: Marks, sentence: Stretch) -> bool:
    word, following = marks.traits[sentence.start], marks.after(sentence.start)
    is_name = word.is_given_name or word.is_surname or word.plain in listed("places")
    if not is_name or len(sentence) > _LONGEST_SUBJECT_SENTENCE or is_month(marks, sentence.start):
        return False
    if len(sentence) == 1:
        return word.is_given_name and not word.is_public
    is_verb = following in word_set("grammar.auxiliary") or following in word_set("personal.after_person")
    has_name = DetailKind.NAME in map(marks.kinds.get, range(sentence.start, sentence.end))
    has_other = has_name or not word_set("personal.person").isdisjoint(sentence.words)
    return (is_verb or following.endswith("ed")) and not has_other


def _households(marks: Marks) -> list[int]:
    """Such as "the Green household"."""
    surnames = (at for at in marks.namelike if marks.traits[at].is_surname and marks.before(at) == "the")
    owners = (at for at in surnames if marks.after(at) in word_set("personal.household"))
    return [at for at in owners if marks.has_capital(at) and not marks.has_capital(at + 1)]


def _called_out(marks: Marks, venues: Venues) -> list[int]:
    """Such as "Does Friday suit you, Dot?" or "Hello, Houston, it's the clinic"."""
    asked = [end for _, end in marks.cues("calling_out") if _is_set_off(marks, end)]
    greeted = [end for _, end in marks.cues("greeting") if _is_set_off(marks, end) and marks.utterance(end).index]
    towns = [at for at in greeted if marks.traits[at].plain in listed("places") and marks.pauses[at] == COMMA]
    return [at for at in asked if is_nickname(marks, at, venues)] + towns


def _is_set_off(marks: Marks, position: int) -> bool:
    return marks.same_turn(position) and marks.pauses[position - 1] == COMMA and not marks.after(position)


def _near_labels(marks: Marks, venues: Venues) -> list[int]:
    """Such as "Try Long. That's my ex-husband's name"."""
    found = []
    for label, _ in marks.cues("name"):
        if not marks.speech.cue_over("personal.thing_name", label):
            utterance = marks.utterance(label)
            near = range(max(utterance.start, label - _LABEL_REACH), min(utterance.end, label + _LABEL_REACH))
            found += [at for at in near if is_nickname(marks, at, venues) and _opens_a_phrase(marks, at)]
    return found


def _opens_a_phrase(marks: Marks, position: int) -> bool:
    before = marks.before(position)
    return not before or not (marks.is_proper(position - 1) or before in word_set("personal.before_ordinary"))


def _is_explained(marks: Marks, position: int, venues: Venues) -> bool:
    """For the word before a cue such as "my daughter", which even a town's name cannot outweigh."""
    word, cue = marks.traits[position], marks.words[position + 1]
    if word.rank is Rank.NEVER:
        return False
    has_comma = marks.pauses[position] == COMMA
    is_pointed_out = marks.before(position) in ("is", "am", "for") and (word.is_given_name or word.is_public)
    is_kin = cue not in ("he", "she", "like", "as")
    if is_pointed_out and (is_kin or (word.is_given_name and marks.after(position + 1) == "is")):
        return (has_comma or (word.is_given_name and not marks.is_cased(position))) and not is_month(marks, position)
    return has_comma and is_nickname(marks, position, venues)
