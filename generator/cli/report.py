"""`analyze` and `grade`: one check on one call. An agent runs these after every call, so they must start fast."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from auditors.call import Call, Json
from auditors.language import Speech
from auditors.registry import CHECKS
from generator.cli.configuration import graded_at, load_settings
from generator.errors import CallauditError
from generator.settings import Masking

REPORT_COMMANDS = {
    ("guess-forcing", "analyze"): "guess_forcing",
    ("arithmetic", "analyze"): "arithmetic",
    ("evasion", "analyze"): "evasion",
    ("provenance", "grade"): "provenance",
}


class ReportRequest(NamedTuple):
    check: str
    path: Path
    call: str | None = None
    config: Path | None = None
    out: Path | None = None


def plain_request(arguments: Sequence[str]) -> ReportRequest | None:
    """Reads the usual form, `CHECK analyze --call-result PATH`, without Typer, which would double the time it takes."""
    match arguments:
        case [name, verb, "--call-result" | "--transcript", path, *rest] if rest in ([], ["--json"]):
            check = REPORT_COMMANDS.get((name, verb))
            return ReportRequest(check, Path(path)) if check else None
    return None


def print_report(request: ReportRequest) -> None:
    from generator.audit_options import audit_options
    from generator.masking.masker import Masker
    from generator.readers import read_document

    config = load_settings(request.config).config
    auditing = audit_options(config.auditing, graded_at())
    calls = read_document(read_input(request.path), str(request.path), config.reading)
    speech = Speech(_one_call(calls, request.call, config.masking), auditing.lexicons)
    _warn_if_unchecked(speech)
    report = CHECKS[request.check].audit(speech, auditing)
    emit(report.render(Masker(speech, config.masking)), request.out, source=request.path)


def read_input(path: Path) -> bytes:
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


def emit(document: Mapping[str, Json], out: Path | None, source: Path | None = None) -> None:
    from generator.cli.terminal import say_json, warn
    from generator.exports import json_text

    if out is None:
        say_json(document, indent=2)
        return
    if source and out.exists() and source.exists() and out.samefile(source):
        raise CallauditError(f"{out} is the call itself. Choose another file for --out.")
    out.write_text(json_text(document, indent=2) + "\n", encoding="utf-8")
    warn(f"wrote {out}", level="note")
