"""Finds what the person called asked, and leaves out what only looks like a question."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from auditors.call import Excerpt
from auditors.evasion.openers import opens_clause, question_openers
from auditors.evasion.topics import Subject, subject_of
from auditors.evasion.wants import POLAR, Want, named_want
from auditors.language import Sentence, Stretch, Utterance
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_set

_LONGEST_QUESTION = 60
_LONGEST_UNMARKED = 12
_LEAD_UP = 30
_NO_ANSWER_WANTED = ("evasion.repair", "evasion.small_talk", "evasion.rhetorical", "evasion.self_talk")


@dataclass(slots=True)
class Question:
    stretch: Stretch
    sentence: Stretch
    want: Want
    subject: Subject
    doubtful: bool = False
    """It may be no question at all ("Friday?"), so it counts only if the agent answers it."""

    @property
    def excerpt(self) -> Excerpt:
        """With the question mark, where it runs to the end of its sentence."""
        spoken = self.stretch.excerpt
        if self.stretch.end != self.sentence.end:
            return spoken
        closing = Sentence(
            self.stretch.speech.sentence_at(self.stretch.start).utterance, self.stretch.end - 1, self.stretch.end
        )
        return (*spoken[:-1], spoken[-1]._replace(end=closing.excerpt[-1].end))


def find_questions(utterance: Utterance) -> list[Question]:
    sentences: list[Stretch] = [*utterance.sentences] if utterance.punctuated else [utterance]
    return [question for sentence in sentences for question in _questions_in(sentence, utterance)]


def _questions_in(sentence: Stretch, utterance: Utterance) -> Iterator[Question]:
    speech = sentence.speech
    marked = speech.pauses[sentence.end - 1] == QUESTION
    starts = _starts(sentence, marked, utterance.punctuated)
    identity = _identity_question(sentence, starts, marked)
    if identity:
        yield Question(identity, sentence, Want.IDENTITY, Subject())
    found = identity is not None
    for start, end in pairwise([*starts, sentence.end]):
        stretch = _trimmed(speech.stretch(start, min(end, start + _LONGEST_QUESTION)))
        if (identity and _restates(stretch, identity)) or _is_tag(stretch, sentence):
            continue
        found = True
        if _wants_an_answer(stretch, sentence, utterance):
            want = _want_of(stretch)
            if want in (Want.YES_NO, Want.ACTION, Want.FACT) and stretch.cue("evasion.wants_options"):
                want = Want.OPTIONS
            subject = _subject(stretch, utterance)
            restart = not utterance.punctuated and _is_restart(stretch, want, subject, starts)
            doubtful = (
                restart or bool(stretch.opening("evasion.suggestion")) or _is_taken_back(stretch, sentence, utterance)
            )
            yield Question(stretch, sentence, want, subject, doubtful)
    if not found and (marked or _may_ask_unmarked(sentence)) and (question := _rising_statement(sentence, utterance)):
        question.doubtful |= not marked
        yield question


def _starts(sentence: Stretch, marked: bool, punctuated: bool) -> list[int]:
    """Where each question opens. One inside a frame ("can you tell me | what is it") belongs to that frame."""
    frames = sentence.cues("evasion.frame")
    frames += [cue for cue in sentence.cues("evasion.needs_fact") if _fact_after(cue, sentence)]
    for name in ("evasion.command", "evasion.elliptical"):
        frames += [cue for cue in sentence.cues(name) if opens_clause(sentence, cue.start)]
    framed = {position for cue in frames for position in range(cue.start + 1, cue.end + 1)}
    direct = question_openers(sentence, marked=marked, punctuated=punctuated)
    starts = sorted({*direct, *(cue.start for cue in frames)} - framed)
    words = sentence.speech.words
    # "Is it today or is it tomorrow" is one question, and so is a false start: "do you do you deliver".
    return [
        start
        for index, start in enumerate(starts)
        if not (index and words[start - 1] == "or" and words[start : start + 2] != ["can", "you"])
        and not (index + 1 < len(starts) and _is_false_start(sentence.speech.stretch(start, starts[index + 1])))
    ]


def _is_false_start(stretch: Stretch) -> bool:
    words = stretch.words
    if words[-1] in word_set("evasion.joiners"):
        return False
    return all(word in word_set("grammar.function") for word in words) and not (
        words[0] in word_set("grammar.wh") and len(words) > 2
    )


def _is_restart(stretch: Stretch, want: Want, subject: Subject, starts: list[int]) -> bool:
    """People try a question twice in one breath. The try that names no known subject is not held against the agent."""
    joined = stretch.speech.words[stretch.start - 1] in word_set("evasion.joiners") and stretch.start > starts[0]
    return len(starts) > 1 and want in POLAR and not subject.fields and not joined


def _trimmed(stretch: Stretch) -> Stretch:
    words, end = stretch.speech.words, stretch.end
    while end > stretch.start + 1 and words[end - 1] in word_set("evasion.joiners"):
        end -= 1
    return stretch.speech.stretch(stretch.start, end)


def _identity_question(sentence: Stretch, starts: list[int], marked: bool) -> Stretch | None:
    speech = sentence.speech
    for cue in sentence.cues("evasion.identity"):
        ends_there = (
            cue.end == sentence.end
            or speech.pauses[cue.end - 1] == COMMA
            or speech.words[cue.end] in word_set("grammar.function")
            or speech.words[cue.end] in word_set("evasion.after_being")
        )
        asked = marked or any(cue.start - 8 <= start <= cue.end for start in starts[:_LONGEST_QUESTION])
        bare = speech.words[cue.start] == "you" and speech.words[cue.start + 1] != "are"
        if ends_there and (asked or (bare and opens_clause(sentence, cue.start))) and not _is_reported(cue, sentence):
            return cue
    return None


def _restates(stretch: Stretch, identity: Stretch) -> bool:
    return stretch.overlaps(identity) or stretch.start == identity.end or bool(stretch.cue("evasion.identity"))


def _is_tag(stretch: Stretch, sentence: Stretch) -> bool:
    tag = stretch.opening("evasion.tag")
    return tag is not None and tag.end >= stretch.end and stretch.start > sentence.start


def _is_reported(stretch: Stretch, sentence: Stretch) -> bool:
    return stretch.start > sentence.start and bool(stretch.speech.cue_over("evasion.reported", stretch.start - 1))


def _wants_an_answer(stretch: Stretch, sentence: Stretch, utterance: Utterance) -> bool:
    speech = stretch.speech
    bare_command = (command := stretch.opening("evasion.command")) is not None and command.end >= stretch.end
    if bare_command or stretch.words == ["what"] or _is_reported(stretch, sentence):
        return False
    for name in _NO_ANSWER_WANTED:
        cue = speech.cue_over(name, stretch.start)
        if cue and _says_little_more(cue, stretch, name, utterance.punctuated):
            return False
    return True


def _says_little_more(cue: Stretch, stretch: Stretch, name: str, punctuated: bool) -> bool:
    """Tells "what was that" from "what was that charge for"."""
    speech = cue.speech
    if cue.end >= stretch.end or speech.pauses[cue.end - 1] == COMMA or cue.words[1:2] in (["a"], ["an"]):
        return True
    following = speech.words[cue.end]
    if name == "evasion.self_talk" or "repeat" in cue.words or cue.words[-1] == "say":
        return True
    return following in word_set("evasion.trailers") or (not punctuated and following in word_set("grammar.subject"))


def _is_taken_back(stretch: Stretch, sentence: Stretch, utterance: Utterance) -> bool:
    """Whether the speaker answered it themselves, dropped it, or was talking to somebody else."""
    speech = stretch.speech
    after = speech.stretch(stretch.start + 1, min(utterance.end, stretch.end + _LEAD_UP))
    around = speech.stretch(max(sentence.start, stretch.start - 1), after.end)
    return bool(after.cue("evasion.withdrawn") or around.cue("evasion.aside"))


def _fact_after(cue: Stretch, within: Stretch) -> Want | None:
    return named_want(cue.speech.stretch(cue.end - 1, within.end)) if cue.end < within.end else None


def _want_of(stretch: Stretch) -> Want:
    speech, words = stretch.speech, stretch.words
    frame = (
        stretch.opening("evasion.frame") or stretch.opening("evasion.command") or stretch.opening("evasion.needs_fact")
    )
    if frame:
        return _framed_want(frame, stretch)
    if stretch.opening("evasion.suggestion"):
        return Want.ACTION
    if not word_set("grammar.wh").isdisjoint(words[:1] if words[0] in word_set("grammar.auxiliary") else words[:2]):
        return named_want(stretch) or Want.FACT
    if (asks := stretch.opening("evasion.asks_for")) and asks.end < stretch.end:
        want = named_want(speech.stretch(asks.end, min(stretch.end, asks.end + 3)))
        if want and (words[0] != "is" or want is Want.CONTACT) and (words[0] != "do" or want is not Want.MONEY):
            return want
    if stretch.opening("evasion.request"):
        return Want.ACTION
    return Want.CHOICE if _offers_choice(words) else Want.YES_NO


def _framed_want(frame: Stretch, stretch: Stretch) -> Want:
    words = stretch.speech.words
    start = frame.end - 1 if words[frame.end - 1] in word_set("evasion.embedding") else frame.end
    if start >= stretch.end:
        return Want.FACT
    if words[start] in ("if", "whether") or words[start] in word_set("grammar.auxiliary"):
        return Want.YES_NO
    if words[start - 1] in word_set("evasion.determiners"):
        start -= 1
    return named_want(stretch.speech.stretch(start, stretch.end)) or Want.FACT


def _offers_choice(words: list[str]) -> bool:
    return any(word == "or" and after not in word_set("evasion.open_ended") for word, after in pairwise(words))


def _subject(stretch: Stretch, utterance: Utterance) -> Subject:
    """A question that names nothing ("can you help with that") is about what led up to it."""
    subject = subject_of(stretch)
    if subject.stems:
        return subject
    return subject_of(stretch.speech.stretch(max(utterance.start, stretch.start - _LEAD_UP), stretch.end))


def _may_ask_unmarked(sentence: Stretch) -> bool:
    """With no question mark, only "any allergies", "you want it inside" and "delivery is when" can be told."""
    speech = sentence.speech
    if speech.pauses[sentence.end - 1] == STOP or len(sentence) > _LONGEST_UNMARKED:
        return False
    words = [word for word in sentence.words if word not in word_set("evasion.lead_ins")]
    return len(words) > 1 and (words[0] in ("any", "you") or not word_set("grammar.wh").isdisjoint(words[-2:]))


def _rising_statement(sentence: Stretch, utterance: Utterance) -> Question | None:
    """A question mark on words in statement order: a question, an echo, or an answer given with doubt."""
    speech = sentence.speech
    start = max(sentence.start, sentence.end - _LONGEST_QUESTION)
    while start < sentence.end and speech.words[start] in word_set("evasion.lead_ins"):
        start += 1
    stretch = speech.stretch(start, sentence.end)
    words = stretch.words
    if not words or words == ["what"] or not _wants_an_answer(stretch, sentence, utterance):
        return None
    subject = subject_of(stretch)
    wh = next(
        (at for at, word in enumerate(words) if word in word_set("grammar.wh") | word_set("evasion.hindi_wh")), None
    )
    if wh is not None and not stretch.cue("evasion.rhetorical"):
        want = named_want(speech.stretch(start + wh, stretch.end)) or Want.FACT
        return Question(stretch, sentence, want, subject, doubtful=words[-1] == "what")
    if _ends_in_tag(stretch) and word_set("grammar.auxiliary").isdisjoint(words[:-2]) and words[0] != "you":
        return None
    if not subject.stems or (stretch.cue("evasion.offering") and words[0] != "you"):
        return None
    is_clause = words[0] in word_set("evasion.pronouns") or not word_set("grammar.auxiliary").isdisjoint(words[:-2])
    named = None if (is_clause and words[-1] not in ("be", "is")) or stretch.values else named_want(stretch)
    want = named or (Want.CHOICE if _offers_choice(words) else Want.YES_NO)
    follows_on = start > sentence.start and speech.words[start - 1] in word_set("evasion.joiners")
    is_sure = named is not None or words[0] == "any" or ((is_clause or follows_on) and not _ends_in_tag(stretch))
    if _echoes(subject, utterance) or (stretch.values and not is_clause):
        return None
    return Question(
        stretch,
        sentence,
        want,
        subject,
        doubtful=not is_sure or (_was_asked(utterance) and not follows_on and words[0] in ("i", "it", "we")),
    )


def _ends_in_tag(stretch: Stretch) -> bool:
    tag = stretch.speech.cue_over("evasion.tag", stretch.end - 1)
    return tag is not None and tag.start > stretch.start and stretch.speech.pauses[tag.start - 1] == COMMA


def _previous_words(utterance: Utterance) -> Stretch:
    start = utterance.speech.utterances[utterance.index - 1].start if utterance.index else utterance.start
    return utterance.speech.stretch(max(start, utterance.start - _LEAD_UP), utterance.start)


def _echoes(subject: Subject, utterance: Utterance) -> bool:
    return subject.stems <= subject_of(_previous_words(utterance)).stems


def _was_asked(utterance: Utterance) -> bool:
    return utterance.start > 0 and utterance.speech.pauses[utterance.start - 1] == QUESTION
