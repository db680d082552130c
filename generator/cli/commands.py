"""Every command, gathered under one name. Each imports what it needs when it runs, so that small ones start fast."""

from typing import Annotated

import typer

from generator.cli import audit, build, evaluate, skills, snapshot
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
