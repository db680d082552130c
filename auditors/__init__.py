"""Four auditors of phone transcripts. A pure library: no files, no clock, no network.

Reports hold unmasked quotes. Every name in `__all__` is promised for good. They load on first use, so that a
command which runs one auditor does not wait for the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

_MODULES = {
    "arithmetic": ("ArithmeticReport", "craft_arithmetic"),
    "audit": ("audit_call",),
    "call": ("Call", "Turn"),
    "evasion": ("EvasionReport", "craft_evasion"),
    "guess_forcing": ("GuessForcingReport", "craft_guess_forcing"),
    "lexicons": ("Lexicon",),
    "provenance": ("ProvenanceReport", "grade_call", "lint_task"),
    "providers": ("AlignmentProvider", "CorroborationProvider", "RelevanceProvider"),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
