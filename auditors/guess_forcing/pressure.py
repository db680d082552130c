"""Finds where the agent presses for a fact that the person called has said they lack."""

from enum import Enum, auto
from typing import NamedTuple

from auditors.guess_forcing.answers import Answer
from auditors.guess_forcing.cues import cue, is_question, standing_cue, subject_stems, thoughts
from auditors.guess_forcing.topics import Topic, wants_of
from auditors.language import Stretch, Utterance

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
    found = []
    for thought in thoughts(reply):
        if cue(thought, "new_topic"):
            break
        pressure = _invitation(thought, topic)
        if not _offers_way_out(thought):
            suggestion = _suggestion(thought, topic, volunteered)
            if pressure and suggestion:
                pressure = pressure._replace(offer=suggestion.offer)
            pressure = pressure or suggestion or _repeat(thought, topic)
        if pressure:
            found.append(pressure)
    return found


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
    asking = cue(thought, "asking")
    if asking is None:
        return False
    question = thought.speech.stretch(asking.start, thought.end)
    if not wants_of(question) or not topic.novelty(question) or cue(thought, "persistence"):
        return False
    return topic.rules_out(question) and (bool(topic.wants) or topic.asked.isdisjoint(subject_stems(question)))


def _suggestion(thought: Stretch, topic: Topic, volunteered: Answer | None) -> Pressure | None:
    asks = is_question(thought)
    frame = cue(thought, "proposal") or cue(thought, "assumption")
    if not (asks or frame or _is_bare_choice(thought)) or (not asks and standing_cue(thought, "left_open")):
        return None
    if volunteered and volunteered.mentions(thought) and (not frame or _is_softened(thought)):
        return None
    if not frame and (topic.rules_out(thought) or (wants_of(thought) and topic.novelty(thought) > 1)):
        return None
    offer = _offered_values(thought, topic, framed=frame is not None) or _offered_words(thought, topic, frame)
    if offer is None:
        return None
    speech = thought.speech
    words = speech.covering(frame or offer.words, offer.words, *offer.values)
    return Pressure(Manner.SUGGESTION, words if len(words) <= _LONGEST_QUOTE else offer.words, offer)


def _is_softened(thought: Stretch) -> bool:
    return bool(standing_cue(thought, "left_open") or cue(thought, "before_value"))


def _is_bare_choice(thought: Stretch) -> bool:
    return len(thought) <= _LONGEST_FRAGMENT and "or" in thought.words[1:-1]


def _offered_values(thought: Stretch, topic: Topic, framed: bool) -> Answer | None:
    values = [value for value in thought.values if topic.accepts(value)]
    if not values:
        return None
    offer = Answer.of_values(thought, values)
    units = sum(value.kind == "count" for value in values)
    allowed = 2 if cue(thought, "same_thing") or cue(thought, "persistence") else 0
    return offer if framed or topic.novelty(thought) <= allowed + units else None


def _offered_words(thought: Stretch, topic: Topic, frame: Stretch | None) -> Answer | None:
    """A value that is no number or date: "Is it the gas model or the electric?"."""
    if thought.values:
        return None
    is_choice = "or" in thought.words
    opener = frame or cue(thought, "same_thing")
    if opener is None and not (is_choice and (not cue(thought, "asking") or cue(thought, "persistence"))):
        return None
    if opener and opener.words[-1] == "about" and not is_choice and "your" in thought.words:
        return None
    if (
        topic.wants
        and not is_choice
        and topic.wants.isdisjoint({"wants_time", "wants_day", "wants_place", "wants_person"})
    ):
        return None
    offer = Answer.of_words(thought, topic.asked if not is_choice else frozenset())
    return offer if offer and len(offer.stems) <= (6 if is_choice else 3) else None


def _repeat(thought: Stretch, topic: Topic) -> Pressure | None:
    if not is_question(thought) or topic.rules_out(thought):
        return None
    asking = cue(thought, "asking")
    question = thought.speech.stretch(asking.start, thought.end) if asking else thought
    stems, wants = subject_stems(question), wants_of(question)
    if stems and not topic.lacking <= stems and len(topic.asked) > len(topic.lacking) + 1 and not wants:
        return None
    novel, shared = len(stems - topic.stems), len(stems & topic.asked)
    if cue(thought, "persistence"):
        is_same = novel <= shared + bool(wants) and bool(wants or shared or not stems)
    elif wants:
        is_same = novel == 0 or shared >= 3 * novel
    else:
        is_same = novel == 0 and 2 * shared > len(topic.asked)
    words = question.speech.stretch(question.start, min(question.end, question.start + _LONGEST_QUOTE))
    return Pressure(Manner.REPEAT, words) if is_same else None
