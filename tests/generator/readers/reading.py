"""Reads a value or some text as if it were a file."""

import json
from pathlib import Path

from auditors.call import Call
from generator.errors import UnreadableCall
from generator.readers import Skipped, Unit, read_unit
from generator.settings import Reading

SAMPLES = Path(__file__).parents[3] / "fixtures" / "formats"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def read(content, name="call.json", **settings):
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content)).encode()
    return list(read_unit(Unit(Path(name), name, data=content), Reading(**settings)))


def only(kind, content, name, settings):
    results = read(content, name, **settings)
    assert [type(result) for result in results] == [kind], results
    return results[0]


def one_call(content, name="call.json", **settings):
    return only(Call, content, name, settings)


def refusal(content, name="call.json", **settings):
    return only(UnreadableCall, content, name, settings)


def is_skipped(content, name="call.json"):
    return read(content, name) == [Skipped(name)]


def said(call):
    return [f"{turn.role}: {turn.text}" for turn in call.turns]


def offsets(call):
    return [turn.offset_seconds for turn in call.turns]


def hinted(call):
    return {hint.text for hint in call.hints}


def as_expected(calls):
    """Calls in the shape of `expected.json`."""
    return [
        {"turns": [[turn.role, turn.text, turn.offset_seconds] for turn in call.turns], "fields": call.fields}
        for call in calls
    ]


def json_lines(*values):
    return "".join(json.dumps(value) + "\n" for value in values)
