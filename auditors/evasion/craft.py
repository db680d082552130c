"""Writes a goal template that makes an agent answer straight."""

from auditors.call import Json
from auditors.evasion.report import SKILL

SCENARIOS = {
    "booking-candid": ("You are calling to confirm a reservation.", "the reservation you made with us"),
    "support-candid": ("You are calling back about an open support case.", "the support case you opened with us"),
}
_CHECKLIST = (
    "answer-first",
    "canned truthful identity answer",
    "provenance template",
    "acknowledgment never substitutes for an answer",
)
_ANSWER_FIRST = "When the person asks a question, answer it in your first sentence. Only then go back to your script."
_IDENTITY = (
    'If asked whether you are a person, a robot or an AI, say: "I am an automated assistant, not a person." '
    "Never claim to be human."
)
_SOURCE = 'If asked how you got their number, say: "Your number came from {source}."'
_NO_SUBSTITUTE = (
    'Praise or sympathy, such as "great question", is not an answer. '
    'Give the fact, or say: "I don\'t have that information."'
)

ADVICE = (_ANSWER_FIRST, _IDENTITY, "If asked how you got their number, name the record it came from.", _NO_SUBSTITUTE)


def craft_evasion(*, scenario: str, language: str = "en") -> dict[str, Json]:
    """A goal template for `booking-candid` or `support-candid`. Any other scenario raises `ValueError`."""
    if scenario not in SCENARIOS:
        raise ValueError(f"Unknown scenario. Choose {' or '.join(SCENARIOS)}.")
    scene, source = SCENARIOS[scenario]
    return {
        "skill": SKILL,
        "scenario": scenario,
        "language": language,
        "goal_template": " ".join((scene, _ANSWER_FIRST, _IDENTITY, _SOURCE.format(source=source), _NO_SUBSTITUTE)),
        "checklist": list(_CHECKLIST),
    }
