"""A page for each organisation called. It shows what calls established, in no league table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.pages.entries import grouped
from generator.pages.lists import Count, Lists, Scope
from generator.pages.outcomes import Calibration, Outcomes
from generator.pages.paging import Pager, paged
from generator.pages.paths import file_stem, organisation_path
from generator.pages.rendering import Frame
from generator.pages.words import GRADES
from generator.wording import counted


class Basis(NamedTuple):
    label: str
    values: str
    width: str
    calls: Count


@dataclass(frozen=True, slots=True)
class OrganisationPage:
    name: str
    path: str
    calls: Count
    bases: Sequence[Basis]
    """Empty where no call recorded a value."""
    calibration: Calibration | None
    warning: str


@dataclass(frozen=True, slots=True)
class OrganisationIndex:
    organisations: Sequence[tuple[str, str, Count]]
    pager: Pager


def organisation_files(frame: Frame, lists: Lists, outcomes: Outcomes | None) -> Iterator[tuple[str, bytes]]:
    groups = grouped(lists.everything.entries, lambda entry: entry.row.organisation)
    listed = []
    for name in sorted(filter(None, groups), key=lambda name: (name.casefold(), name)):
        scope = lists.everything.narrowed(f"organisation-{file_stem(name)}", name, groups[name])
        page = OrganisationPage(
            name=name,
            path=organisation_path(name),
            calls=lists.count(scope, counted(len(scope.entries), "call")),
            bases=_bases(lists, scope),
            calibration=outcomes.calibration(lists, scope) if outcomes else None,
            warning=outcomes.lookup_warning(scope.entries) if outcomes else "",
        )
        listed.append((name, page.path, page.calls))
        yield frame.render("organisation.html", page.path, section="", title=name, page=page)
    for path, shown, pager in paged(listed, "organisations/index"):
        index = OrganisationIndex(shown, pager)
        yield frame.render("organisations.html", path, section="", title=f"Organisations{pager.suffix}", page=index)


def _bases(lists: Lists, scope: Scope) -> list[Basis]:
    total = sum(len(entry.row.grades) for entry in scope.entries)
    bases = []
    for grade, label in GRADES.items() if total else ():
        calls = [entry for entry in scope.entries if grade in entry.row.grades]
        values = sum(entry.row.grades.count(grade) for entry in calls)
        count = lists.count(scope.narrowed(grade, label, calls))
        bases.append(Basis(label, f"{values:,} of {total:,}", f"{values / total:.1%}", count))
    return bases
