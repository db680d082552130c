"""The rule table. The first rule that applies sets the grade, and doubt never raises one."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from auditors.provenance.answer import Match
from auditors.provenance.signals import Signals


class Grade(StrEnum):
    """Weakest first."""

    UNSTATED = "unstated"
    ASSUMED = "assumed"
    ASSERTED = "asserted"
    VERIFIED = "verified"

    @property
    def strength(self) -> int:
        return _STRENGTHS[self]


_STRENGTHS = {grade: strength for strength, grade in enumerate(Grade)}


class Rule(NamedTuple):
    grade: Grade
    reason: str
    """Completes "The answer …"."""
    applies: Callable[[Signals], bool]


RULES = (
    Rule(Grade.ASSUMED, "gave something else", lambda s: s.match is Match.CONTRADICTS),
    Rule(Grade.ASSUMED, "was put off", lambda s: s.deferral is not None),
    Rule(Grade.ASSUMED, "was unsure", lambda s: bool(s.hedges)),
    Rule(Grade.ASSUMED, "did not give what was asked", lambda s: s.match is Match.OFF_THE_POINT),
    Rule(Grade.ASSUMED, "did not hold the recorded words", lambda s: s.match is Match.DIFFERS),
    Rule(
        Grade.VERIFIED,
        "came with signs of a lookup and a detail that nobody asked for",
        lambda s: s.looked_up and bool(s.details) and not s.revised and not s.read_back_missed,
    ),
    Rule(Grade.ASSUMED, "was a bare round number", lambda s: s.round_number is not None and not s.details),
    Rule(Grade.ASSERTED, "was direct, but its source is unknown", lambda s: s.match is Match.AGREES),
)
FAIL_CLOSED = Rule(Grade.ASSUMED, "established nothing", lambda s: True)


def deciding_rule(signals: Signals) -> Rule:
    return next((rule for rule in RULES if rule.applies(signals)), FAIL_CLOSED)
