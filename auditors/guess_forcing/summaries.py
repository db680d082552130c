"""Checks whether the platform's summary of a call states a guess as if it were known."""

from collections.abc import Sequence

from auditors.call import Call, Role, Span, Turn
from auditors.guess_forcing.answers import Answer
from auditors.guess_forcing.cues import cue, standing_cue
from auditors.guess_forcing.uptake import hedge_beside
from auditors.language import Speech, Stretch
from auditors.lexicons import Lexicon

_REACH = 30
"""Characters either side of the value in which a hedge counts."""
_MOST_GUESSES = 50


def summary_carries_guess(summary: str, answers: Sequence[Answer], lexicons: tuple[Lexicon, ...] | None) -> bool:
    if not answers:
        return False
    whole = Speech(Call([Turn(Role.AGENT, summary)]), lexicons).turn(0)
    return any(not _is_hedged(mention) for answer in answers[-_MOST_GUESSES:] for mention in answer.mentions(whole))


def _is_hedged(mention: Stretch) -> bool:
    speech = mention.speech
    near = speech.words_in(Span(0, speech.starts[mention.start] - _REACH, speech.ends[mention.end - 1] + _REACH))
    return bool(
        hedge_beside(mention)
        or near.cue("hedge")
        or standing_cue(near, "left_open")
        or standing_cue(near, "doubt")
        or cue(near, "changeable")
    )
