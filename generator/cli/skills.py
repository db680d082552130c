"""The commands of the CALL-E skills, with their flags and their JSON."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated

import typer

from auditors import craft_arithmetic, craft_evasion, craft_guess_forcing, lint_task
from auditors.call import Call, Json
from auditors.language import Speech
from auditors.registry import CHECKS
from generator.cli import options
from generator.errors import CallauditError
from generator.settings import Masking

commands = typer.Typer()
guess_forcing = typer.Typer(help="Was an unsure person pressed to guess?", no_args_is_help=True)
arithmetic = typer.Typer(help="Did the agent's totals add up?", no_args_is_help=True)
evasion = typer.Typer(help="Did the agent answer what it was asked?", no_args_is_help=True)
provenance = typer.Typer(help="How did the person called know each value?", no_args_is_help=True)
commands.add_typer(guess_forcing, name="guess-forcing")
commands.add_typer(arithmetic, name="arithmetic")
commands.add_typer(evasion, name="evasion")
commands.add_typer(provenance, name="provenance")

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
        from generator.audit_options import audit_options
        from generator.masking.masker import Masker
        from generator.readers import read_document

        chosen = options.load_settings(config).config
        auditing = audit_options(chosen.auditing, options.graded_at())
        calls = read_document(_read(path), str(path), chosen.reading)
        speech = Speech(_one_call(calls, call, chosen.masking), auditing.lexicons)
        _warn_if_unchecked(speech)
        _emit(CHECKS[key].audit(speech, auditing).render(Masker(speech, chosen.masking)), out, source=path)


_add_report_command(guess_forcing, "guess_forcing", "analyze")
_add_report_command(arithmetic, "arithmetic", "analyze")
_add_report_command(evasion, "evasion", "analyze")
_add_report_command(provenance, "provenance", "grade")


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
        lambda: craft_guess_forcing(number=number, business_name=business_name, task=task, language=language), out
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
        lambda: craft_arithmetic(number=number, business_name=business_name, task=task, language=language), out
    )


@evasion.command("craft", epilog="Example: callaudit evasion craft --scenario booking-candid")
def _craft_evasion(
    scenario: Annotated[str, typer.Option(help="booking-candid or support-candid.")],
    language: Language = "en",
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Print a goal template that answers questions first."""
    _emit_crafted(lambda: craft_evasion(scenario=scenario, language=language), out)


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
    document = parse_or_none(decode(_read(file)))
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
    _emit_crafted(lambda: lint_task(task, result_schema=schema, critical_fields=critical), out)


def _read(path: Path) -> bytes:
    return sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()


def _warn_if_unchecked(speech: Speech) -> None:
    """The skills' reports have no way to say "not checked", and their verdict would pass for a clean one."""
    from auditors.coverage import Unchecked, why_unchecked
    from generator.cli.terminal import warn, warn_of_unchecked

    reason = why_unchecked(speech)
    if reason is Unchecked.NO_SPEECH:
        warn("the file holds no speech, so nothing was checked.")
    warn_of_unchecked([reason])


def _one_call(calls: list[Call], wanted: str | None, terms: Masking) -> Call:
    if wanted is not None:
        calls = [call for call in calls if wanted in _names(call, terms)]
    # A task's unanswered attempts do not make it ambiguous.
    candidates = [call for call in calls if call.turns] or calls[-1:]
    if not candidates:
        raise CallauditError("The file holds no such call." if wanted else "The file holds no call.")
    if len(candidates) > 1:
        raise CallauditError(
            f"The file holds {len(candidates)} calls. Choose one with --call, or run `callaudit audit` on them all."
        )
    return candidates[0]


def _names(call: Call, terms: Masking) -> list[str]:
    from generator.masking import ids
    from generator.masking.masker import Masker
    from generator.masking.records import names_of

    masker = Masker(Speech(call), terms)
    return names_of(call, ids.page_id(masker, ids.fingerprint(masker)))


def _emit_crafted(craft: Callable[[], Mapping[str, Json]], out: Path | None) -> None:
    try:
        template = craft()
    except ValueError as refusal:
        raise CallauditError(str(refusal)) from None
    _emit(template, out)


def _emit(document: Mapping[str, Json], out: Path | None, source: Path | None = None) -> None:
    from generator.cli.terminal import say_json, warn
    from generator.exports import json_text

    if out is None:
        say_json(document, indent=2)
        return
    if source and out.exists() and source.exists() and out.samefile(source):
        raise CallauditError(f"{out} is the call itself. Choose another file for --out.")
    out.write_text(json_text(document, indent=2) + "\n", encoding="utf-8")
    warn(f"wrote {out}", level="note")
