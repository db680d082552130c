"""Opens a user's file, and words what is wrong with it."""

from pathlib import Path

from generator.errors import CallauditError
from generator.readers.decoding import Source


def file_error(path: Path, line: int | None, cause: str) -> CallauditError:
    place = f"{path}, line {line}" if line else str(path)
    return CallauditError(f"{place}: {cause}" + ("" if cause.endswith((".", "?")) else "."))


def open_text(path: Path) -> Source:
    try:
        source = Source.of(path.read_bytes())
    except OSError as error:
        raise file_error(path, None, f"cannot be read ({(error.strerror or 'input error').lower()})") from None
    if source.is_binary:
        raise file_error(path, None, "the file is binary. Save it as plain text")
    return source
