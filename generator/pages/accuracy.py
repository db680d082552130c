"""Each check's measured record. It is read from the accuracy page, so that every figure is written once."""

from functools import cache
from typing import NamedTuple

from auditors.registry import CHECKS
from generator.resources import data_folder


class Measurement(NamedTuple):
    calls: str
    unit: str
    false_alarms: str
    misses: str


@cache
def measurements(check: str) -> tuple[Measurement, ...]:
    """Empty where the check has not been measured."""
    # Read line by line, since every call page needs this and would otherwise wait for the Markdown parser to load.
    lines = (data_folder("references") / "accuracy.md").read_text(encoding="utf-8").splitlines()
    rows = (line.strip("| ").split(" | ") for line in lines if line.startswith(f"| {CHECKS[check].title} | "))
    return tuple(Measurement(*figures) for _, *figures in rows)


@cache
def measured_record(check: str) -> str:
    """The first measurement, in a line."""
    for first in measurements(check):
        return f"False alarms {first.false_alarms}, misses {first.misses} ({first.unit}). {first.calls}."
    return "Not measured."
