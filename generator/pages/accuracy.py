"""Each check's measured record, from `references/accuracy.json`."""

import json
from dataclasses import dataclass
from functools import cache

from generator.resources import data_folder


@dataclass(frozen=True, slots=True)
class Measurement:
    calls: str
    unit: str
    false_alarms: str
    misses: str


@cache
def measurements(check: str) -> tuple[Measurement, ...]:
    """Empty where the check has not been measured."""
    path = data_folder("references") / "accuracy.json"
    stored = json.loads(path.read_bytes()).get(check, ()) if path.exists() else ()
    return tuple(
        Measurement(entry["calls"], entry["unit"], _out_of(*entry["false_alarms"]), _out_of(*entry["misses"]))
        for entry in stored
    )


@cache
def measured_record(check: str) -> str:
    """The first measurement, in a line."""
    for first in measurements(check):
        return f"False alarms {first.false_alarms}, misses {first.misses} ({first.unit}). {first.calls.rstrip('.')}."
    return "Not measured."


def _out_of(count: int, total: int) -> str:
    return f"{count:,} of {total:,}"
