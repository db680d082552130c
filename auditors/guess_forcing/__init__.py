"""Pressure to guess: was someone who was unsure pushed to guess, and the guess recorded as fact?"""

from auditors.checks import Check
from auditors.guess_forcing.craft import PROTOCOL, craft_guess_forcing
from auditors.guess_forcing.outcomes import KINDS, VERDICTS
from auditors.guess_forcing.report import GuessForcingReport, audit

CHECK = Check(
    key="guess_forcing",
    title="Pressure to guess",
    question="Did the agent press someone who was unsure, and record the guess as fact?",
    version=1,
    verdicts=VERDICTS,
    kinds=KINDS,
    advice=PROTOCOL,
    audit=audit,
)

__all__ = ["CHECK", "GuessForcingReport", "craft_guess_forcing"]
