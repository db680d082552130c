"""One small row for each call: all that the indexes, the gate and the cache keep of it. Plain values only."""

from typing import NamedTuple

from auditors.findings import Status
from auditors.registry import CHECKS
from generator.record import CheckResult, Masked, MaskedCall, OutcomeMatch, Result


class RowCheck(NamedTuple):
    check: str
    verdict: str
    status: str
    conclusion: int
    """Its place in `Check.verdicts`, where two verdicts can share a code."""


class RowFinding(NamedTuple):
    check: str
    kind: str
    status: str
    dismissal: str | None
    """`false_alarm`, `handled`, or None while it is open."""
    summary: Masked
    gap: float
    triggers: tuple[Masked, ...]


class Row(NamedTuple):
    page_id: str
    call_id: Masked
    started_at: str | None
    """ISO 8601 in UTC, so that it sorts as text."""
    template: Masked | None
    template_version: Masked | None
    organisation: Masked | None
    status: str
    unchecked: str | None
    checks: tuple[RowCheck, ...]
    findings: tuple[RowFinding, ...]
    grades: tuple[str, ...]
    lapsed: int
    masks: tuple[tuple[str, int], ...]
    outcomes: tuple[OutcomeMatch, ...]


def row_of(record: MaskedCall) -> Row:
    return Row(
        page_id=record.page_id,
        call_id=record.call_id,
        started_at=record.started_at.isoformat(timespec="seconds") if record.started_at else None,
        template=record.template,
        template_version=record.template_version,
        organisation=record.organisation,
        status=str(record.status),
        unchecked=record.unchecked.value if record.unchecked else None,
        checks=tuple(_row_check(key, check) for key, check in record.checks.items()),
        findings=tuple(_row_finding(result) for result in record.results if result.id),
        grades=tuple(
            result.grade for result in record.results if result.grade and result.status is not Status.NOT_CHECKED
        ),
        lapsed=len(record.lapsed),
        masks=tuple((str(kind), count) for kind, count in record.mask_counts.items()),
        outcomes=tuple(record.outcomes),
    )


def _row_check(key: str, check: CheckResult) -> RowCheck:
    return RowCheck(key, check.verdict.code, str(check.status), CHECKS[key].verdicts.index(check.verdict))


def _row_finding(result: Result) -> RowFinding:
    dismissal = ("handled" if result.dismissed.handled else "false_alarm") if result.dismissed else None
    triggers = tuple(quote.quote for step in result.steps if step.trigger for quote in step.quotes)
    return RowFinding(
        result.check, result.kind.code, str(result.status), dismissal, result.summary, result.gap, triggers
    )
