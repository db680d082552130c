"""A page for each check: what it found, and how far to trust it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from auditors.checks import Check
from auditors.findings import Status
from auditors.registry import CHECKS
from generator.pages.accuracy import Measurement, measurements
from generator.pages.charts import Weekly, weekly
from generator.pages.comparisons import share_and_range
from generator.pages.documents import TableRow, document
from generator.pages.entries import Entry, by_template, grouped
from generator.pages.lists import CallLine, Count, Lists, Scope
from generator.pages.paths import check_path, template_path
from generator.pages.rendering import Frame
from generator.pages.triage import CALLS_TO_OPEN, open_first, template_scope
from generator.pages.words import BADGES, Badge, template_name
from generator.rates import Rate
from generator.rows import RowFinding
from generator.wording import counted

_MOST_TEMPLATES = 10
_MOST_PHRASES = 8


class CheckSummary(NamedTuple):
    check: Check
    path: str
    review: Count
    look: Count
    had_something: Count


class Bar(NamedTuple):
    badge: Badge
    label: str
    calls: Count
    width: str


class RankedTemplate(NamedTuple):
    name: str
    path: str
    calls: Count
    rate: str


@dataclass(frozen=True, slots=True)
class CheckPage:
    check: Check
    bars: Sequence[Bar]
    had_something: Count
    measurements: Sequence[Measurement]
    false_alarms: Count
    templates: Sequence[RankedTemplate]
    weekly: Weekly | None
    phrases: Sequence[tuple[str, Count]]
    examples: Sequence[CallLine]
    blind_spots: Sequence[TableRow]


def check_files(frame: Frame, lists: Lists) -> Iterator[tuple[str, bytes]]:
    summaries = check_summaries(lists, lists.everything)
    yield frame.render("checks.html", "checks/index.html", section="Checks", title="Checks", page=summaries)
    for check in CHECKS.values():
        page = _check_page(lists, check)
        yield frame.render("check.html", check_path(check.key), section="Checks", title=check.title, page=page)


def check_scope(within: Scope, check: Check) -> Scope:
    return within.narrowed(check.key.replace("_", "-"), check.title, within.entries, lambda f: f.check == check.key)


def had_something(lists: Lists, within: Scope, check: Check) -> Count:
    calls = [entry for entry in within.entries if check.key in entry.checked_for]
    scope = check_scope(within, check).narrowed("checked", "Had anything to check", calls)
    return lists.share(scope, len(within.entries))


def check_summaries(lists: Lists, within: Scope) -> list[CheckSummary]:
    flagged = [entry for entry in within.entries if entry.open]

    def with_status(check: Check, status: Status) -> Count:
        place = list(CHECKS).index(check.key)
        calls = [entry for entry in flagged if entry.row.checks[place].status == status]
        return lists.count(check_scope(within, check).narrowed(status, BADGES[status].label, calls))

    return [
        CheckSummary(
            check,
            check_path(check.key),
            with_status(check, Status.REVIEW),
            with_status(check, Status.LOOK),
            had_something(lists, within, check),
        )
        for check in CHECKS.values()
    ]


def _check_page(lists: Lists, check: Check) -> CheckPage:
    scope = check_scope(lists.everything, check)
    limitations = document("limitations")
    return CheckPage(
        check=check,
        bars=_bars(lists, scope, check),
        had_something=had_something(lists, lists.everything, check),
        measurements=measurements(check.key),
        false_alarms=_false_alarms(lists, scope, check),
        templates=_ranked_templates(lists, scope, check),
        weekly=weekly(lists, scope, check.key),
        phrases=_phrases(lists, scope, check),
        examples=open_first(scope.entries, scope.focus, per_pair=CALLS_TO_OPEN),
        blind_spots=[row for row in limitations.rows if row.section == check.title] if limitations else (),
    )


def _bars(lists: Lists, scope: Scope, check: Check) -> list[Bar]:
    """A dismissed finding keeps its verdict here."""
    place = list(CHECKS).index(check.key)

    def conclusion(entry: Entry) -> int | None:
        result = entry.row.checks[place]
        return None if result.status == Status.NOT_CHECKED else result.conclusion

    def bar(status: Status, name: str, label: str, calls: Sequence[Entry]) -> Bar:
        width = f"{max(len(calls) / len(scope.entries), 0.005):.1%}" if calls else "0"
        return Bar(BADGES[status], label, lists.view(scope.narrowed(name, label, calls)), width)

    groups = grouped(scope.entries, conclusion)
    bars = [
        bar(verdict.status, f"verdict-{index + 1}", verdict.label, groups.get(index, ()))
        for index, verdict in enumerate(check.verdicts)
    ]
    return [*bars, bar(Status.NOT_CHECKED, "not-checked", "Could not be checked", groups.get(None, ()))]


def _false_alarms(lists: Lists, scope: Scope, check: Check) -> Count:
    def is_false_alarm(finding: RowFinding) -> bool:
        return finding.check == check.key and finding.dismissal == "false_alarm"

    calls = [entry for entry in scope.entries if any(map(is_false_alarm, entry.row.findings))]
    alarms = scope.narrowed("false-alarm", "Dismissed as a false alarm", calls, is_false_alarm)
    return lists.count(alarms, counted(len(calls), "call"))


def _ranked_templates(lists: Lists, scope: Scope, check: Check) -> list[RankedTemplate]:
    affected = [
        (template, hits, sum(entry.rated for entry in calls))
        for template, calls in by_template(scope.entries).items()
        if (hits := [entry for entry in calls if check.key in entry.reviewed_for])
    ]
    affected.sort(key=lambda found: (-len(found[1]), found[2]))
    return [
        RankedTemplate(
            template_name(template),
            template_path(template),
            lists.share(template_scope(scope, template, hits).narrowed("needed-review", "Needed review", hits), total),
            share_and_range(Rate(len(hits), total)),
        )
        for template, hits, total in affected[:_MOST_TEMPLATES]
    ]


def _phrases(lists: Lists, scope: Scope, check: Check) -> list[tuple[str, Count]]:
    calls: dict[str, dict[Entry, None]] = defaultdict(dict)
    for entry in scope.entries:
        for finding in entry.row.findings:
            if finding.check == check.key and finding.dismissal != "false_alarm":
                for phrase in filter(None, [words.lower().strip(" .,!?") for words in finding.triggers]):
                    calls[phrase][entry] = None
    commonest = sorted(calls, key=lambda phrase: (-len(calls[phrase]), phrase))[:_MOST_PHRASES]
    return [
        (phrase, lists.count(scope.narrowed(f"phrase-{rank}", f"“{phrase}”", list(calls[phrase]))))
        for rank, phrase in enumerate(commonest, 1)
    ]
