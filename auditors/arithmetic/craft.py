"""A goal template that keeps an agent's spoken sums checkable."""

from auditors.call import Json
from auditors.fictional_numbers import require_fictional_number

PROTOCOL = (
    "State the quantities and unit prices before you give any total.",
    "Work the total out before you say it.",
    "Speak each total one digit at a time.",
    "When in doubt, list the items and offer to send the sum in writing.",
    "Never round a total upward.",
)
_DEFAULT_TASK = "confirm an order total"
_SAFETY = "For fictional test calls only. It permits no real call, and does no pricing or billing."


def craft_arithmetic(
    *, number: str, business_name: str = "the business", task: str | None = None, language: str = "en-US"
) -> dict[str, Json]:
    """A goal template for CALL-E's `plan_call`. Raises `ValueError` unless `number` is a fictional 555-01XX one."""
    require_fictional_number(number)
    task = task or _DEFAULT_TASK
    return {
        "goal_template": {
            "name": "arithmetic-accurate business call",
            "description": f"{business_name}: {task} (following the spoken-arithmetic protocol)",
            "language": language,
            "to": number,
            "business_name": business_name,
            "task": task,
            "protocol": " ".join(PROTOCOL),
            "safety": _SAFETY,
        }
    }
