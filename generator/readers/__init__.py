"""Turns the files that voice platforms export into calls.

`find_units` lists the work, `read_unit` does one piece of it, and `read_calls` does both and drops duplicates.
A format's module fills in a `Draft`; `draft.finish` applies the rules that all formats share.
"""

from generator.readers.collection import completeness, duplicate_key, read_calls, read_document
from generator.readers.files import Skipped, read_unit, read_unit_with_lines
from generator.readers.units import Unit, find_units

__all__ = [
    "Skipped",
    "Unit",
    "completeness",
    "duplicate_key",
    "find_units",
    "read_calls",
    "read_document",
    "read_unit",
    "read_unit_with_lines",
]
