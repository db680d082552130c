"""What is refused, and the error that carries a refusal up to whoever knows the file's name."""

MAX_TURNS = 20_000
MAX_TURN_CHARACTERS = 100_000
MAX_JSON_DEPTH = 100
MAX_DOCUMENT_BYTES = 256 * 1024 * 1024
HOPELESS_ROWS = 5 * MAX_TURNS
"""Blank rows and tool rows are no turns, but past this many rows a call is refused without sorting them out."""


class BadInput(Exception):
    """`cause` and `hint` are shown on the site, so they hold neither input nor a path."""

    def __init__(self, cause: str, hint: str | None = None, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint
        self.line = line

    def at(self, line: int | None) -> "BadInput":
        return BadInput(self.cause, self.hint, line)


def too_many_turns() -> BadInput:
    return BadInput(
        f"a call has more than the limit of {MAX_TURNS:,} turns", "If these are several calls, give each its call_id."
    )


def turn_too_long() -> BadInput:
    return BadInput(f"a turn is longer than the limit of {MAX_TURN_CHARACTERS:,} characters", "Split it into turns.")


def too_deep() -> BadInput:
    return BadInput(f"the JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels")


def too_large() -> BadInput:
    return BadInput(
        f"the document is larger than the limit of {MAX_DOCUMENT_BYTES // 2**20} MB",
        "Save it as JSON Lines, one call a line, which has no limit.",
    )
