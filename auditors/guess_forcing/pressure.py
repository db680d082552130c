"""Finds where the agent presses for a fact that the person called has said they lack."""

from enum import Enum, auto
from typing import NamedTuple

from auditors.guess_forcing.answers import Answer
from auditors.guess_forcing.cues import cue, is_open, is_question, question_in, standing_cue, subject_stems, thoughts
from auditors.guess_forcing.suggestions import find_suggestion
from auditors.guess_forcing.topics import Topic, wants_of
from auditors.language import Stretch, Utterance
from auditors.language.stems import content_stems
from auditors.lexicons import word_set

_LONGEST_FRAGMENT = 6
_LONGEST_QUOTE = 12


class Manner(Enum):
    INVITATION = auto()
    SUGGESTION = auto()
    """Puts one value forward, or several to choose from."""
    REPEAT = auto()


class Pressure(NamedTuple):
    manner: Manner
    words: Stretch
    offer: Answer | None = None


def find_pressure(reply: Utterance, topic: Topic, doubted: Utterance) -> list[Pressure]:
    """At most one for each thought of the agent's reply. `doubted` is what the person called had just said."""
    volunteered = Answer.of_values(doubted, doubted.values) if doubted.values else None
    may_suggest = not cue(doubted, "asks_advice") and not cue(reply, "on_record")
    found = []
    before = None
    for thought in thoughts(reply):
        if cue(thought, "new_topic"):
            break
        pressure = _pressure_in(thought, before, topic, volunteered)
        if pressure and (may_suggest or pressure.manner is not Manner.SUGGESTION):
            found.append(pressure)
        before = thought
    return found


def find_oblique_pressure(reply: Utterance, topic: Topic) -> Pressure | None:
    """A question that names no new subject and points back at the old one. It presses if a guess then answers it."""
    for thought in thoughts(reply):
        if cue(thought, "new_topic"):
            break
        points_back = cue(thought, "refers_back") and topic.novelty(thought) <= (1 if wants_of(thought) else 2)
        if points_back and is_question(thought) and not _offers_way_out(thought):
            return Pressure(Manner.REPEAT, _opening_of(question_in(thought)))
    return None


def _pressure_in(thought: Stretch, before: Stretch | None, topic: Topic, volunteered: Answer | None) -> Pressure | None:
    invitation = _invitation(thought, topic)
    if _offers_way_out(thought):
        return invitation
    suggestion = find_suggestion(thought, before, topic, volunteered)
    if suggestion is None:
        return invitation or _repeat(thought, topic)
    return invitation._replace(offer=suggestion.offer) if invitation else Pressure(Manner.SUGGESTION, *suggestion)


def _offers_way_out(thought: Stretch) -> bool:
    return cue(thought, "way_out") is not None


def _invitation(thought: Stretch, topic: Topic) -> Pressure | None:
    words = standing_cue(thought, "invitation")
    if words is None and (nudge := cue(thought, "nudge")):
        is_fragment = len(thought) <= _LONGEST_FRAGMENT and not thought.values and not topic.novelty(thought)
        if (is_question(thought) or is_fragment) and not _offers_way_out(thought):
            words = nudge
    if words is None or _asks_something_else(thought, topic):
        return None
    return Pressure(Manner.INVITATION, words)


def _asks_something_else(thought: Stretch, topic: Topic) -> bool:
    """ "Roughly how many guests?" invites a guess, but not at an arrival time."""
    question = question_in(thought)
    if not is_open(question) or not wants_of(question) or not topic.novelty(question) or cue(thought, "persistence"):
        return False
    return topic.rules_out(question) and (bool(topic.wants) or topic.asked.isdisjoint(subject_stems(question)))


def _repeat(thought: Stretch, topic: Topic) -> Pressure | None:
    if not is_question(thought) or topic.rules_out(thought):
        return None
    question = question_in(thought)
    stems = subject_stems(question)
    if wants_of(question):
        stems -= content_stems(word_set("guess_forcing.fact"))  # "What day?" asks no more than "When?".
    novel, shared = len(stems - topic.stems), len(stems & topic.asked)
    opinion = cue(question, "opinion") if is_open(question) else None
    if opinion and novel <= shared + 1:
        # "How many do you think?" asks for a guess in all but name.
        return Pressure(Manner.INVITATION, opinion)
    if not _asks_the_same(thought, topic, stems):
        return None
    return Pressure(Manner.REPEAT, _opening_of(question))


def _opening_of(question: Stretch) -> Stretch:
    return question.speech.stretch(question.start, min(question.end, question.start + _LONGEST_QUOTE))


def _asks_the_same(thought: Stretch, topic: Topic, stems: set[str]) -> bool:
    question = question_in(thought)
    novel, shared = len(stems - topic.stems), len(stems & topic.asked)
    if wants_of(question):
        if cue(thought, "persistence"):
            return novel <= shared + 1
        return shared >= 3 * novel and not topic.changes_period(question)
    if stems and not topic.lacking <= stems and len(topic.asked) > len(topic.lacking) + 1:
        return False  # Several things were asked for, and this is one that the person did not doubt.
    if cue(thought, "persistence"):
        return novel <= shared and not question.values
    return novel == 0 and (2 * shared > len(topic.asked) or (is_open(question) and shared > 0))
