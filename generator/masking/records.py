"""Audits one call and turns the reports into its masked record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from auditors.call import Call
from auditors.checks import Check
from auditors.coverage import Unchecked, why_unchecked
from auditors.findings import Finding, Report, Status, shorten
from auditors.language import Speech
from auditors.registry import CHECKS
from generator.audit_options import audit_options
from generator.masking import ids
from generator.masking.excerpts import shown_turns
from generator.masking.masker import Masker
from generator.record import CheckResult, Dismissed, Masked, MaskedCall, MaskedJson, OutcomeMatch, Result, Step
from generator.settings import Dismissal, Outcome, Settings

_WORST_FIRST = tuple(Status)
_UNREADABLE = (Unchecked.UNKNOWN_SPEAKERS, Unchecked.UNSUPPORTED_LANGUAGE)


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
        speeches = Speech.of_each(calls, self.options.lexicons)
        drafts = [_Draft(speech) for speech in speeches]
        for key, check in self.checks.items():
            for draft in drafts:
                draft.reports[key] = check.audit(draft.speech, self.options)
            for draft in drafts:
                draft.findings[key] = draft.reports[key].findings()
        for draft in drafts:
            draft.masker = Masker(draft.speech, self.settings.config.masking)
        for draft in drafts:
            draft.identify(copy)
        for draft in drafts:
            draft.write_results(self.settings.dismissals.get(draft.page_id, ()))
        for draft in drafts:
            draft.conclude()
        records = [draft.finish(self.settings) for draft in drafts]
        for speech in speeches:
            speech.release()
        return records


class _Draft:
    """One call on its way to a record. Each method needs those above it to have run."""

    masker: Masker

    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        self.unchecked = why_unchecked(speech)
        self.reports: dict[str, Report] = {}
        self.findings: dict[str, Sequence[Finding]] = {}

    def identify(self, copy: int) -> None:
        self.fingerprint = ids.fingerprint(self.masker)
        self.page_id = ids.page_id(self.masker, self.fingerprint, copy)

    def write_results(self, entries: Sequence[Dismissal]) -> None:
        dismissals = {
            entry.finding: Dismissed(entry.finding, self.masker.text(entry.reason), entry.date, entry.handled)
            for entry in entries
        }
        writer = _ResultWriter(self.masker, ids.FindingIds(self.page_id), dismissals, self.unchecked)
        self.results = [writer.result(key, finding) for key, found in self.findings.items() for finding in found]
        self.results.sort(key=_published_order)
        self.lapsed = [entry for entry in dismissals.values() if entry.finding not in writer.finding_ids]

    def conclude(self) -> None:
        self.checks = {
            key: _check_result(key, report, self.results, self.masker, self.unchecked)
            for key, report in self.reports.items()
        }

    def finish(self, settings: Settings) -> MaskedCall:
        call, masker = self.speech.call, self.masker
        return MaskedCall(
            page_id=self.page_id,
            call_id=masker.shown_id or Masked(self.page_id),
            fingerprint=self.fingerprint,
            started_at=call.started_at,
            template=masker.template(),
            template_version=masker.label(call.template_version),
            organisation=masker.label(call.organisation),
            status=_worst([check.status for check in self.checks.values()]),
            unchecked=self.unchecked,
            checks=self.checks,
            results=self.results,
            lapsed=self.lapsed,
            turn_count=len(call.turns),
            shown_turns=shown_turns(self.speech, masker, self.results, settings.transcripts),
            mask_counts=masker.counts,
            outcomes=list(_match_outcomes(call, self.page_id, self.findings, masker, settings.outcomes)),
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
        steps, interrupted = [], False
        for evidence in finding.evidence:
            masker.quoted.update(evidence.context)
            for span in evidence.excerpt:
                interrupted = interrupted or masker.call.turns[span.turn].interrupted
            steps.append(Step(evidence.tag, tuple(map(masker.locate, evidence.excerpt)), evidence.trigger))
        field = Masked(shorten(masker.text(finding.field.name))) if finding.field else None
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
            interrupted=interrupted,
            dismissed=self.dismissals.get(finding_id) if finding_id else None,
        )

    def _status(self, finding: Finding) -> Status:
        """A value that was not found may well have been said, in words or by a speaker that we could not read."""
        is_unknown = finding.grade == "unstated" and self.unchecked in _UNREADABLE
        return Status.NOT_CHECKED if is_unknown else finding.kind.status


def _published_order(result: Result) -> tuple[bool, bool, int, int, float]:
    return result.id is None, result.dismissed is not None, result.status.rank, result.kind.priority, -result.gap


def _worst(statuses: Sequence[Status]) -> Status:
    for status in _WORST_FIRST:
        if status in statuses:
            return status
    return Status.NOTHING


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
