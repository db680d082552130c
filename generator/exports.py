"""Masked records as JSON, CSV and JUnit XML. In each, a caller's words stay text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from auditors.call import Json
from auditors.findings import Status
from auditors.registry import CHECKS
from generator.record import MaskedCall, Result

# JSON leaves these as they are, yet a terminal obeys them and some readers split lines at them.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def json_text(document: Json, *, indent: int | None = None) -> str:
    text = json.dumps(document, ensure_ascii=False, check_circular=False, indent=indent)
    return _UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def printable(text: str) -> str:
    """One line with no control characters, for a terminal, a cell or XML."""
    return _CONTROLS.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def spreadsheet_safe(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a cell as a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def call_document(record: MaskedCall) -> dict[str, Json]:
    """One line of `audit --format jsonl`."""
    return {
        "call_id": record.call_id,
        "page_id": record.page_id,
        "status": str(record.status),
        "reason": record.unchecked and record.unchecked.value,
        "template": record.template,
        "template_version": record.template_version,
        "organisation": record.organisation,
        "started_at": record.started_at.isoformat() if record.started_at else None,
        "reports": {key: check.report for key, check in record.checks.items()},
        "findings": [_finding_document(result) for result in record.results if result.id],
    }


def _finding_document(result: Result) -> dict[str, Json]:
    return {
        "id": result.id,
        "auditor": result.check,
        "kind": result.kind.code,
        "status": str(result.status),
        "summary": result.summary,
        "dismissed": result.dismissed is not None,
        "interrupted": result.interrupted,
        "evidence": [quote._asdict() for step in result.steps for quote in step.quotes],
    }


def open_findings(record: MaskedCall, check: str | None = None) -> list[Result]:
    return [result for result in record.results if result.id and not result.dismissed and check in (None, result.check)]


def csv_lines(records: Iterable[MaskedCall]) -> Iterator[str]:
    """One row for each call."""
    grouping = ["template", "template_version", "organisation", "started_at"]
    columns = ["call_id", "page_id", "status", "reason", *grouping]
    yield _csv_line([*columns, *CHECKS, "findings", "summary"])
    for record in records:
        document, findings = call_document(record), open_findings(record)
        yield _csv_line(
            [
                *(str(document[column] or "") for column in columns),
                *(check.verdict.code for check in record.checks.values()),
                str(len(findings)),
                " | ".join(finding.summary for finding in findings),
            ]
        )


def _csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    # Quoted throughout, or a spreadsheet that splits at semicolons would start a new cell inside a quote.
    csv.writer(line, lineterminator="", quoting=csv.QUOTE_ALL).writerow(map(spreadsheet_safe, cells))
    return line.getvalue()


def junit_text(records: Iterable[MaskedCall], unreadable: Iterable[str], failing: Iterable[tuple[str, Status]]) -> str:
    """A suite for each check and a case for each call. `failing` lists each check's statuses that are failures.

    `unreadable` gives a cause for each file, and is read after `records`.
    """
    failures = set(failing)
    root = ElementTree.Element("testsuites", name="callaudit")
    suites = {key: ElementTree.SubElement(root, "testsuite", name=key) for key in CHECKS}
    for record in records:
        for key, suite in suites.items():
            _add_case(suite, record, key, (key, record.checks[key].status) in failures)
    if causes := list(unreadable):
        suite = ElementTree.SubElement(root, "testsuite", name="reading")
        for number, cause in enumerate(causes, 1):
            case = ElementTree.SubElement(suite, "testcase", classname="reading", name=f"unreadable file {number}")
            ElementTree.SubElement(case, "error", message=printable(cause))
    for element in (root, *root):
        for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
            element.set(total, str(sum(1 for _ in element.iter(tag))))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, encoding="unicode")


def _add_case(suite: ElementTree.Element, record: MaskedCall, key: str, fails: bool) -> None:
    name = printable(f"{record.call_id} ({record.page_id})")
    case = ElementTree.SubElement(suite, "testcase", classname=key, name=name)
    check = record.checks[key]
    details = "\n".join(printable(f"{finding.id}: {finding.summary}") for finding in open_findings(record, key))
    if fails:
        ElementTree.SubElement(case, "failure", message=check.verdict.label, type=check.verdict.code).text = details
    elif check.status is Status.NOT_CHECKED:
        ElementTree.SubElement(case, "skipped", message=f"Not checked: {record.unchecked}")
    elif details:
        ElementTree.SubElement(case, "system-out").text = details
