"""Finds where the agent puts an answer forward, or several to choose from."""

from typing import NamedTuple

from auditors.guess_forcing.answers import Answer
from auditors.guess_forcing.cues import cue, is_open, is_question, question_in, standing_cue
from auditors.guess_forcing.topics import Topic, wants_of
from auditors.language import Kind, Stretch, Value
from auditors.language.stems import stem
from auditors.lexicons import word_set

_LONGEST_BARE_CHOICE = 6
_LONGEST_QUOTE = 12
_MOST_STEMS = 3


class Suggestion(NamedTuple):
    words: Stretch
    offer: Answer


def find_suggestion(thought: Stretch, before: Stretch | None, topic: Topic, own: Answer | None) -> Suggestion | None:
    """`before` is the agent's previous thought, and `own` any value that the person called gave unasked."""
    asks = is_question(thought)
    if not asks and standing_cue(thought, "left_open"):
        return None
    if topic.yes_or_no and (leaning := cue(thought, "leaning")) and topic.novelty(thought) <= 1:
        return Suggestion(leaning, Answer(leaning, stems=topic.asked))
    frame = cue(thought, "proposal") or standing_cue(thought, "assumption")
    if own and own.mentions(thought) and (not frame or _is_softened(thought)):
        return None
    if not frame and not _may_suggest(thought, topic, asks):
        return None
    offer = _offered_values(thought, topic, framed=frame is not None) or _offered_words(thought, topic, frame)
    if offer:
        words = thought.speech.covering(frame or offer.words, offer.words, *offer.values)
        return Suggestion(words if len(words) <= _LONGEST_QUOTE else offer.words, offer)
    if frame and asks and before and not topic.novelty(thought) and not cue(before, "way_out"):
        # "A typical load is ten. Does that sound right?"
        offer = _offered_values(before, topic, framed=True)
        return Suggestion(frame, offer) if offer else None
    return None


def _may_suggest(thought: Stretch, topic: Topic, asks: bool) -> bool:
    """Whether a thought with no words of proposal could still be one: "Ten?", "Morning or afternoon"."""
    lists_answers = "or" in thought.words[1:-1] or len(thought.values) > 1
    is_bare_choice = lists_answers and len(thought) <= _LONGEST_BARE_CHOICE
    asks_anew = topic.rules_out(thought) or (bool(wants_of(thought)) and topic.novelty(thought) > 1)
    return (asks or is_bare_choice) and not asks_anew


def _is_softened(thought: Stretch) -> bool:
    return bool(standing_cue(thought, "left_open") or cue(thought, "before_value"))


def _offered_values(thought: Stretch, topic: Topic, framed: bool) -> Answer | None:
    values = [value for value in thought.values if topic.accepts(value) and (framed or not _counts_other(value, topic))]
    if not values:
        return None
    units = sum(value.kind is Kind.COUNT for value in values)
    leeway = 2 if cue(thought, "same_thing") or cue(thought, "persistence") else 0
    return Answer.of_values(thought, values) if framed or topic.novelty(thought) <= leeway + units else None


def _counts_other(value: Value, topic: Topic) -> bool:
    """ "Is it two nights?" and "Is it two adults?" do not answer "What time?"."""
    if value.kind is Kind.DURATION:
        return topic.wants == {"wants_time"}
    is_named = stem(value.unit) in topic.stems or value.unit in word_set("guess_forcing.any_unit")
    takes_units = not topic.wants or not topic.wants.isdisjoint({"wants_amount", "wants_length"})
    return value.kind is Kind.COUNT and value.unit.endswith("s") and not is_named and not takes_units


def _offered_words(thought: Stretch, topic: Topic, frame: Stretch | None) -> Answer | None:
    """A value that is no number or date: "Is it the gas model or the electric?"."""
    if thought.values or (topic.is_measure and word_set("guess_forcing.rough_values").isdisjoint(thought.words)):
        return None
    if frame is None and _asks_another_property(thought, topic):
        return None
    if "or" in thought.words:
        is_same = frame or cue(thought, "same_thing") or cue(thought, "persistence") or not cue(thought, "asking")
        offer = Answer.of_words(thought, topic.given) if is_same else None
        return offer if offer and len(offer.stems) <= 2 * _MOST_STEMS else None
    if frame is None and (not cue(thought, "same_thing") or is_open(question_in(thought))):
        return None
    if cue(thought, "asks_about_other") or (not is_question(thought) and frame and _is_hedged_after(frame, thought)):
        return None
    assumption = cue(thought, "assumption")
    offer = Answer.of_words(thought.speech.stretch(assumption.end, thought.end) if assumption else thought, topic.given)
    return offer if offer and len(offer.stems) <= _MOST_STEMS else None


def _asks_another_property(thought: Stretch, topic: Topic) -> bool:
    """ "Is it leaking?" and "Is it in the kitchen?" do not answer "What make is it?"."""
    opener = cue(thought, "same_thing")
    if opener is None or opener.end == thought.end or topic.wants:
        return False
    return bool(cue(thought, "asks_where")) or thought.speech.words[opener.end].endswith("ing")


def _is_hedged_after(frame: Stretch, thought: Stretch) -> bool:
    return cue(thought.speech.stretch(frame.end, thought.end), "before_value") is not None
