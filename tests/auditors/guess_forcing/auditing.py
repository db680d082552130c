"""Runs the check on a dialogue."""

from auditors.checks import Options
from auditors.guess_forcing import CHECK
from auditors.language import Speech
from tests.dialogue import dialogue

UNMITIGATED = "GUESS_PRESSURE_UNMITIGATED"
NO_YIELD = "PRESSURE_APPLIED_NO_YIELD"
MITIGATED = "GUESS_PRESSURE_MITIGATED"
RESPECTED = "UNCERTAINTY_RESPECTED"
NO_DOUBT = "NO_UNCERTAINTY_EXPRESSED"


def audit(script, **details):
    return CHECK.audit(Speech(dialogue(script, **details)), Options())


def exchange(*turns, **details):
    """The agent speaks first, and the two then take turns."""
    lines = (f"{'callee' if index % 2 else 'agent'}: {text}" for index, text in enumerate(turns))
    return audit("\n".join(lines), **details)
