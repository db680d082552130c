"""`eval`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.configuration import load_settings
from generator.errors import CallauditError

commands = typer.Typer()


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"


@commands.command("eval", epilog="Example: callaudit eval labelled.jsonl --misses")
def evaluate(
    cases: Annotated[list[Path], typer.Argument(metavar="CASES...", help="Calls with an `expected` key, as JSON.")],
    output_format: Annotated[Format, typer.Option("--format", help="How to print the results.")] = Format.TABLE,
    misses: Annotated[bool, typer.Option("--misses", help="Also say where each disagreement is.")] = False,
    config: options.ConfigFile = None,
) -> None:
    """Compare the checks and masking with labelled calls: confusion matrices, precision and recall."""
    from generator.audit_options import audit_options
    from generator.cli.terminal import say, say_json, warn
    from generator.evaluation.labels import read_cases
    from generator.evaluation.scoring import Evaluation
    from generator.evaluation.tables import matrix_lines
    from generator.wording import counted

    chosen = load_settings(config).config
    evaluation = Evaluation(read_cases(cases, chosen.reading), audit_options(chosen.auditing), chosen.masking)
    if not evaluation.matrices:
        raise CallauditError("No call has a label for any check. Labels go under each call's `expected` key.")
    matrices = sorted(evaluation.matrices.items())
    if output_format is Format.JSON:
        checks = {key: {unit: matrix.to_dict() for unit, matrix in units.items()} for key, units in matrices}
        say_json({"cases": evaluation.cases, "checks": checks}, indent=2)
    else:
        say(f"{counted(evaluation.cases, 'labelled call')}. Ranges are 95% Wilson intervals.")
        for key, units in matrices:
            for unit, matrix in sorted(units.items()):
                for line in ("", *matrix_lines(f"{key}, {unit}", matrix)):
                    say(line)
    for source, key, (unit, label, result) in evaluation.misses if misses else ():
        warn(f"{source}: {key}, {unit}: labelled {label}, reported {result}", level="miss")
