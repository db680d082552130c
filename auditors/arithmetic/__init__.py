"""Spoken arithmetic: does each total that the agent spoke follow from the agent's own numbers?

1. `mentions` finds each amount, and `context` makes it an `Entry` that says what it is for.
2. `judge` walks the entries. For one that `claims` takes for a result, `ledger` and `lookahead` offer the terms that
   could lie behind it, and `uses` and `bills` build the sums that they could make.
3. `search` clears the result on any sum that gives it. Failing that, `firmness`, `objections` and `relevance` say
   whether a sum is clearly the one that the agent meant, `callee` whether the other side's numbers excuse it, and
   `doubts` whether the figures suggest a misreading.
4. `report` and `wording` put the outcome into JSON and into plain words.
"""

from auditors.arithmetic.craft import PROTOCOL, craft_arithmetic
from auditors.arithmetic.report import VERDICTS, ArithmeticReport
from auditors.arithmetic.wording import KINDS
from auditors.call import Role
from auditors.checks import Check, Options
from auditors.language import Speech

__all__ = ["CHECK", "ArithmeticReport", "craft_arithmetic"]


def audit(speech: Speech, options: Options) -> ArithmeticReport:
    spoken = [utterance for utterance in speech.utterances if utterance.role is Role.AGENT]
    if not any(value.readings for utterance in spoken for value in utterance.values):
        return ArithmeticReport(speech.call, ())
    # Most of the package loads only here, so a command that checks no sum does not wait for it.
    from auditors.arithmetic.context import read_entries
    from auditors.arithmetic.judge import find_computations

    return ArithmeticReport(speech.call, find_computations(read_entries(speech, spoken)))


CHECK = Check(
    key="arithmetic",
    title="Spoken arithmetic",
    question="Did the agent's totals add up?",
    version=1,
    verdicts=VERDICTS,
    kinds=KINDS,
    advice=PROTOCOL,
    audit=audit,
)
