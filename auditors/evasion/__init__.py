"""Straight answers: did the agent answer what the person called asked?"""

from auditors.checks import Check, Options
from auditors.evasion.craft import ADVICE, craft_evasion
from auditors.evasion.grading import grade_questions
from auditors.evasion.kinds import KINDS, VERDICTS
from auditors.evasion.report import EvasionReport
from auditors.language import Speech
from auditors.providers import provider_name

__all__ = ["CHECK", "EvasionReport", "craft_evasion"]


def audit(speech: Speech, options: Options) -> EvasionReport:
    questions = grade_questions(speech, options.relevance)
    consulted = any(graded.by_provider for graded in questions)
    return EvasionReport(speech.call, questions, provider_name(options.relevance) if consulted else None)


CHECK = Check(
    key="evasion",
    title="Straight answers",
    question="Did the agent answer what it was asked?",
    version=1,
    verdicts=VERDICTS,
    kinds=KINDS,
    advice=ADVICE,
    audit=audit,
)
