"""Everything that the commands print. Text from a call or a file name is never markup or a control sequence."""

import sys

from auditors.call import Json
from generator.exports import json_text, printable


def say(line: str = "") -> None:
    print(printable(line))


def say_json(document: Json, *, indent: int | None = None) -> None:
    print(json_text(document, indent=indent))


def warn(message: str, *, level: str = "warning") -> None:
    print(f"{level}: {printable(message)}", file=sys.stderr)
