"""The invented dialogues of the reference pages, which are run through the real checks."""

import json
import re
import shlex
from dataclasses import dataclass
from functools import cache

from auditors.call import Call, Json, Turn
from auditors.registry import CHECKS
from generator.masking.records import Recorder
from generator.record import MaskedCall
from generator.settings import Settings, TranscriptMode

_TURN = re.compile(r"(\w+)(?: @([\d.]+))?:\s*(.*)")
_FIELD = re.compile(r"field (.+?) = (.+)")


@dataclass(frozen=True, slots=True)
class Example:
    check: str
    fires: bool
    """False for a near miss."""
    sign: str
    """Text that the check's JSON report holds if, and only if, the example fires."""
    call: Call

    def record(self) -> MaskedCall:
        return _recorder(self.check).record(self.call)


def read_example(info: str, text: str) -> Example | None:
    """Reads a block fenced as `call check=KEY expect=TEXT` or `call check=KEY absent=TEXT`, and no other."""
    if not info.startswith("call "):
        return None
    options = dict(option.split("=", 1) for option in shlex.split(info)[1:])
    turns = []
    fields: dict[str, Json] = {}
    for line in filter(None, map(str.strip, text.splitlines())):
        if field := _FIELD.fullmatch(line):
            fields[field[1]] = json.loads(field[2])
        elif turn := _TURN.fullmatch(line):
            turns.append(Turn(turn[1], turn[3], float(turn[2]) if turn[2] else None))
        else:
            raise ValueError(f"A line of the example `{info}` is neither a turn nor a field.")
    fires = "expect" in options
    return Example(options["check"], fires, options["expect" if fires else "absent"], Call(turns, fields=fields))


@cache
def _recorder(check: str) -> Recorder:
    return Recorder(Settings(transcripts=TranscriptMode.FULL), checks={check: CHECKS[check]})
