"""Audits one call and turns the reports into its masked record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from auditors.call import Call
from auditors.checks import Check
from auditors.coverage import Unchecked, why_unchecked
from auditors.findings import FieldName, Finding, Report, Status
from auditors.language import Speech
from auditors.registry import CHECKS
from generator.audit_options import audit_options
from generator.masking import ids
from generator.masking.excerpts import shown_turns
from generator.masking.masker import Masker
from generator.record import CheckResult, Dismissed, Masked, MaskedCall, MaskedJson, OutcomeMatch, Result, Step
from generator.settings import Outcome, Settings


class Recorder:
    """Makes records under one set of settings. It loads any models once, so keep it for many calls."""

    def __init__(self, settings: Settings, checks: Mapping[str, Check] = CHECKS) -> None:
        self.settings = settings
        self.checks = checks
        self.options = audit_options(settings.config.auditing, settings.now)

    def record(self, call: Call, copy: int = 1) -> MaskedCall:
        """`copy` is 2 for the second of two calls that would share a page id, and so on."""
        return self.records([call], copy)[0]

    def records(self, calls: Sequence[Call], copy: int = 1) -> list[MaskedCall]:
        """Each step runs over all the calls before the next, while its code is still in the processor's caches."""
        speeches = [Speech(call, self.options.lexicons) for call in calls]
        reports: list[dict[str, Report]] = [{} for _ in calls]
        for key, check in self.checks.items():
            for speech, found in zip(speeches, reports, strict=True):
                found[key] = check.audit(speech, self.options)
        maskers = [Masker(speech, self.settings.config.masking) for speech in speeches]
        records = [self._record(*parts, copy) for parts in zip(speeches, reports, maskers, strict=True)]
        for speech in speeches:
            speech.release()
        return records

    def _record(self, speech: Speech, reports: Mapping[str, Report], masker: Masker, copy: int) -> MaskedCall:
        call = speech.call
        findings = {key: report.findings() for key, report in reports.items()}
        unchecked = why_unchecked(speech)
        fingerprint = ids.fingerprint(masker)
        page_id = ids.page_id(masker, fingerprint, copy)
        dismissals = {
            entry.finding: Dismissed(entry.finding, masker.text(entry.reason), entry.date, entry.handled)
            for entry in self.settings.dismissals.get(page_id, ())
        }
        writer = _ResultWriter(masker, ids.FindingIds(page_id), dismissals, unchecked)
        results = [writer.result(key, finding) for key, found in findings.items() for finding in found]
        results.sort(key=_published_order)
        checks = {key: _check_result(key, report, results, masker, unchecked) for key, report in reports.items()}
        return MaskedCall(
            page_id=page_id,
            call_id=masker.shown_id or Masked(page_id),
            fingerprint=fingerprint,
            started_at=call.started_at,
            template=masker.template(),
            template_version=masker.label(call.template_version),
            organisation=masker.label(call.organisation),
            status=_worst([check.status for check in checks.values()]),
            unchecked=unchecked,
            checks=checks,
            results=results,
            lapsed=[entry for entry in dismissals.values() if entry.finding not in writer.finding_ids],
            turn_count=len(call.turns),
            shown_turns=shown_turns(speech, masker, results, self.settings.transcripts),
            mask_counts=masker.counts,
            outcomes=list(_match_outcomes(call, page_id, findings, masker, self.settings.outcomes)),
        )


def names_of(call: Call, page_id: str) -> list[str]:
    """Every name by which a user may mean this call, unmasked. A task's id can name several calls."""
    names = [page_id, call.call_id] if call.call_id else [page_id]
    if call.call_id and call.platform == "call-e" and "/" in call.call_id:
        names.append(call.call_id.partition("/")[0])
    return list(dict.fromkeys(names))


@dataclass(slots=True)
class _ResultWriter:
    masker: Masker
    finding_ids: ids.FindingIds
    dismissals: Mapping[str, Dismissed]
    unchecked: Unchecked | None

    def result(self, check: str, finding: Finding) -> Result:
        masker = self.masker
        steps = []
        for evidence in finding.evidence:
            masker.quoted.update(evidence.context)
            steps.append(Step(evidence.tag, tuple(map(masker.locate, evidence.excerpt)), evidence.trigger))
        field = masker.say([FieldName(finding.field.name)]) if finding.field else None
        status = self._status(finding)
        finding_id = self.finding_ids.take(check, finding.kind.code, field, steps) if status.flagged else None
        return Result(
            id=finding_id,
            check=check,
            kind=finding.kind,
            status=status,
            summary=masker.say(finding.summary),
            happened=masker.say(finding.happened),
            working=tuple(map(masker.say, finding.working)),
            steps=tuple(steps),
            gap=abs(float(finding.gap.text)) if finding.gap and not masker.hides(finding.gap.sources) else 0.0,
            field=field,
            value=masker.say([finding.field]) if finding.field else None,
            grade=finding.grade,
            interrupted=any(masker.call.turns[quote.turn_index].interrupted for step in steps for quote in step.quotes),
            dismissed=self.dismissals.get(finding_id) if finding_id else None,
        )

    def _status(self, finding: Finding) -> Status:
        """A value that was not found may well have been said, in words or by a speaker that we could not read."""
        unreadable = self.unchecked in (Unchecked.UNKNOWN_SPEAKERS, Unchecked.UNSUPPORTED_LANGUAGE)
        return Status.NOT_CHECKED if unreadable and finding.grade == "unstated" else finding.kind.status


def _published_order(result: Result) -> tuple[bool, bool, int, int, float]:
    return result.id is None, result.dismissed is not None, result.status.rank, result.kind.priority, -result.gap


def _worst(statuses: Sequence[Status]) -> Status:
    return min(statuses, key=lambda status: status.rank, default=Status.NOTHING)


def _check_result(
    key: str, report: Report, results: Sequence[Result], masker: Masker, unchecked: Unchecked | None
) -> CheckResult:
    verdict = report.conclusion()
    still_open = [result.status for result in results if result.check == key and result.id and not result.dismissed]
    if still_open:
        status = _worst(still_open)
    elif unchecked:
        status = Status.NOT_CHECKED
    else:
        status = Status.OK if verdict.status.flagged else verdict.status
    return CheckResult(verdict, status, MaskedJson(report.render(masker)))


def _match_outcomes(
    call: Call,
    page_id: str,
    findings: Mapping[str, Sequence[Finding]],
    masker: Masker,
    outcomes: Mapping[str, Sequence[Outcome]],
) -> Iterator[OutcomeMatch]:
    rows = [row for name in names_of(call, page_id) for row in outcomes.get(name, ())]
    if not rows:
        return
    graded = [(finding.field.name, finding.grade) for found in findings.values() for finding in found if finding.field]
    grades = {spelling.casefold(): grade for name, grade in graded for spelling in (masker.text(name), name)}
    for row in rows:
        yield OutcomeMatch(row.line, grades.get(row.field.casefold()), row.held)
