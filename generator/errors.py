"""Errors meant for the user. They say where and what to do, and never quote a call."""


class CallauditError(Exception):
    """The job cannot be done. The command prints the message and exits 2."""


class UnreadableCall(CallauditError):
    """A file, or one line of it, cannot be read as a call."""

    def __init__(self, source: str, cause: str, hint: str | None = None) -> None:
        super().__init__(source, cause, hint)
        self.source = source
        self.cause = cause
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}." + (f" {self.hint}" if self.hint else "")
