"""The commands of the CALL-E skills, with their flags and their JSON."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

import typer

import auditors
from auditors.call import Json
from generator.cli import options
from generator.cli.report import REPORT_COMMANDS, ReportRequest, emit, print_report, read_input
from generator.errors import CallauditError

commands = typer.Typer()
guess_forcing = typer.Typer(help="Was an unsure person pressed to guess?", no_args_is_help=True)
arithmetic = typer.Typer(help="Did the agent's totals add up?", no_args_is_help=True)
evasion = typer.Typer(help="Did the agent answer what it was asked?", no_args_is_help=True)
provenance = typer.Typer(help="How did the person called know each value?", no_args_is_help=True)
_GROUPS = {"guess-forcing": guess_forcing, "arithmetic": arithmetic, "evasion": evasion, "provenance": provenance}
for _name, _group in _GROUPS.items():
    commands.add_typer(_group, name=_name)

Out = Annotated[Path | None, typer.Option(metavar="PATH", help="Write the JSON to this file instead.")]
AsJson = Annotated[bool, typer.Option("--json", help="No effect: the output is always JSON.")]
Number = Annotated[str, typer.Option(metavar="E164", help="A fictional number, such as +12025550123.")]
BusinessName = Annotated[str, typer.Option(help="The business that the call is about.")]
Task = Annotated[str | None, typer.Option(help="What the call is for.")]
Language = Annotated[str, typer.Option(help="The call's language tag.")]


def _add_report_command(group: typer.Typer, key: str, verb: str) -> None:
    @group.command(verb, epilog=f"Example: callaudit {key.replace('_', '-')} {verb} --call-result call.json")
    def report(
        path: Annotated[
            Path,
            typer.Option("--call-result", "--transcript", metavar="PATH", help="One call, or - for standard input."),
        ],
        call: Annotated[str | None, typer.Option(metavar="ID", help="Which call, if the file holds several.")] = None,
        config: options.ConfigFile = None,
        out: Out = None,
        as_json: AsJson = False,
    ) -> None:
        """Run this check on one call, and print its masked report."""
        print_report(ReportRequest(key, path, call, config, out))


for (_name, _verb), _key in REPORT_COMMANDS.items():
    _add_report_command(_GROUPS[_name], _key, _verb)


@guess_forcing.command("craft", epilog="Example: callaudit guess-forcing craft --number +12025550123")
def _craft_guess_forcing(
    number: Number,
    business_name: BusinessName = "the business",
    task: Task = None,
    language: Language = "en-US",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Print a goal template that accepts "not sure"."""
    _emit_crafted(
        lambda: auditors.craft_guess_forcing(number=number, business_name=business_name, task=task, language=language),
        out,
    )


@arithmetic.command("craft", epilog="Example: callaudit arithmetic craft --number +12025550123")
def _craft_arithmetic(
    number: Number,
    business_name: BusinessName = "the business",
    task: Task = None,
    language: Language = "en-US",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Print a goal template whose totals can be checked."""
    _emit_crafted(
        lambda: auditors.craft_arithmetic(number=number, business_name=business_name, task=task, language=language), out
    )


@evasion.command("craft", epilog="Example: callaudit evasion craft --scenario booking-candid")
def _craft_evasion(
    scenario: Annotated[str, typer.Option(help="booking-candid or support-candid.")],
    language: Language = "en",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Print a goal template that answers questions first."""
    _emit_crafted(lambda: auditors.craft_evasion(scenario=scenario, language=language), out)


@provenance.command("lint-task", epilog="Example: callaudit provenance lint-task task.json")
def _lint_task(
    file: Annotated[
        Path, typer.Argument(help="JSON with task, and perhaps result_schema and critical_fields. Default: stdin.")
    ] = Path("-"),
    out: Out = None,
) -> None:
    """Amend a task so that its call can show how each value was known."""
    from generator.readers.decoding import decode
    from generator.readers.json_text import parse_or_none
    from generator.readers.node import Node

    name = "stdin" if str(file) == "-" else file
    document = parse_or_none(decode(read_input(file)))
    if document is None:
        raise CallauditError(f"{name}: not valid JSON.")
    request = Node(document)
    task = request.get("task")
    if not isinstance(task, str):
        raise CallauditError(f'{name}: expected an object such as {{"task": "Ask when the order ships."}}.')
    schema, critical = request.get("result_schema"), request.get("critical_fields") or []
    if not isinstance(schema, dict | None):
        raise CallauditError(f"{name}: result_schema must be an object.")
    if not isinstance(critical, list) or not all(isinstance(field, str) for field in critical):
        raise CallauditError(f"{name}: critical_fields must be a list of names.")
    _emit_crafted(lambda: auditors.lint_task(task, result_schema=schema, critical_fields=critical), out)


def _emit_crafted(craft: Callable[[], Mapping[str, Json]], out: Path | None) -> None:
    try:
        template = craft()
    except ValueError as refusal:
        raise CallauditError(str(refusal)) from None
    emit(template, out)
