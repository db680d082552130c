"""Where a question opens, judged from word order alone, since speech recognition loses the question mark."""

from collections.abc import Iterator
from functools import cache

from auditors.language import Stretch
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set, word_table

_LONGEST_WH_PHRASE = 4
_LONGEST_BARE_QUESTION = 4


@cache
def _opening_words() -> frozenset[str]:
    return word_set("grammar.wh") | word_set("grammar.auxiliary")


@cache
def _inversions() -> frozenset[tuple[str, str]]:
    table = word_table("evasion.inversions")
    return frozenset((verb, subject) for verb, subjects in table.items() for subject in subjects.split())


def opens_clause(sentence: Stretch, position: int) -> bool:
    """Whether only a pause or a word such as "and" or "okay" comes before."""
    speech = sentence.speech
    if position == sentence.start or speech.pauses[position - 1] == COMMA:
        return True
    before = speech.words[position - 1]
    if before in word_set("evasion.lead_ins"):
        return not speech.cue_over("evasion.false_lead_in", position - 1)
    if speech.turn_of[position - 1] != speech.turn_of[position] and before not in word_set("evasion.binds_question"):
        return True
    lead_in = speech.cue_over("evasion.lead_in", position - 1)
    return lead_in is not None and lead_in.end == position


def question_openers(sentence: Stretch, *, marked: bool, punctuated: bool) -> Iterator[int]:
    """The first word of each direct question. `marked` says that the sentence ends in a question mark."""
    words, opening_words = sentence.speech.words, _opening_words()
    resume = sentence.start
    for position in range(sentence.start, sentence.end):
        if position < resume or words[position] not in opening_words:
            continue
        if words[position] in word_set("grammar.wh"):
            start = _with_preposition(sentence, position)
            verb = _verb_after(sentence, position)
            if _is_wh_question(sentence, start, position, verb, marked, punctuated):
                yield start
            resume = (verb or position) + 1
        elif _is_inverted(sentence, position, marked, punctuated):
            yield position
            resume = position + 3 + (words[position + 2 : position + 3] in (["also"], ["please"], ["just"]))


def _with_preposition(sentence: Stretch, position: int) -> int:
    """The question in "from which station" opens at "from"."""
    before = position - 1
    fronted = before >= sentence.start and sentence.speech.words[before] in word_set("evasion.prepositions")
    return before if fronted and opens_clause(sentence, before) and not opens_clause(sentence, position) else position


def _verb_after(sentence: Stretch, wh: int) -> int | None:
    """The auxiliary that closes a phrase such as "how many boxes", unless a subject comes first."""
    speech = sentence.speech
    for position in range(wh + 1, min(sentence.end, wh + _LONGEST_WH_PHRASE + 2)):
        word = speech.words[position]
        if word in word_set("grammar.auxiliary"):
            return position
        if word in word_set("grammar.subject") or word in word_set("grammar.wh"):
            break
    return None


def _is_wh_question(sentence: Stretch, start: int, wh: int, verb: int | None, marked: bool, punctuated: bool) -> bool:
    words = sentence.speech.words
    inverted = verb is not None and _subject_follows(sentence, verb)
    if not opens_clause(sentence, start):
        free = not punctuated and words[start - 1] not in word_set("evasion.binds_wh")
        if verb is None or not free:
            return (
                free and words[wh] == "how" and words[wh + 1 : wh + 2] in (["much"], ["come"]) and sentence.end - wh < 4
            )
        return _is_pronoun_inversion(sentence, verb) or (inverted and words[wh] not in ("which", "who"))
    following = words[wh + 1] if wh + 1 < sentence.end else ""
    if (
        words[wh] in ("which", "who")
        and start > sentence.start
        and words[start - 1] not in word_set("evasion.lead_ins")
    ):
        # After a comma these mostly open a relative clause: "Friday, which is fine".
        is_relative = words[wh] == "which" and verb == wh + 1 and not _is_pronoun_inversion(sentence, verb)
        if is_relative or not marked:
            return False
    if following in word_set("grammar.subject") or following in word_set("evasion.determiners"):
        return _is_uninverted_question(sentence, wh, marked)
    return marked or verb is not None or _is_verbless_question(sentence, wh, punctuated)


def _is_uninverted_question(sentence: Stretch, wh: int, marked: bool) -> bool:
    """Tells "when it will reach" (Indian English) from "when it gets here, ring me" and "what I need is"."""
    speech = sentence.speech
    rest = speech.words[wh + 2 : min(sentence.end, wh + 12)]
    if COMMA in speech.pauses[wh : min(sentence.end, wh + 12) - 1]:
        return False
    if marked:
        return True
    if speech.words[wh + 1] in ("i", "we", "a", "an") or (speech.words[wh] == "what" and "is" in rest[1:]):
        return False
    if speech.words[wh] == "when":
        return "will" in rest[:2]
    return len(rest) <= _LONGEST_BARE_QUESTION + 1


def _is_verbless_question(sentence: Stretch, wh: int, punctuated: bool) -> bool:
    """ "How much", "who sent you", "what time you close"."""
    speech = sentence.speech
    word = speech.words[wh]
    if speech.call.turns[speech.turn_of[sentence.end - 1]].text.startswith("!", speech.ends[sentence.end - 1]):
        return False
    return word != "which" or sentence.end - wh <= _LONGEST_BARE_QUESTION or not punctuated


def _subject_at(sentence: Stretch, verb: int) -> str:
    words = sentence.speech.words
    position = verb + 1 + (words[verb + 1 : verb + 2] == ["not"])
    return words[position] if position < sentence.end and sentence.speech.pauses[verb] != COMMA else ""


def _subject_follows(sentence: Stretch, verb: int) -> bool:
    subject = _subject_at(sentence, verb)
    return subject in word_set("evasion.pronouns") or subject in word_set("evasion.determiners")


def _is_pronoun_inversion(sentence: Stretch, verb: int) -> bool:
    return (sentence.speech.words[verb], _subject_at(sentence, verb)) in _inversions()


def _is_inverted(sentence: Stretch, verb: int, marked: bool, punctuated: bool) -> bool:
    words = sentence.speech.words
    subject = _subject_at(sentence, verb)
    if not opens_clause(sentence, verb):
        if punctuated or not _is_pronoun_inversion(sentence, verb):
            return False
        if words[verb] in ("is", "was", "are", "were", "have", "has", "did") and subject != "there":
            # "The thing is it broke": the pronoun has a verb of its own.
            following = words[verb + 2] if verb + 2 < sentence.end else ""
            if following in word_set("grammar.auxiliary") or following in word_set("grammar.subject"):
                return False
        return words[verb - 1] not in word_set("evasion.binds_verb")
    if _is_pronoun_inversion(sentence, verb):
        return True
    if not subject or subject in word_set("evasion.no_subject"):
        return False
    if words[verb] in ("do", "have", "had", "am", "may", "might", "must"):
        return marked and subject not in ("a", "an", "it", "that")
    first = all(word in word_set("evasion.lead_ins") for word in words[max(sentence.start, verb - 3) : verb])
    if subject in word_set("evasion.determiners"):
        return marked or first or words[verb - 1] in word_set("evasion.joiners")
    return marked or (first and words[verb] in ("is", "are", "does") and sentence.end - verb > 2)
