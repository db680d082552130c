"""The first page: what do I fix, which call shows it, can I believe it?"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from auditors.findings import Status
from generator.gate import EXCEEDED, MET, UNDECIDED
from generator.pages.charts import Weekly, weekly
from generator.pages.check_pages import CheckSummary, check_summaries
from generator.pages.comparisons import Change, compare, count_and_share, share_in_brackets
from generator.pages.entries import Entry, grouped
from generator.pages.lists import CallLine, Count, Lists, Scope, StatusCount
from generator.pages.outcomes import Calibration, Outcomes
from generator.pages.paths import organisation_path
from generator.pages.site import Site
from generator.pages.triage import Fix, fix_first, open_first, rate_of
from generator.pages.words import Badge, day_range, files_and_lines
from generator.wording import counted

_MOST_CAUSES = 10
_GATE_RESULTS = {
    MET: Badge("ok", "✓", "Release gate: open."),
    EXCEEDED: Badge("review", "▲", "Release gate: shut."),
    UNDECIDED: Badge("not_checked", "?", "Release gate: shut."),
}


class Labelled(NamedTuple):
    label: str
    calls: Count


class LookupWarning(NamedTuple):
    organisation: str
    path: str
    text: str


@dataclass(frozen=True, slots=True)
class SinceBaseline:
    calls: Count
    share: str
    earlier: str
    change: Change


@dataclass(frozen=True, slots=True)
class Overview:
    headline: str
    dates: str
    outside_period: Count | None
    had_something: Count | None
    """Shown where nothing is flagged, since that can just mean that nothing came up."""
    statuses: Sequence[StatusCount]
    gate: Sequence[str]
    gate_result: Badge | None
    fixes: Sequence[Fix]
    compared_with: str
    only_older_versions: bool
    to_open: Sequence[CallLine]
    no_template: Count | None
    since_baseline: SinceBaseline | None
    checks: Sequence[CheckSummary]
    weekly: Weekly | None
    organisations: str
    warnings: Sequence[LookupWarning]
    calibration: Calibration | None
    unmatched_outcomes: Sequence[str]
    unchecked: Sequence[Labelled]
    unreadable: str
    causes: Sequence[tuple[str, str]]
    skipped: str
    dismissals: Sequence[Labelled]
    absent_dismissals: str


def current_scope(site: Site, lists: Lists) -> Scope:
    """The calls of the chosen period."""
    everything = lists.everything
    selected = site.period.select(site.rows)
    if len(selected) == len(site.rows):
        return everything
    chosen = {row.page_id for row in selected}
    entries = [entry for entry in everything.entries if entry.row.page_id in chosen]
    return everything.narrowed("period", _dates(entries) or "The chosen period", entries)


def overview(
    site: Site, lists: Lists, scope: Scope, baseline: Sequence[Entry] | None, outcomes: Outcomes | None
) -> Overview:
    statuses = Counter(entry.row.status for entry in scope.entries)
    flagged = statuses[Status.REVIEW] + statuses[Status.LOOK]
    fixes = fix_first(lists, scope, baseline)
    untemplated = [entry for entry in scope.entries if not entry.row.template]
    organisations = grouped(lists.everything.entries, lambda entry: entry.row.organisation)
    named = {name: entries for name, entries in organisations.items() if name}
    return Overview(
        headline=_headline(scope.entries, statuses),
        dates=_dates(scope.entries),
        outside_period=_outside(lists, scope),
        had_something=None if flagged or not scope.entries else _had_something(lists, scope),
        statuses=lists.statuses(scope),
        gate=site.gate.sentences if site.gate else (),
        gate_result=_GATE_RESULTS[site.gate.exit_code] if site.gate else None,
        fixes=fixes,
        compared_with="last version" if baseline is None else "baseline",
        only_older_versions=bool(statuses[Status.REVIEW]) and not fixes,
        to_open=open_first(scope.entries),
        no_template=_if_any(lists, scope.narrowed("no-template", "No template given", untemplated)),
        since_baseline=None if baseline is None else _since_baseline(lists, scope, baseline),
        checks=check_summaries(lists, scope),
        weekly=weekly(lists, scope),
        organisations=counted(len(named), "organisation") if named else "",
        warnings=[
            LookupWarning(name, organisation_path(name), text)
            for name in sorted(named)
            if outcomes and (text := outcomes.lookup_warning(named[name]))
        ],
        calibration=outcomes.calibration(lists, scope) if outcomes else None,
        unmatched_outcomes=outcomes.unmatched if outcomes else (),
        unchecked=_unchecked(lists, scope),
        unreadable=files_and_lines(len(site.unreadable), len(site.unreadable_lines)),
        causes=_causes(site.unreadable, "file") + _causes(site.unreadable_lines, "line"),
        skipped=counted(site.skipped, "file") if site.skipped else "",
        dismissals=_dismissals(lists, scope),
        absent_dismissals=counted(site.absent_dismissals, "dismissal") if site.absent_dismissals else "",
    )


def _headline(entries: Sequence[Entry], statuses: Counter[str]) -> str:
    calls = counted(len(entries), "call")
    if to_review := statuses[Status.REVIEW]:
        return f"{to_review:,} of {calls} {'needs' if to_review == 1 else 'need'} review"
    if to_look_at := statuses[Status.LOOK]:
        return f"{to_look_at:,} of {calls} {'is' if to_look_at == 1 else 'are'} worth a look"
    if not entries:
        return "No calls in this period"
    if unchecked := statuses[Status.NOT_CHECKED]:
        if unchecked == len(entries):
            return f"{calls} could not be checked"
        calls = f"{counted(len(entries) - unchecked, 'call')}; {unchecked:,} more could not be checked"
    return f"No {'open ' if any(entry.row.findings for entry in entries) else ''}findings in {calls}"


def _dates(entries: Sequence[Entry]) -> str:
    days = [entry.day for entry in entries if entry.day]
    return day_range(min(days), max(days)) if days else ""


def _if_any(lists: Lists, scope: Scope) -> Count | None:
    return lists.count(scope, counted(len(scope.entries), "call")) if scope.entries else None


def _outside(lists: Lists, scope: Scope) -> Count | None:
    inside = set(scope.entries)
    others = [entry for entry in lists.everything.entries if entry not in inside]
    return _if_any(lists, lists.everything.narrowed("outside-period", "Outside the overview's period", others))


def _had_something(lists: Lists, scope: Scope) -> Count:
    checked = [entry for entry in scope.entries if entry.row.status == Status.OK]
    return lists.share(scope.narrowed("had-something", "Had anything to check", checked), len(scope.entries))


def _since_baseline(lists: Lists, scope: Scope, baseline: Sequence[Entry]) -> SinceBaseline:
    before, after = rate_of(None, baseline), rate_of(None, scope.entries)
    hits = scope.narrowed("needed-review", "Needed review", [entry for entry in scope.entries if entry.needed_review()])
    count = lists.share(hits, after.total)
    return SinceBaseline(count, share_in_brackets(after), count_and_share(before), compare(before, after))


def _unchecked(lists: Lists, scope: Scope) -> list[Labelled]:
    reasons = grouped(scope.entries, lambda entry: entry.row.unchecked)
    groups = {
        reason.capitalize(): scope.narrowed(reason.replace(" ", "-"), f"Not checked: {reason}", reasons[reason])
        for reason in sorted(filter(None, reasons))
    }
    return _labelled(lists, groups)


def _labelled(lists: Lists, groups: Mapping[str, Scope]) -> list[Labelled]:
    return [Labelled(label, calls) for label, group in groups.items() if (calls := _if_any(lists, group))]


def _causes(causes: Sequence[str], noun: str) -> list[tuple[str, str]]:
    ranked = Counter(sorted(causes)).most_common()
    shown, others = ranked[:_MOST_CAUSES], sum(files for _, files in ranked[_MOST_CAUSES:])
    return [(cause, counted(files, noun)) for cause, files in [*shown, ("other causes", others)] if files]


def _dismissals(lists: Lists, scope: Scope) -> list[Labelled]:
    def dismissed_as(outcome: str, title: str) -> Scope:
        calls = [entry for entry in scope.entries if any(found.dismissal == outcome for found in entry.row.findings)]
        return scope.narrowed(outcome.replace("_", "-"), title, calls, lambda found: found.dismissal == outcome)

    lapsed = [entry for entry in scope.entries if entry.row.lapsed]
    groups = {
        "Dismissed as a false alarm": dismissed_as("false_alarm", "Dismissed as a false alarm"),
        "Dismissed as handled": dismissed_as("handled", "Dismissed as handled"),
        "Lapsed, because the evidence changed": scope.narrowed("lapsed", "A dismissal has lapsed", lapsed),
    }
    return _labelled(lists, groups)
