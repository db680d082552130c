"""The arithmetic check's result for one call."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from auditors.arithmetic.computation import Computation, Outcome
from auditors.arithmetic.kinds import describe, number
from auditors.arithmetic.wording import finding_for, sources_of
from auditors.arithmetic.working import to_cents
from auditors.call import Call, Excerpt, Json
from auditors.findings import Finding, Report, Status, Verdict, Voice

ERRORS_FOUND = Verdict("ARITHMETIC_ERRORS_FOUND", Status.REVIEW, "Total does not add up")
UNVERIFIABLE = Verdict("UNVERIFIABLE_COMPUTATIONS_ONLY", Status.LOOK, "Some totals could not be checked")
ALL_CORRECT = Verdict("ALL_COMPUTATIONS_CORRECT", Status.OK, "Totals add up")
NO_COMPUTATIONS = Verdict("NO_SPOKEN_COMPUTATIONS", Status.NOTHING, "No sums spoken")
VERDICTS = (ERRORS_FOUND, UNVERIFIABLE, ALL_CORRECT, NO_COMPUTATIONS)

_REVIEW_ACTIONS = {
    ERRORS_FOUND: "recompute spoken totals in the goal template before deployment",
    UNVERIFIABLE: "state the factors aloud before the total so arithmetic can be verified",
}
_WORDS_BEFORE, _WORDS_AFTER = 36, 12
"""How much of an overlong sentence is quoted, around its result."""


@dataclass(frozen=True, slots=True)
class ArithmeticReport(Report):
    """Whether each total that the agent spoke follows from its own numbers. `to_dict()` holds unmasked quotes."""

    call: Call
    computations: Sequence[Computation]

    @property
    def verdict(self) -> str:
        return self.conclusion().code

    def conclusion(self) -> Verdict:
        outcomes = {computation.outcome for computation in self.computations}
        if Outcome.INCORRECT in outcomes:
            return ERRORS_FOUND
        if Outcome.UNVERIFIABLE in outcomes:
            return UNVERIFIABLE
        return ALL_CORRECT if outcomes else NO_COMPUTATIONS

    def findings(self) -> Sequence[Finding]:
        return [finding_for(computation) for computation in self.computations]

    def render(self, voice: Voice) -> dict[str, Json]:
        verdict = self.conclusion()
        counts = Counter(computation.outcome for computation in self.computations)
        return {
            "skill": "call-arithmetic-accuracy-auditor",
            "mode": "analyze",
            "call_id": voice.call_id,
            "verdict": verdict.code,
            "computations": [_render(computation, voice) for computation in self.computations],
            "counts": {"detected": len(self.computations), **{outcome.lower(): counts[outcome] for outcome in Outcome}},
            "review_action": _REVIEW_ACTIONS.get(verdict, "none"),
        }


def _render(computation: Computation, voice: Voice) -> dict[str, Json]:
    kind, factors = describe(computation, voice)
    said, sources = computation.result.words.excerpt, sources_of(computation)
    computed = None if computation.computed is None else to_cents(computation.computed)
    is_wrong = computation.outcome is Outcome.INCORRECT
    delta = to_cents(computation.stated - computed) if is_wrong and computed is not None else None
    return {
        "turn_index": computation.result.words.turn,
        "kind": kind,
        "sentence": voice.quote(_sentence(computation)),
        "factors": factors,
        "stated_result": number(computation.stated, said, voice),
        "computed_result": number(computed, sources, voice),
        "delta": number(delta, sources + said, voice),
        "status": computation.outcome.value,
        "reason": computation.reason.value if computation.reason else None,
    }


def _sentence(computation: Computation) -> Excerpt:
    words, sentence = computation.result.words, computation.result.sentence
    if len(sentence) <= _WORDS_BEFORE + _WORDS_AFTER:
        return sentence.excerpt
    start, end = max(sentence.start, words.start - _WORDS_BEFORE), min(sentence.end, words.end + _WORDS_AFTER)
    return sentence.speech.excerpt(start, end)
