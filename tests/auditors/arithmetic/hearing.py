"""Runs the arithmetic check on what an agent says."""

import re

from auditors.arithmetic import CHECK
from auditors.call import Call, Turn
from auditors.checks import Options
from auditors.language import Speech

SLOT = re.compile(r"\{(.*?)\|(.*?)\}")


def audit(call):
    return CHECK.audit(Speech(call), Options())


def said(script):
    """The report for the agent's turns, separated by ` / `, with a word from the callee after each."""
    turns = [turn for text in script.split(" / ") for turn in (Turn("agent", text), Turn("callee", "Go on."))]
    return audit(Call(turns))


def results(script):
    return [(row["stated_result"], row["status"]) for row in said(script).to_dict()["computations"]]


def both_ways(script):
    """The statuses with the first figure of each `{right|wrong}`, and with the second."""
    return [[status for _, status in results(SLOT.sub(figure, script))] for figure in (r"\1", r"\2")]
