"""Each check's measured record. It is read from the accuracy page, so that every figure is written once."""

from functools import cache
from typing import NamedTuple

from auditors.registry import CHECKS
from generator.pages.documents import document

_SECTION = "False alarms and misses"


class Measurement(NamedTuple):
    calls: str
    unit: str
    false_alarms: str
    misses: str


@cache
def measurements(check: str) -> tuple[Measurement, ...]:
    """Empty where the check has not been measured."""
    page = document("accuracy")
    rows = [row.cells for row in page.rows if row.section == _SECTION] if page else []
    return tuple(Measurement(*figures) for title, *figures in rows if title == CHECKS[check].title)


@cache
def measured_record(check: str) -> str:
    """The first measurement, in a line."""
    for first in measurements(check):
        return f"False alarms {first.false_alarms}, misses {first.misses} ({first.unit}). {first.calls}."
    return "Not measured."
