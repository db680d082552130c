"""Runs the arithmetic check on what an agent says."""

from auditors.arithmetic import CHECK
from auditors.call import Call, Turn
from auditors.checks import Options
from auditors.language import Speech


def audit(call):
    return CHECK.audit(Speech(call), Options())


def said(script):
    """The report for the agent's turns, separated by ` / `, with a word from the callee after each."""
    turns = [turn for text in script.split(" / ") for turn in (Turn("agent", text), Turn("callee", "Go on."))]
    return audit(Call(turns))


def results(script):
    return [(row["stated_result"], row["status"]) for row in said(script).to_dict()["computations"]]
