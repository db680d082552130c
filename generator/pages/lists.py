"""The calls tables. Whoever shows a count asks here for its link, so that each count leads to exactly its calls."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from markupsafe import Markup

from auditors.findings import Status
from auditors.registry import CHECKS
from generator.pages.entries import Entry, grouped
from generator.pages.paging import Pager, paged
from generator.pages.paths import call_path
from generator.pages.rendering import Frame, macro
from generator.pages.words import BADGES, Badge, day_name, template_name
from generator.rows import Row, RowFinding
from generator.wording import counted

Focus: TypeAlias = Callable[[RowFinding], bool]
"""Picks the finding that a list is about, where a call has several."""


class Count(NamedTuple):
    text: str
    path: str
    """Empty where there are no calls to show."""


class StatusCount(NamedTuple):
    badge: Badge
    calls: Count


@dataclass(slots=True)
class CallLine:
    badge: Badge
    path: str
    call_id: str
    happened: str
    template: str
    organisation: str
    day: str


@dataclass(frozen=True, slots=True)
class Scope:
    """Some calls, in the published order, with a name for their file and a title for their page."""

    name: str
    title: str
    entries: Sequence[Entry]
    focus: Focus | None = None

    def narrowed(self, name: str, title: str, entries: Sequence[Entry], focus: Focus | None = None) -> "Scope":
        if self.name == ALL:
            return Scope(name, title, entries, focus)
        return Scope(f"{self.name}-{name}", f"{self.title} · {title}", entries, focus or self.focus)


ALL = "all"


@dataclass(frozen=True, slots=True)
class ListPage:
    title: str
    size: str
    everything: Count
    statuses: Sequence[StatusCount]
    path: str
    rows: Markup
    pager: Pager
    is_everything: bool
    members_file: str


class Lists:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.everything = Scope(ALL, "All calls", entries)
        self._wanted = {ALL: self.everything}
        self._other_rows: dict[tuple[Entry, RowFinding | None], str] = {}
        self._render_row = macro("parts.html", "call_row")

    def view(self, scope: Scope, text: str | None = None) -> Count:
        """A count that leads to a table of its calls."""
        text = text or f"{len(scope.entries):,}"
        if not scope.entries:
            return Count(text, "")
        self._wanted.setdefault(scope.name, scope)
        return Count(text, f"lists/{scope.name}.html")

    def count(self, scope: Scope, text: str | None = None) -> Count:
        """The same, but a single call needs no table."""
        if len(scope.entries) == 1:
            return Count(text or "1", call_path(scope.entries[0].row.page_id))
        return self.view(scope, text)

    def share(self, scope: Scope, total: int) -> Count:
        return self.count(scope, f"{len(scope.entries):,} of {total:,}")

    def statuses(self, scope: Scope) -> list[StatusCount]:
        groups = grouped(scope.entries, lambda entry: entry.row.status)
        link = self.view if scope.name == ALL else self.count
        return [
            StatusCount(badge, link(scope.narrowed(status.replace("_", "-"), badge.label, groups.get(status, ()))))
            for status, badge in BADGES.items()
        ]

    def files(self, frame: Frame) -> Iterator[tuple[str, bytes]]:
        """Call this last, when every count has been asked for."""
        everything, statuses = self.view(self.everything), self.statuses(self.everything)
        for scope in self._wanted.values():
            pages = list(paged(scope.entries, f"lists/{scope.name}"))
            # The script reads a short list's calls from its page, and a long one's from this file.
            members_file = f"lists/{scope.name}.js" if len(pages) > 1 and scope.name != ALL else ""
            if members_file:
                positions = json.dumps([entry.position for entry in scope.entries], separators=(",", ":"))
                yield members_file, f"window.callauditMembers = {positions};\n".encode()
            for path, entries, pager in pages:
                page = ListPage(
                    title=scope.title,
                    size=counted(len(scope.entries), "call"),
                    everything=everything,
                    statuses=statuses,
                    path=f"lists/{scope.name}.html",
                    rows=self._rows(entries, scope.focus),
                    pager=pager,
                    is_everything=scope.name == ALL,
                    members_file=members_file,
                )
                yield frame.render("list.html", path, section="Calls", title=scope.title + pager.suffix, page=page)

    def _rows(self, entries: Sequence[Entry], focus: Focus | None) -> Markup:
        rows = [
            self._row_about(entry, focus) if focus and len(entry.row.findings) > 1 else self._usual_rows[entry.position]
            for entry in entries
        ]
        return Markup("\n".join(rows))

    @cached_property
    def _usual_rows(self) -> list[str]:
        """Each row is rendered once, however many tables hold it."""
        return [self._render_row(call_line(entry), "../") for entry in self.everything.entries]

    def _row_about(self, entry: Entry, focus: Focus) -> str:
        finding = _lead_finding(entry.row, focus)
        if finding is entry.row.findings[0]:
            return self._usual_rows[entry.position]
        if (entry, finding) not in self._other_rows:
            self._other_rows[entry, finding] = self._render_row(call_line(entry, focus), "../")
        return self._other_rows[entry, finding]


def _lead_finding(row: Row, focus: Focus | None) -> RowFinding | None:
    if not row.findings:
        return None
    return next(filter(focus, row.findings), row.findings[0]) if focus else row.findings[0]


def call_line(entry: Entry, focus: Focus | None = None) -> CallLine:
    row = entry.row
    return CallLine(
        BADGES[row.status],
        call_path(row.page_id),
        row.call_id,
        what_happened(entry, focus),
        template_name(row.template, row.template_version),
        row.organisation or "",
        day_name(entry.day) if entry.day else "",
    )


def what_happened(entry: Entry, focus: Focus | None = None) -> str:
    row = entry.row
    finding = _lead_finding(row, focus)
    if finding and not finding.dismissal:
        others = len(entry.open) - 1
        return f"{finding.summary} (and {others:,} more)" if others else finding.summary
    if row.unchecked and not entry.open:
        return f"Not checked: {row.unchecked}"
    if finding:
        return f"Dismissed as {'handled' if finding.dismissal == 'handled' else 'a false alarm'}: {finding.summary}"
    clean = [CHECKS[check.check].verdicts[check.conclusion].label for check in row.checks if check.status == Status.OK]
    return " · ".join(clean) or "Nothing came up that these checks look at"
