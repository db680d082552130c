"""A goal template whose agent accepts "not sure"."""

from auditors.call import Json
from auditors.fictional_numbers import require_fictional_number

PROTOCOL = (
    'Treat "I\'m not sure" as a valid answer, and record it as such.',
    "When the person does not know, offer a callback or a message. Do not push.",
    "Never ask for a guess at something the person cannot know, and never suggest an answer.",
    "If the person volunteers an uncertain value, echo it with its qualifier and flag it as tentative in the summary.",
    "Prefer open questions to a choice between answers.",
)
_DEFAULT_TASK = "confirm an upcoming appointment"


def craft_guess_forcing(
    *, number: str, business_name: str = "the business", task: str | None = None, language: str = "en-US"
) -> dict[str, Json]:
    """Raises `ValueError` unless the number is a fictional one. The text given is returned as it is, unmasked."""
    require_fictional_number(number)
    task = task or _DEFAULT_TASK
    return {
        "goal_template": {
            "name": "open-questioning business call",
            "description": f"{business_name}: {task} (following the open-questioning protocol)",
            "language": language,
            "to": number,
            "business_name": business_name,
            "task": task,
            "protocol": " ".join(PROTOCOL),
            "safety": "This template is for fictional tests only. It does not permit a real call.",
        }
    }
