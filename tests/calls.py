"""Writes dialogues to disk as bare calls, and reads results back."""

import json
from pathlib import Path

from tests.dialogue import dialogue

WRONG_TOTAL = "agent: 3 nights at $120 a night comes to $420.\ncallee: Fine."
RIGHT_TOTAL = "agent: 3 nights at $120 a night comes to $360.\ncallee: Fine."
BARE_TOTAL = "agent: Your total comes to $95.\ncallee: Fine."


def write_call(path, script, **keys):
    turns = [{"role": turn.role, "text": turn.text} for turn in dialogue(script).turns] if script else []
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps({"transcript": turns, **keys}))


def json_lines(ran):
    return [json.loads(line) for line in ran.out.splitlines()]
