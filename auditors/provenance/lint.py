"""Amends a task so that its call can produce the signals. It never scripts pressure, repeat calls or deception."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import NamedTuple

from auditors.call import Call, Json, Turn
from auditors.language import Speech

_ASKS_FROM_MEMORY = re.compile(r"\bdo\s+you\s+know\b", re.IGNORECASE)


class Addition(NamedTuple):
    cue: str
    """Matches a task that already covers the point, and so matches `paragraph` too."""
    paragraph: str
    amendment: str


ADDITIONS = (
    Addition(
        "provenance.task_reads_back",
        "Read back each critical price, quantity or date, and ask the person to confirm it by saying the value again.",
        "Added a read-back of each critical price, quantity or date (signal F).",
    ),
    Addition(
        "provenance.task_asks_detail",
        "When you ask about availability or delivery, also ask for one supporting detail, such as the stock on hand "
        "or the site that will dispatch it.",
        "Added a request for one supporting detail (signal C).",
    ),
    Addition(
        "provenance.task_allows_lookup",
        "If the person is unsure, ask whether they can look it up now, and say that you are happy to wait. "
        "If they cannot, accept that.",
        "Added an invitation to look the answer up, and leave to wait for it (signals A and B).",
    ),
)


def lint_task(
    task: str, *, result_schema: Mapping[str, Json] | None = None, critical_fields: Sequence[str] = ()
) -> dict[str, Json]:
    """Returns `task`, `result_schema` and `amendments`. The arguments are left as they are.

    Raises `ValueError` if `critical_fields` is one string.
    """
    if isinstance(critical_fields, str):
        raise ValueError("critical_fields must be a list of names.")
    amendments = []
    task, rewrites = _ASKS_FROM_MEMORY.subn(_ask_to_check, task)
    if rewrites:
        amendments.append('Changed "do you know" to "can you check", which invites a lookup (signal B).')
    wording = Speech(Call([Turn("agent", task)]))
    for addition in ADDITIONS:
        if not wording.places(addition.cue):
            task = f"{task.rstrip()}\n\n{addition.paragraph}" if task.strip() else addition.paragraph
            amendments.append(addition.amendment)
    schema = None if result_schema is None else deepcopy(dict(result_schema))
    if schema is not None and critical_fields and schema.get("x-provenance-critical") != list(critical_fields):
        schema["x-provenance-critical"] = list(critical_fields)
        amendments.append("Marked the critical fields in the schema, under x-provenance-critical.")
    return {"task": task, "result_schema": schema, "amendments": amendments}


def _ask_to_check(match: re.Match[str]) -> str:
    if match[0].isupper():
        return "CAN YOU CHECK"
    return "Can you check" if match[0][0].isupper() else "can you check"
