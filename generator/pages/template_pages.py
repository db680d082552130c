"""A page for each goal template: its main problem, the wording that fixes it, and whether the fix worked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from auditors.checks import Check
from auditors.registry import CHECKS
from generator.pages.charts import Weekly, weekly
from generator.pages.check_pages import had_something
from generator.pages.comparisons import Change, compare, share_and_range, share_in_brackets
from generator.pages.entries import Entry, Problem, by_problem, by_template, by_version
from generator.pages.lists import CallLine, Count, Lists, Scope, StatusCount
from generator.pages.paging import Pager, paged
from generator.pages.paths import template_path
from generator.pages.rendering import Frame
from generator.pages.triage import open_first, problem_scope, rate_of, template_scope, version_scope
from generator.pages.words import BADGES, Badge, template_name, version_name
from generator.rates import Rate
from generator.wording import counted


@dataclass(frozen=True, slots=True)
class Standing:
    """One problem among some calls."""

    badge: Badge
    label: str
    rate: Rate
    calls: Count
    share: str
    range: str
    had_something: Count


class Compared(NamedTuple):
    before: Standing
    after: Standing
    change: Change
    fewer_to_check: bool
    """An agent that stops saying totals has not been fixed."""


@dataclass(frozen=True, slots=True)
class Comparison:
    title: str
    before: str
    after: str
    problems: Sequence[Compared]


class Version(NamedTuple):
    name: str
    calls: Count
    statuses: Sequence[StatusCount]


@dataclass(frozen=True, slots=True)
class TemplatePage:
    name: str
    path: str
    named: bool
    calls: Count
    latest: str
    """Empty where the calls give no version."""
    problems: Sequence[Standing]
    """Of the latest version, the main one first."""
    no_problems: str
    """What to say where there are none."""
    advice: Sequence[Check]
    comparisons: Sequence[Comparison]
    versions: Sequence[Version]
    to_open: Sequence[CallLine]
    weekly: Weekly | None


@dataclass(frozen=True, slots=True)
class TemplateIndex:
    templates: Sequence[TemplatePage]
    pager: Pager


def template_files(
    frame: Frame, lists: Lists, current: Scope, baseline: Sequence[Entry] | None
) -> Iterator[tuple[str, bytes]]:
    baselines, in_period = by_template(baseline or ()), by_template(current.entries)
    pages = []
    for template, calls in by_template(lists.everything.entries).items():
        against = _against_baseline(lists, current, template, baselines.get(template), in_period.get(template))
        page = _template_page(lists, template, calls, against)
        pages.append(page)
        yield frame.render("template.html", page.path, section="Templates", title=page.name, page=page)
    for path, shown, pager in paged(pages, "templates/index"):
        index = TemplateIndex(shown, pager)
        yield frame.render("templates.html", path, section="Templates", title=f"Templates{pager.suffix}", page=index)


def _template_page(
    lists: Lists, template: str | None, calls: Sequence[Entry], against_baseline: Comparison | None
) -> TemplatePage:
    scope = template_scope(lists.everything, template, calls)
    versions = {
        version: version_scope(lists.everything, template, version, some) for version, some in by_version(calls)
    }
    *older, newest = versions
    latest = versions[newest]
    problems = by_problem(latest.entries)
    against_previous = None
    if older:
        before, after = version_name(older[-1]), version_name(newest)
        compared = _compared(lists, versions[older[-1]], latest, before_on_site=True)
        against_previous = Comparison(f"{before} against {after}", before, after, compared)
    return TemplatePage(
        name=template_name(template),
        path=template_path(template),
        named=template is not None,
        calls=lists.view(scope, counted(len(calls), "call")),
        latest=version_name(newest) if newest or older else "",
        problems=[_standing(lists, latest, problem) for problem in problems],
        no_problems=_no_problems(latest),
        advice=[CHECKS[key] for key in dict.fromkeys(problem.check for problem in problems)],
        comparisons=[comparison for comparison in (against_previous, against_baseline) if comparison],
        versions=[
            Version(version_name(name), lists.count(some), lists.statuses(some)) for name, some in versions.items()
        ],
        to_open=open_first(latest.entries),
        weekly=weekly(lists, scope),
    )


def _no_problems(latest: Scope) -> str:
    checked = sum(entry.rated for entry in latest.entries)
    return f"None found in {counted(checked, 'checked call')}" if checked else "No call could be checked"


def _against_baseline(
    lists: Lists, current: Scope, template: str | None, earlier: Sequence[Entry] | None, now: Sequence[Entry] | None
) -> Comparison | None:
    """The latest version on each side."""
    if not earlier or not now:
        return None
    (old, old_calls), (new, new_calls) = by_version(earlier)[-1], by_version(now)[-1]
    before, after = Scope("baseline", "Baseline", old_calls), version_scope(current, template, new, new_calls)
    return Comparison(
        "Against the baseline",
        f"Baseline ({version_name(old)})" if old else "Baseline",
        f"Now ({version_name(new)})" if new else "Now",
        _compared(lists, before, after, before_on_site=False),
    )


def _compared(lists: Lists, before: Scope, after: Scope, *, before_on_site: bool) -> list[Compared]:
    compared = []
    for problem in by_problem([*before.entries, *after.entries]):
        then, now = _standing(lists if before_on_site else None, before, problem), _standing(lists, after, problem)
        coverage = compare(_coverage(before, problem), _coverage(after, problem))
        change = compare(then.rate, now.rate)
        compared.append(Compared(then, now, change, change is Change.BETTER and coverage is Change.BETTER))
    return compared


def _coverage(scope: Scope, problem: Problem) -> Rate:
    return Rate(sum(problem.check in entry.checked_for for entry in scope.entries), len(scope.entries))


def _standing(lists: Lists | None, scope: Scope, problem: Problem) -> Standing:
    """A baseline's calls have no pages, so its counts come without `lists` and without links."""
    rate = rate_of(problem, scope.entries)
    if lists:
        count = lists.share(problem_scope(scope, problem), rate.total)
        checked = had_something(lists, scope, CHECKS[problem.check])
    else:
        count, checked = (Count(f"{hits:,} of {total:,}", "") for hits, total in (rate, _coverage(scope, problem)))
    badge = BADGES[problem.status]
    return Standing(badge, problem.label, rate, count, share_in_brackets(rate), share_and_range(rate), checked)
