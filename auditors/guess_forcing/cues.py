"""Reads this check's cues, and cuts speech into the clauses that they apply to."""

from collections.abc import Iterator
from itertools import pairwise

from auditors.language import Stretch, Utterance
from auditors.language.stems import content_stems
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set
from auditors.memo import per_word

_LONGEST_WH_PHRASE = 7


@per_word
def _in_full(name: str) -> str:
    return f"guess_forcing.{name}"


def cue(stretch: Stretch, name: str) -> Stretch | None:
    return stretch.cue(_in_full(name))


def cues(stretch: Stretch, name: str) -> list[Stretch]:
    return stretch.cues(_in_full(name))


def standing_cues(stretch: Stretch, name: str) -> Iterator[Stretch]:
    """The matches of a cue that its `not_` list does not cancel, as "no need to guess" cancels "to guess"."""
    speech = stretch.speech
    for match in cues(stretch, name):
        vetoes = (speech.cue_over(f"guess_forcing.not_{name}", word) for word in (match.start, match.end - 1))
        # Words either side of a pause are no phrase: "No, take a guess".
        if not any(veto and COMMA not in speech.pauses[veto.start : veto.end - 1] for veto in vetoes):
            yield match


def standing_cue(stretch: Stretch, name: str) -> Stretch | None:
    return next(standing_cues(stretch, name), None)


def subject_stems(stretch: Stretch) -> set[str]:
    """What some words are about, leaving out values and the words of asking and guessing."""
    words, empty = stretch.words, word_set("guess_forcing.no_topic")
    for value in reversed(stretch.values):
        # What a count counts is a subject.
        del words[value.start - stretch.start : value.end - stretch.start - (value.kind == "count")]
    return content_stems([word for word in words if word not in empty])


def thoughts(utterance: Utterance) -> list[Stretch]:
    """Its sentences, cut further where there is no punctuation to go by."""
    if utterance.punctuated:
        return list(utterance.sentences)
    starts = {sentence.start for sentence in utterance.sentences} | _clause_starts(utterance)
    return _cut(utterance, {start for start in starts if not _continues_question(utterance, start)})


def _continues_question(utterance: Utterance, start: int) -> bool:
    """ "roughly | how many" and "which carrier | is it" are one question each."""
    before = utterance.speech.words[max(utterance.start, start - _LONGEST_WH_PHRASE) : start]
    if before and before[-1] in word_set("guess_forcing.leads_question"):
        return True
    auxiliaries, wh_words = word_set("grammar.auxiliary"), word_set("grammar.wh")
    nearest = next((word for word in reversed(before) if word in auxiliaries or word in wh_words), None)
    return nearest in wh_words and utterance.speech.words[start] in auxiliaries


def clauses(utterance: Utterance) -> list[Stretch]:
    """Its sentences, cut at every pause and every new thought."""
    pauses = utterance.speech.pauses
    parts = []
    for sentence in utterance.sentences:
        after_pauses = {at + 1 for at in range(sentence.start, sentence.end) if pauses[at] == COMMA}
        parts += _cut(sentence, after_pauses | _clause_starts(sentence))
    return parts


def ends_in_question_mark(part: Stretch) -> bool:
    sentence = part.speech.sentence_at(part.start)
    return sentence.end == part.end and sentence.has_question_mark


def is_question(thought: Stretch) -> bool:
    if ends_in_question_mark(thought):
        return True
    asking = cue(thought, "asking")
    if asking is None or not thought.speech.sentence_at(thought.start).utterance.punctuated:
        return asking is not None
    # Without its question mark, a written sentence asks only if it opens that way.
    return asking.start == thought.start or thought.speech.pauses[asking.start - 1] == COMMA


def question_in(thought: Stretch) -> Stretch:
    """A thought from where it starts to ask: "okay so which carrier is it" from "which"."""
    asking = cue(thought, "asking")
    start = asking.start if asking else thought.end
    wh_words = word_set("grammar.wh")
    start = next((at for at, word in enumerate(thought.words, thought.start) if at < start and word in wh_words), start)
    return thought.speech.stretch(start, thought.end) if start < thought.end else thought


def is_open(question: Stretch) -> bool:
    return question.speech.words[question.start] in word_set("grammar.wh")


def _clause_starts(whole: Stretch) -> set[int]:
    words, binding = whole.speech.words, word_set("grammar.binds_next")
    return {start.start for start in cues(whole, "clause_start") if words[start.start - 1] not in binding}


def _cut(whole: Stretch, starts: set[int]) -> list[Stretch]:
    bounds = sorted({whole.start, whole.end, *starts})
    return [whole.speech.stretch(start, end) for start, end in pairwise(bounds)]
