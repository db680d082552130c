"""One call as a reader sees it. The call page, the snapshot and the reference examples all share this model."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from auditors.findings import FindingKind, Status
from auditors.registry import CHECKS
from generator.pages.accuracy import measured_record
from generator.pages.evidence import Evidence, step_name
from generator.pages.paths import check_path
from generator.pages.words import BADGES, DISMISSED, GRADES, WHY_UNCHECKED, Badge, day_name, sentence, template_name
from generator.record import Dismissed, MaskedCall, Result
from generator.wording import counted


@dataclass(slots=True)
class StepView:
    name: str
    anchor: str
    quote: str


class KindView(NamedTuple):
    """What is said of every result of one kind."""

    label: str
    rule: str
    definition: str
    next_step: str
    could_be_wrong: str
    limitation: str
    check: str
    measured: str


class DismissalView(NamedTuple):
    finding: str
    outcome: str
    day: str
    reason: str


@dataclass(slots=True)
class ResultView:
    number: int
    anchor: str
    badge: Badge
    result: Result
    kind: KindView
    label: str
    happened: str
    working: tuple[str, ...]
    steps: list[StepView]
    answer: str
    """What the person called said, for the table of recorded values."""
    verdict_code: str
    dismissal: DismissalView | None


class VerdictView(NamedTuple):
    title: str
    path: str
    badge: Badge
    label: str
    note: str


@dataclass(slots=True)
class CallView:
    record: MaskedCall
    headline: str
    badge: Badge
    template: str
    day: str
    turn_count: str
    turns_shown: str
    why_unchecked: str
    verdicts: tuple[VerdictView, ...]
    findings: list[ResultView]
    others: list[ResultView]
    values: list[ResultView]
    lapsed: list[DismissalView]
    evidence: Evidence


def call_view(record: MaskedCall, prefix: str = "") -> CallView:
    evidence = Evidence(record, prefix)
    results = [_result_view(record, position, evidence) for position in range(len(record.results))]
    dismissed = [result.check for result in record.results if result.dismissed]
    return CallView(
        record=record,
        headline=_headline(record),
        badge=_badge(record),
        template=template_name(record.template, record.template_version),
        day=day_name(record.started_at.date()) if record.started_at else "No date given",
        turn_count=counted(record.turn_count, "turn"),
        turns_shown=turns_shown(len(record.shown_turns), record.turn_count),
        why_unchecked=WHY_UNCHECKED[record.unchecked] if record.unchecked else "",
        verdicts=tuple([_verdict_view(record, key, dismissed.count(key)) for key in record.checks]),
        findings=[view for view in results if view.result.id],
        others=[view for view in results if not view.result.id],
        values=[view for view in results if view.result.grade],
        lapsed=[_dismissal_view(entry) for entry in record.lapsed],
        evidence=evidence,
    )


def turns_shown(shown: int, total: int) -> str:
    return f"{shown:,} of {counted(total, 'turn')} shown, {total - shown:,} withheld"


def _headline(record: MaskedCall) -> str:
    if record.status.flagged:
        return record.results[0].kind.headline
    if record.unchecked:
        return f"Not checked: {record.unchecked}"
    if dismissed := sum(result.dismissed is not None for result in record.results):
        return f"{counted(dismissed, 'finding')} dismissed, none open"
    return BADGES[record.status].label


def _badge(record: MaskedCall) -> Badge:
    """A call whose findings were all dismissed leaves the queue, yet it is not true that nothing was found."""
    has_findings = any(result.id for result in record.results)
    return DISMISSED if record.status is Status.OK and has_findings else BADGES[record.status]


def _verdict_view(record: MaskedCall, key: str, dismissed: int) -> VerdictView:
    check = record.checks[key]
    badge, label, note = BADGES[check.status], check.verdict.label, ""
    if record.unchecked and check.status is Status.NOT_CHECKED:
        label = record.unchecked.capitalize()
    elif dismissed and not check.status.flagged:
        badge, note = DISMISSED, f"Was: {BADGES[check.verdict.status].label}"
    elif dismissed:
        note = f"{counted(dismissed, 'finding')} dismissed"
    elif (grade := _weakest_grade(record, key)) and not label.startswith(grade):
        note = f"Weakest basis: {grade.lower()}"
    return VerdictView(CHECKS[key].title, check_path(key), badge, label, note)


def _weakest_grade(record: MaskedCall, key: str) -> str | None:
    grade = record.checks[key].report.get("weakestGrade")
    return GRADES[str(grade)] if grade and any(result.grade for result in record.results) else None


def _result_view(record: MaskedCall, position: int, evidence: Evidence) -> ResultView:
    result = record.results[position]
    # Its check found nothing, but may have been unable to read the words, so its own account would mislead.
    unchecked = result.status is Status.NOT_CHECKED
    steps = [
        StepView(
            step_name(position, index, step.tag),
            evidence.step_anchors.get((position, index), ""),
            " ".join([quote.quote for quote in step.quotes]),
        )
        for index, step in enumerate(result.steps)
    ]
    return ResultView(
        number=position + 1,
        anchor=evidence.result_anchors[position],
        badge=BADGES[result.status],
        result=result,
        kind=_kind_view(result.check, result.kind),
        label=BADGES[result.status].label if unchecked else result.kind.label,
        happened=f"No answer for {result.field} could be read." if unchecked else sentence(result.happened),
        working=() if unchecked else result.working,
        steps=steps,
        answer=_answer(result, evidence) if result.grade else "",
        verdict_code=result.grade or record.checks[result.check].verdict.code,
        dismissal=_dismissal_view(result.dismissed) if result.dismissed else None,
    )


@cache
def _kind_view(key: str, kind: FindingKind) -> KindView:
    return KindView(
        label=kind.label,
        rule=kind.rule,
        definition=kind.definition,
        next_step=kind.next_step,
        could_be_wrong=kind.could_be_wrong and sentence(kind.could_be_wrong),
        limitation=kind.limitation,
        check=f"{CHECKS[key].title}, version {CHECKS[key].version}",
        measured=measured_record(key),
    )


def _answer(result: Result, evidence: Evidence) -> str:
    """The quoted words of the person called, in order, with `…` where words between them are left out."""
    quotes = [quote for step in result.steps for quote in step.quotes if quote.turn_index in evidence.callee_turns]
    words, turn, end = [], -1, 0
    for quote in sorted(quotes, key=lambda quote: (quote.turn_index, quote.start, -quote.end)):
        if quote.turn_index != turn or quote.start > end + 1:
            words += ["…", quote.quote]
        elif quote.end > end:
            words.append(quote.quote[max(0, end - quote.start) :].strip())
        else:
            continue
        turn, end = quote.turn_index, quote.end
    return " ".join(words[1:])


def _dismissal_view(entry: Dismissed) -> DismissalView:
    outcome = "handled" if entry.handled else "a false alarm"
    return DismissalView(entry.finding, outcome, day_name(entry.date), entry.reason)
