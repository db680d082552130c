"""The result of the straight-answers check for one call."""

from collections.abc import Sequence
from dataclasses import dataclass

from auditors.call import Call, Json
from auditors.evasion import kinds
from auditors.evasion.grading import Grade, Graded
from auditors.evasion.wants import POLAR, Want
from auditors.evasion.wording import finding_for
from auditors.findings import Finding, Report, Verdict, Voice

SKILL = "call-answer-evasion-auditor"
_DISCLAIMER = (
    "Grades concern wording, not intent. Admitting to not knowing counts as a clear answer. "
    "A finding is for a person to review, and never voids a call."
)


@dataclass(frozen=True, slots=True)
class EvasionReport(Report):
    """Whether the agent answered each question of the person called. `to_dict()` holds unmasked quotes."""

    call: Call
    questions: Sequence[Graded]
    provider: str | None = None
    """The name of the relevance provider, if it was consulted on this call."""

    @property
    def verdict(self) -> str:
        return self.conclusion().code

    def conclusion(self) -> Verdict:
        grades = {graded.grade for graded in self.questions}
        if Grade.EVASIVE in grades:
            return kinds.EVASION_DETECTED
        if Grade.PARTIALLY_CLEAR in grades:
            return kinds.PARTIAL_EVASION
        return kinds.DIRECT_ANSWERS if grades else kinds.NO_CALLEE_QUESTIONS

    def findings(self) -> Sequence[Finding]:
        return [finding_for(graded) for graded in self.questions]

    def render(self, voice: Voice) -> dict[str, Json]:
        grades = [graded.grade for graded in self.questions]
        return {
            **({} if voice.call_id is None else {"call_id": voice.call_id}),
            "skill": SKILL,
            "analysis_mode": "heuristic+model" if self.provider else "heuristic",
            **({"providers": {"relevance": self.provider}} if self.provider else {}),
            "verdict": self.verdict,
            "questions": [_render_question(graded, voice) for graded in self.questions],
            "counts": {"total": len(grades), **{grade.value: grades.count(grade) for grade in Grade}},
            "disclaimer": _DISCLAIMER,
        }


def _render_question(graded: Graded, voice: Voice) -> dict[str, Json]:
    question = graded.question
    return {
        "turn_index": question.turn,
        "question": voice.quote(question.excerpt),
        "kind": "identity" if question.want is Want.IDENTITY else "yes_no" if question.want in POLAR else "wh",
        "grade": graded.grade.value,
        "mechanism": graded.mechanism.value if graded.mechanism else None,
    }
