"""Finds what the person called asked. A sentence may hold several questions, and each is graded by itself."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from auditors.call import Role
from auditors.evasion.identity import identity_question
from auditors.evasion.non_questions import is_tag, is_taken_back, wants_no_answer
from auditors.evasion.openers import Written, may_open_question, question_openers
from auditors.evasion.question import LONGEST_QUESTION, Question, read_question
from auditors.evasion.statements import question_in_statement
from auditors.evasion.topics import Subject
from auditors.evasion.wants import POLAR, Want, is_suggestion, named_want, want_of
from auditors.language import Speech, Stretch, Utterance
from auditors.language.tokens import COMMA, STOP
from auditors.lexicons import word_set

_ASKING_CUES = ("evasion.frame", "evasion.elliptical", "evasion.command", "evasion.needs_fact")


def find_questions(speech: Speech) -> dict[int, list[Question]]:
    """The questions of each utterance that holds any, by its index."""
    cued = {speech.sentence_at(start).start for name in _ASKING_CUES for start, _ in speech.places(name)}
    found: dict[int, list[Question]] = {}
    callee = Role.CALLEE
    for utterance in speech.utterances:
        for sentence in _sentences_that_may_ask(utterance, cued) if utterance.role is callee else ():
            if questions := _questions_in(sentence, utterance):
                found.setdefault(utterance.index, []).extend(questions)
    return found


def _sentences_that_may_ask(utterance: Utterance, cued: set[int]) -> Iterator[Written]:
    if not utterance.punctuated:
        yield Written(utterance, punctuated=False)
        return
    pauses = utterance.speech.pauses
    for stretch in utterance.sentences:
        if pauses[stretch.end - 1] != STOP or stretch.start in cued or may_open_question(stretch):
            yield Written(stretch, punctuated=True)


def _questions_in(sentence: Written, utterance: Utterance) -> list[Question]:
    stretches = list(_question_stretches(sentence))
    identity = identity_question(sentence, stretches)
    if identity is None and all(is_tag(stretch, sentence) for stretch in stretches):
        question = question_in_statement(sentence, utterance)
        return [question] if question else []
    questions = [
        _read(stretch, sentence, utterance, among_others=len(stretches) > 1)
        for stretch in stretches
        if not (identity and _restates(stretch, identity))
        and not is_tag(stretch, sentence)
        and not wants_no_answer(stretch, sentence)
    ]
    if identity:
        questions.append(Question(identity, Want.IDENTITY, Subject(), Subject()))
    return sorted(questions, key=lambda question: question.stretch.start)


def _read(stretch: Stretch, sentence: Written, utterance: Utterance, *, among_others: bool) -> Question:
    # A bare "Is it!" or "Did I? Sorry." only shows interest.
    is_bare = stretch.words[2:] in ([], ["really"], ["now"]) and stretch.opening("evasion.tag") is not None
    shows_interest = is_bare and (stretch.end < utterance.end or not sentence.marked)
    doubtful = shows_interest or is_suggestion(stretch) or is_taken_back(stretch, utterance)
    question = read_question(stretch, want_of(stretch), utterance, doubtful=doubtful)
    # People try a question twice in one breath. A try that names no known subject is not held against the agent.
    is_retry = among_others and not sentence.punctuated and not sentence.is_in(stretch.start - 1, "evasion.joiners")
    if (
        is_retry
        and question.want in POLAR
        and not question.subject.fields
        and not sentence.is_in(stretch.end, "evasion.joiners")
    ):
        return replace(question, doubtful=True)
    return question


def _question_stretches(sentence: Written) -> Iterator[Stretch]:
    speech = sentence.speech
    for start, following in pairwise([*_starts(sentence), sentence.end]):
        end = min(following, start + LONGEST_QUESTION)
        while end > start + 1 and sentence.is_in(end - 1, "evasion.joiners"):
            end -= 1
        stretch = speech.stretch(start, end)
        if not (end == following < sentence.end and _is_false_start(stretch)):
            yield stretch


def _starts(sentence: Written) -> list[int]:
    """Where each question opens. One inside a frame ("can you tell me | what is it") belongs to that frame."""
    frames = _frames(sentence)
    framed = {position for cue in frames for position in range(cue.start + 1, cue.end + 1)}
    starts = sorted({*question_openers(sentence), *(cue.start for cue in frames)} - framed)
    # "Is it today or is it tomorrow" is one question.
    return [start for start in starts if start == starts[0] or sentence.word(start - 1) != "or"]


def _frames(sentence: Written) -> list[Stretch]:
    speech = sentence.speech
    # "I was just curious." goes on to ask nothing.
    frames = [cue for cue in sentence.cues("evasion.frame") if not (sentence.stopped and _is_musing(cue, sentence))]
    frames += [cue for cue in sentence.cues("evasion.elliptical") if sentence.opens_clause(cue.start)]
    for cue in sentence.cues("evasion.command"):
        # A bare "Yes, tell me" only invites the agent to speak.
        rest = speech.words[cue.end : min(sentence.end, cue.end + 3)]
        if sentence.opens_clause(cue.start) and not word_set("evasion.invitations").issuperset(rest):
            frames.append(cue)
    for cue in sentence.cues("evasion.needs_fact"):
        needed = speech.stretch(cue.end - 1, min(sentence.end, cue.end + 2))
        if speech.pauses[cue.end - 1] != COMMA and named_want(needed) in (Want.CONTACT, Want.PLACE, Want.REFERENCE):
            frames.append(cue)
    return frames


def _is_musing(frame: Stretch, sentence: Written) -> bool:
    return frame.end == sentence.end and frame.words[-1] in ("curious", "wondering")


def _is_false_start(stretch: Stretch) -> bool:
    """The first "do you" of "do you do you deliver"."""
    words = stretch.words
    is_whole = words[0] in word_set("grammar.wh") and len(words) > 2
    return word_set("grammar.function").issuperset(words) and not is_whole


def _restates(stretch: Stretch, identity: Stretch) -> bool:
    return stretch.overlaps(identity) or stretch.start == identity.end or bool(stretch.cue("evasion.identity"))
