"""What to fix first and which calls to open first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from auditors.findings import Status
from generator.pages.comparisons import Change, compare, count_and_share, share_and_range
from generator.pages.entries import Entry, Problem, by_problem, by_template, by_version, problem_of
from generator.pages.lists import CallLine, Count, Focus, Lists, Scope, call_line
from generator.pages.paths import file_stem, template_path
from generator.pages.words import template_name, version_name
from generator.rates import Rate

PROBLEMS_TO_FIX = 3
CALLS_TO_OPEN = 5
CALLS_PER_PAIR = 2


@dataclass(frozen=True, slots=True)
class Fix:
    template: str
    path: str
    problem: str
    calls: Count
    handled: int
    rate: str
    change: Change | None
    earlier: str


def template_scope(within: Scope, template: str | None, entries: Sequence[Entry]) -> Scope:
    return within.narrowed(f"template-{file_stem(template)}", template_name(template), entries)


def version_scope(within: Scope, template: str | None, version: str | None, entries: Sequence[Entry]) -> Scope:
    title = f"{template_name(template)} {version_name(version)}" if version or template else template_name(None)
    return within.narrowed(f"template-{file_stem(template)}-{file_stem(version)}", title, entries)


def problem_scope(within: Scope, problem: Problem) -> Scope:
    entries = [entry for entry in within.entries if problem in entry.problems]
    return within.narrowed(problem.name, problem.label, entries, lambda finding: problem_of(finding) == problem)


def rate_of(problem: Problem | None, entries: Sequence[Entry]) -> Rate:
    """Among the calls that were checked. No problem means any that needs review."""
    hits = sum(problem in entry.problems if problem else entry.needed_review() for entry in entries)
    return Rate(hits, sum(entry.rated for entry in entries))


def fix_first(lists: Lists, current: Scope, baseline: Sequence[Entry] | None) -> list[Fix]:
    """Only a template's latest version counts: the faults of an older one may be fixed already."""
    pairs = []
    for template, calls in by_template(current.entries).items():
        version, latest = by_version(calls)[-1]
        scope = version_scope(current, template, version, latest)
        for problem, affected in by_problem(latest).items():
            waiting = sum(problem in map(problem_of, entry.open) for entry in affected)
            if waiting and problem.status == Status.REVIEW:
                pairs.append((waiting, problem, template, version, scope))
    pairs.sort(key=lambda pair: (-pair[0], pair[1]))

    fixes = []
    for waiting, problem, template, version, scope in pairs[:PROBLEMS_TO_FIX]:
        rate = rate_of(problem, scope.entries)
        earlier = _earlier_calls(lists.everything.entries, baseline, template, version)
        before = rate_of(problem, earlier) if earlier else None
        fixes.append(
            Fix(
                template=template_name(template, version),
                path=template_path(template),
                problem=problem.label,
                calls=lists.share(problem_scope(scope, problem), rate.total),
                handled=rate.hits - waiting,
                rate=share_and_range(rate),
                change=compare(before, rate) if before else None,
                earlier=count_and_share(before) if before else "",
            )
        )
    return fixes


def _earlier_calls(
    everything: Sequence[Entry], baseline: Sequence[Entry] | None, template: str | None, version: str | None
) -> Sequence[Entry]:
    """The template's latest version in the baseline, or without a baseline, the version before this one."""
    source = everything if baseline is None else baseline
    versions = by_version(entry for entry in source if entry.row.template == template)
    if baseline is None:
        versions = list(takewhile(lambda other: other[0] != version, versions))
    return versions[-1][1] if versions else ()


def open_first(entries: Sequence[Entry], focus: Focus | None = None, per_pair: int = CALLS_PER_PAIR) -> list[CallLine]:
    """Few calls come from one template and problem, so that one bad template cannot fill the list."""
    taken: Counter[tuple[str | None, Problem]] = Counter()
    lines: list[CallLine] = []
    for entry in entries:
        if not entry.open or len(lines) == CALLS_TO_OPEN:
            break
        if finding := next(filter(focus, entry.open), None):
            pair = entry.row.template, problem_of(finding)
            taken[pair] += 1
            if taken[pair] <= per_pair:
                lines.append(call_line(entry, focus))
    return lines
