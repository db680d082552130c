"""Where a question opens, judged from word order alone, since speech recognition loses the question mark."""

from collections.abc import Iterator
from functools import cache

from auditors.language import Stretch
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_set, word_table

_LONGEST_WH_PHRASE = 5
_LONGEST_UNINVERTED = 8


class Written(Stretch):
    """A sentence as the transcript marks it. Where nothing is punctuated, that may be a whole utterance."""

    __slots__ = ("marked", "punctuated")

    def __init__(self, words: Stretch, punctuated: bool) -> None:
        self.speech, self.start, self.end = words.speech, words.start, words.end
        self.punctuated = punctuated
        self.marked = self.speech.pauses[self.end - 1] == QUESTION

    @property
    def stopped(self) -> bool:
        return self.speech.pauses[self.end - 1] == STOP

    def word(self, position: int) -> str:
        """Empty outside the sentence."""
        return self.speech.words[position] if self.start <= position < self.end else ""

    def is_in(self, position: int, word_list: str) -> bool:
        return self.start <= position < self.end and self.speech.words[position] in word_set(word_list)

    def opens_clause(self, position: int) -> bool:
        """Whether only a pause or a word such as "and" or "okay" comes before."""
        speech = self.speech
        if position == self.start or speech.pauses[position - 1] == COMMA:
            return True
        if self.is_in(position - 1, "evasion.lead_ins"):
            return not speech.cue_over("evasion.false_lead_in", position - 1)
        if speech.turn_of[position - 1] != speech.turn_of[position] and not self.punctuated:
            return not (self.is_in(position - 1, "evasion.binds_wh") or self.is_in(position - 1, "grammar.function"))
        lead_in = speech.cue_over("evasion.lead_in", position - 1)
        return lead_in is not None and lead_in.end == position


@cache
def _opening_words() -> frozenset[str]:
    return word_set("grammar.wh") | word_set("grammar.auxiliary")


@cache
def _inversions() -> frozenset[tuple[str, str]]:
    table = word_table("evasion.inversions")
    return frozenset((verb, subject) for verb, subjects in table.items() for subject in subjects.split())


def may_open_question(sentence: Stretch) -> bool:
    """For a punctuated sentence. Most hold no verb or wh-word at all, or only after their own subject."""
    words, pauses, start = sentence.speech.words, sentence.speech.pauses, sentence.start
    opening_words, subjects = _opening_words(), word_set("grammar.subject")
    for at in range(start, sentence.end):
        if words[at] in opening_words and (at == start or pauses[at - 1] or words[at - 1] not in subjects):
            return next(question_openers(Written(sentence, punctuated=True)), None) is not None
    return False


def question_openers(sentence: Written) -> Iterator[int]:
    """The first word of each direct question."""
    words, opening_words = sentence.speech.words, _opening_words()
    resume = sentence.start
    for position in range(sentence.start, sentence.end):
        if position < resume or words[position] not in opening_words:
            continue
        if sentence.is_in(position, "grammar.wh"):
            start, verb = _with_preposition(sentence, position), _verb_after(sentence, position)
            if sentence.opens_clause(start):
                asks = _opens_wh_question(sentence, position, verb)
            else:
                asks = not sentence.punctuated and _runs_into_wh_question(sentence, position, verb)
            if asks:
                yield start
            resume = (verb or position) + 1
        elif _opens_polar_question(sentence, position):
            yield position
            resume = position + 3


def _with_preposition(sentence: Written, wh: int) -> int:
    """The question in "from which station" opens at "from"."""
    is_fronted = sentence.is_in(wh - 1, "evasion.prepositions") and sentence.opens_clause(wh - 1)
    return wh - 1 if is_fronted and not sentence.opens_clause(wh) else wh


def _verb_after(sentence: Written, wh: int) -> int | None:
    """The auxiliary that closes a phrase such as "how many boxes", unless a subject comes first."""
    for position in range(wh + 1, min(sentence.end, wh + _LONGEST_WH_PHRASE + 1)):
        if sentence.is_in(position, "grammar.auxiliary"):
            return position
        if (
            sentence.is_in(position, "grammar.subject")
            or sentence.is_in(position, "grammar.wh")
            or sentence.word(position) == "and"
        ):
            break
    return None


def _subject_at(sentence: Written, verb: int) -> int:
    return verb + 2 if sentence.word(verb + 1) == "not" else verb + 1


def _is_inverted(sentence: Written, verb: int | None) -> bool:
    """Whether a pronoun follows its verb, as in "do you"."""
    if verb is None or sentence.speech.pauses[verb] == COMMA:
        return False
    return (sentence.word(verb), sentence.word(_subject_at(sentence, verb))) in _inversions()


def _opens_wh_question(sentence: Written, wh: int, verb: int | None) -> bool:
    if _is_inverted(sentence, verb):
        return True
    follows_words = wh > sentence.start and not sentence.is_in(wh - 1, "evasion.lead_ins")
    if sentence.word(wh) == "when" and _follows_verb_unbroken(sentence, wh):
        return False
    if sentence.word(wh) in ("which", "who") and follows_words and not sentence.is_in(wh - 1, "evasion.prepositions"):
        # After a comma these mostly open a relative clause: "Friday, which is fine".
        return sentence.marked and (sentence.word(wh), verb) != ("which", wh + 1)
    if sentence.is_in(wh + 1, "grammar.subject") or sentence.is_in(wh + 1, "evasion.determiners"):
        return _asks_in_statement_order(sentence, wh)
    return sentence.marked or verb is not None or not sentence.stopped or sentence.word(wh) in ("why", "when", "where")


def _follows_verb_unbroken(sentence: Written, position: int) -> bool:
    """In "Is a massage okay when I'm pregnant?", the "okay" ends no clause."""
    start = max(sentence.start, position - _LONGEST_UNINVERTED)
    has_verb = not word_set("grammar.auxiliary").isdisjoint(sentence.speech.words[start:position])
    return (
        has_verb
        and sentence.punctuated
        and not sentence.is_in(position - 1, "evasion.joiners")
        and COMMA not in sentence.speech.pauses[start:position]
    )


def _runs_into_wh_question(sentence: Written, wh: int, verb: int | None) -> bool:
    """In the middle of unpunctuated speech, where "I know what it is" and "the man who came" ask nothing."""
    if _is_inverted(sentence, verb):
        return sentence.word(wh - 1) != "is"
    if sentence.word(wh - 1) == "by" and sentence.word(wh) == "when":
        return True
    if sentence.is_in(wh - 1, "evasion.binds_wh"):
        # Only a direct question puts the verb first: "what is the reason", but "I know what the reason is".
        return verb == wh + 1 and sentence.word(verb + 1) == "the" and sentence.word(wh - 1) in ("me", "is", "you")
    if sentence.word(wh) in ("who", "which"):
        is_relative = sentence.is_in(wh - 1, "evasion.antecedents") or (sentence.word(wh), verb) == ("which", wh + 1)
        return not is_relative
    if sentence.is_in(wh + 1, "grammar.subject") or sentence.is_in(wh + 1, "evasion.determiners"):
        return sentence.word(wh) in ("why", "when") and _asks_in_statement_order(sentence, wh)
    return (
        verb is not None
        or sentence.word(wh) in ("why", "how")
        or sentence.word(wh + 1) in ("time", "day", "happened", "happens")
    )


def _asks_in_statement_order(sentence: Written, wh: int) -> bool:
    """Tells "when it will reach" (Indian English) from "when it gets here, ring me" and "what I need is"."""
    rest = sentence.speech.stretch(wh + 1, min(sentence.end, wh + 2 * _LONGEST_UNINVERTED))
    if sentence.word(wh) == "why":
        return not rest.cue("evasion.beyond_me")
    if COMMA in sentence.speech.pauses[wh : wh + 3] + sentence.speech.pauses[wh + 3 : rest.end - 2]:
        return False
    if sentence.marked:
        return True
    words = rest.words
    if sentence.word(wh) == "when":
        has_main_clause = not word_set("grammar.subject").isdisjoint(words[2:]) or len(words) > _LONGEST_WH_PHRASE
        stands_alone = wh == sentence.start and not (has_main_clause or sentence.stopped or _follows_wh(sentence))
        is_awaited = words[1:2] in (["is"], ["are"]) and len(words) == 3 and words[2].endswith("ing")
        return "will" in words[1:3] or stands_alone or (is_awaited and not sentence.stopped)
    is_cleft = "is" in words[2:-1] or words[0] in ("i", "we", "a", "an")
    return not (is_cleft or sentence.stopped or rest.cue("evasion.beyond_me")) and len(words) < _LONGEST_UNINVERTED


def _follows_wh(sentence: Written) -> bool:
    """After "when can you come", "when I finish work" is the answer."""
    heard = sentence.speech.words[max(0, sentence.start - 2 * _LONGEST_UNINVERTED) : sentence.start]
    return not word_set("grammar.wh").isdisjoint(heard)


def _opens_polar_question(sentence: Written, verb: int) -> bool:
    if sentence.opens_clause(verb):
        return _is_inverted(sentence, verb) or _has_noun_subject(sentence, verb)
    if sentence.punctuated or sentence.is_in(verb - 1, "evasion.binds_verb") or follows_subject(sentence, verb):
        return False
    if not _is_inverted(sentence, verb):
        return _is_cued_inversion(sentence, verb)
    # In "the good news is it has come", the pronoun has a verb of its own.
    after = _subject_at(sentence, verb) + 1
    has_own_verb = sentence.is_in(after, "grammar.auxiliary") and sentence.word(after) not in ("have", "do")
    return not has_own_verb and sentence.word(after) not in ("", "or", "then")


def _is_cued_inversion(sentence: Written, verb: int) -> bool:
    is_free = not sentence.punctuated and not sentence.is_in(verb - 1, "evasion.pronouns")
    return is_free and sentence.speech.cue_at("evasion.inverted_noun", verb) is not None


def follows_subject(sentence: Written, verb: int) -> bool:
    """Whether a pronoun that opens the sentence comes just before, as in "you can | we only need notice"."""
    before = range(max(sentence.start, verb - _LONGEST_WH_PHRASE), verb - 1)
    return sentence.is_in(verb - 1, "grammar.subject") and all(sentence.is_in(at, "evasion.lead_ins") for at in before)


def _has_noun_subject(sentence: Written, verb: int) -> bool:
    """Tells "is the pool open" from "is fine", "have a good day" and "will do"."""
    subject = _subject_at(sentence, verb)
    if not sentence.word(subject) or sentence.is_in(subject, "evasion.no_subject"):
        return False
    if sentence.is_in(verb, "evasion.also_commands"):
        is_shown = sentence.marked or sentence.speech.cue_at("evasion.inverted_noun", verb) is not None
        return is_shown and sentence.word(subject) not in ("a", "an", "it", "that")
    if sentence.marked:
        return True
    # "The van came, and was a day late" has only dropped its subject.
    is_first = all(sentence.is_in(at, "evasion.lead_ins") for at in range(max(sentence.start, verb - 2), verb))
    if sentence.is_in(subject, "evasion.determiners"):
        return is_first or sentence.word(subject) not in ("a", "an", "both", "all")
    is_named = sentence.word(subject).isalpha() and not sentence.is_in(subject, "evasion.lead_ins")
    # In "can dad bring his chair", a verb after the noun shows that it is the subject.
    has_verb = sentence.is_in(subject + 1, "replies.verbs") and not sentence.is_in(subject, "replies.verbs")
    is_whole = is_named and sentence.end - verb > 2 and (has_verb or sentence.word(verb) in ("is", "are", "does"))
    # A turn may be cut anywhere, so its first word alone shows nothing.
    follows_lead_in = not sentence.punctuated and sentence.is_in(verb - 1, "evasion.lead_ins")
    return is_whole and (is_first or follows_lead_in or _is_cued_inversion(sentence, verb))
