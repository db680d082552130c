"""The `callaudit` command: it runs one of `commands`, and turns every failure into one line and an exit code."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path
from typing import NoReturn

from generator.errors import CallauditError
from generator.garbage import rare_garbage_collection


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Or Python searches all that we loaded for cycles, on its way out.
    atexit.register(gc.freeze)
    try:
        try:
            with rare_garbage_collection():
                _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except CallauditError as error:
        _stop(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)
    except OSError as error:
        _stop(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}.")
    except Exception as error:
        import traceback

        # The exception's own message may quote a call, so give only its type and place.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        _stop(
            f"internal error ({type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}). Please report it."
        )


def _run(arguments: list[str]) -> None:
    from generator.cli.report import plain_request, print_report

    if request := plain_request(arguments):
        print_report(request)
        sys.exit(0)
    from generator.cli.commands import app

    app(arguments, prog_name="callaudit")


def _stop(message: str) -> NoReturn:
    from generator.cli.terminal import warn

    warn(message, level="error")
    sys.exit(2)
