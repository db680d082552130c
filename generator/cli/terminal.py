"""Everything that the commands print. Text from a call or a file name is never markup or a control sequence."""

import sys
from collections import Counter
from collections.abc import Iterable

from auditors.call import Json
from auditors.coverage import Unchecked
from generator.exports import json_text, printable
from generator.wording import counted


def say(line: str = "") -> None:
    print(printable(line))


def say_json(document: Json, *, indent: int | None = None) -> None:
    print(json_text(document, indent=indent))


def warn(message: str, *, level: str = "warning") -> None:
    print(f"{level}: {printable(message)}", file=sys.stderr)


def warn_of_unchecked(unchecked: Iterable[str | None]) -> None:
    reasons = Counter(unchecked)
    if calls := reasons[Unchecked.UNKNOWN_SPEAKERS]:
        warn(
            f"{counted(calls, 'call')} not checked: unknown speakers. Say who is who in callaudit.toml: "
            'under [speakers], write "Speaker 1" = "agent" and "Speaker 2" = "callee".'
        )
    if calls := reasons[Unchecked.UNSUPPORTED_LANGUAGE]:
        warn(f"{counted(calls, 'call')} not checked: unsupported language. The checks read English only.")
