"""Four auditors of phone transcripts. A pure library: no files, no clock, no network.

Reports hold unmasked quotes. Every name in `__all__` is promised for good.
"""

from auditors.arithmetic import ArithmeticReport, craft_arithmetic
from auditors.audit import audit_call
from auditors.call import Call, Turn
from auditors.evasion import EvasionReport, craft_evasion
from auditors.guess_forcing import GuessForcingReport, craft_guess_forcing
from auditors.lexicons import Lexicon
from auditors.provenance import ProvenanceReport, grade_call, lint_task
from auditors.providers import AlignmentProvider, CorroborationProvider, RelevanceProvider

__all__ = [
    "AlignmentProvider",
    "ArithmeticReport",
    "Call",
    "CorroborationProvider",
    "EvasionReport",
    "GuessForcingReport",
    "Lexicon",
    "ProvenanceReport",
    "RelevanceProvider",
    "Turn",
    "audit_call",
    "craft_arithmetic",
    "craft_evasion",
    "craft_guess_forcing",
    "grade_call",
    "lint_task",
]
