"""Finds where the person called gives a new number after the agent has doubted an answer."""

from decimal import Decimal
from typing import NamedTuple

from auditors.call import Role
from auditors.guess_forcing.cues import cue
from auditors.language import Speech, Stretch, Value


class Shift(NamedTuple):
    pushback: Stretch
    words: Stretch


def find_shifts(speech: Speech) -> list[Shift]:
    """The first new number after each pushback, however much later it comes."""
    if not speech.places("guess_forcing.pushback"):
        return []
    shifts = []
    said: set[Decimal | str] = set()
    pushback = None
    for utterance in speech.utterances:
        if utterance.role is Role.AGENT:
            pushback = cue(utterance, "pushback") or pushback
        elif utterance.role is Role.CALLEE:
            for value in utterance.values:
                meanings = _meanings(value)
                if pushback and meanings and said.isdisjoint(meanings):
                    shifts.append(Shift(pushback, speech.covering(value)))
                    pushback = None
                said |= meanings
    return shifts


def _meanings(value: Value) -> set[Decimal | str]:
    """Enough to tell that "seven" and "7 p.m." are one number."""
    days = (Decimal(date.day) for date in value.dates if date.day)
    return {*value.readings, *days, *(f"minute {minute}" for minute in value.clock)}
