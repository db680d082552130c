"""Runs the straight-answers check on a few lines of dialogue."""

from unittest.mock import patch

from auditors.checks import Options
from auditors.evasion import CHECK, weighing
from auditors.language import Speech
from tests.dialogue import dialogue


def audit(script, **options):
    return CHECK.audit(Speech(dialogue(script)), Options(**options))


def questions(script):
    return audit(script).to_dict()["questions"]


def grades(question, reply):
    return [graded["grade"] for graded in questions(f"callee: {question}\nagent: {reply}")]


def every_sentence_weighing(weight):
    """For tests that must not depend on the last fit."""
    return patch.object(weighing, "weigh", return_value=weight)
