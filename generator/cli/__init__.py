"""The `callaudit` command. Each command imports what it needs when it runs, so that small ones start fast."""

import io
import os
import sys
import traceback
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from generator.cli import audit, build, evaluate, skills, snapshot
from generator.errors import CallauditError
from generator.version import VERSION

app = typer.Typer(
    help="Audit the calls that AI agents make, and publish the findings as a masked site.",
    epilog="Example: callaudit build exports/ -o site",
    no_args_is_help=True,
    add_completion=False,
    # A rich traceback prints local variables, which hold unmasked calls.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for commands in (build.commands, audit.commands, snapshot.commands, evaluate.commands, skills.commands):
    app.add_typer(commands)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"callaudit {VERSION}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            app(prog_name="callaudit")
        finally:
            sys.stdout.flush()
    except CallauditError as error:
        _stop(str(error))
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)
    except OSError as error:
        _stop(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}.")
    except Exception as error:
        # The exception's own message may quote a call, so give only its type and place.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        _stop(
            f"internal error ({type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}). Please report it."
        )


def _stop(message: str) -> NoReturn:
    from generator.cli.terminal import warn

    warn(message, level="error")
    sys.exit(2)
