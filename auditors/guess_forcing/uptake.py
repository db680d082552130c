"""Finds what the agent made of a guess: a fact, or a value that is still open."""

from typing import NamedTuple

from auditors.guess_forcing.answers import Answer
from auditors.guess_forcing.cues import cue, ends_in_question_mark, standing_cue, standing_cues, thoughts
from auditors.language import Stretch, Utterance

_HEDGE_REACH = 5
_QUOTE_REACH = 6


class Uptake(NamedTuple):
    words: Stretch
    as_fact: bool


def find_uptake(reply: Utterance, answer: Answer, *, at_once: bool) -> Uptake | None:
    """Straight after a guess, acting on it is enough. Later in the call the agent must say the value again."""
    statements = [thought for thought in thoughts(reply) if not _asks_about(thought, answer)]
    mentions = [said for thought in statements for said in answer.mentions(thought) if not _times_a_callback(said)]
    caveat = standing_cue(reply, "left_open") or (None if _calls_it_final(reply) else cue(reply, "changeable"))
    if not mentions:
        if not at_once:
            return None
        if caveat:
            return Uptake(caveat, as_fact=False)
        action = next((found for thought in statements if (found := _action_in(thought))), None)
        action = action or _settled_in_figures(reply, answer)
        return Uptake(action, as_fact=not cue(reply, "before_value")) if action else None
    if hedge := caveat or _hedge_on(mentions[-1], mentions):
        return Uptake(_joined(mentions[-1], hedge), as_fact=False)
    settling = reply.speech.cue_at("guess_forcing.settling", mentions[-1].end) or cue(reply, "action")
    return Uptake(_joined(mentions[-1], settling), as_fact=True)


def _asks_about(thought: Stretch, answer: Answer) -> bool:
    """ "Did you say seven?" settles nothing, but "Seven it is, anything else?" does."""
    asking = cue(thought, "asking")
    mentions = answer.mentions(thought)
    if not mentions or cue(thought, "final"):
        return False
    if asking:
        return asking.start <= mentions[0].start and ends_in_question_mark(thought)
    return ends_in_question_mark(thought) and not cue(thought, "action")


def _times_a_callback(mention: Stretch) -> bool:
    """The five of "I'll ring you at five" is no repeat of a guess."""
    speech = mention.speech
    before = speech.stretch(max(speech.sentence_at(mention.start).start, mention.start - _HEDGE_REACH), mention.start)
    return before.words[-1:] in (["at"], ["after"], ["in"]) and cue(before, "callback") is not None


def _calls_it_final(reply: Utterance) -> bool:
    return cue(reply, "final") is not None


def _action_in(thought: Stretch) -> Stretch | None:
    if ends_in_question_mark(thought) or cue(thought, "way_out"):
        return None
    # "Your visit is confirmed for Tuesday" confirms a value of its own.
    return cue(thought, "consequence" if thought.values and cue(thought, "final") else "action")


def _settled_in_figures(reply: Utterance, answer: Answer) -> Stretch | None:
    """A vague guess that comes back as a firm figure: "After lunch?" "Two o'clock it is"."""
    for value in [] if answer.values else reply.values:
        if settling := reply.speech.cue_at("guess_forcing.settling", value.end):
            return reply.speech.covering(value, settling)
    return None


def _hedge_on(mention: Stretch, mentions: list[Stretch]) -> Stretch | None:
    """In "eighty to ninety or so" one hedge covers both values."""
    is_range = len(mentions) > 1 and mention.start - mentions[-2].end <= 2
    return hedge_beside(mention) or (hedge_beside(mentions[-2]) if is_range else None)


def hedge_beside(mention: Stretch) -> Stretch | None:
    """A qualifier that belongs to this value, and not to another one close by."""
    speech = mention.speech
    sentence = speech.sentence_at(mention.start)
    before = speech.stretch(max(sentence.start, mention.start - _HEDGE_REACH), mention.end)
    for hedge in reversed(list(standing_cues(before, "before_value"))):
        between = speech.stretch(min(hedge.end, mention.start), mention.start)
        if not between.values or between.words[-1] in ("to", "or", "and"):
            return hedge
    trailing = cue(speech.stretch(mention.start, min(sentence.end, mention.end + 3)), "after_value")
    if trailing is None or speech.stretch(trailing.end, min(sentence.end, trailing.end + 1)).values:
        return None
    return trailing


def _joined(mention: Stretch, other: Stretch | None) -> Stretch:
    """The value with the words that show how it was taken, if they are close enough to quote together."""
    speech = mention.speech
    if other is None or not speech.sentence_at(mention.start).contains(other):
        return mention
    both = speech.covering(mention, other)
    return both if len(both) - len(mention) - len(other) <= _QUOTE_REACH else mention
