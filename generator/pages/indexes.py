"""Every file that sums calls up."""

from collections.abc import Iterator

from generator.pages.check_pages import check_files
from generator.pages.data_files import data_files
from generator.pages.entries import published
from generator.pages.lists import Lists
from generator.pages.organisation_pages import organisation_files
from generator.pages.outcomes import Outcomes
from generator.pages.overview import current_scope, overview
from generator.pages.rendering import Frame
from generator.pages.site import Site
from generator.pages.template_pages import template_files


def index_files(site: Site) -> Iterator[tuple[str, bytes]]:
    """The overview comes last, so that whatever it links to can be in place before it."""
    frame = Frame(site.title, site.mode)
    entries = published(site.rows)
    baseline = None if site.baseline is None else published(site.baseline)
    outcomes = None if site.outcome_lines is None else Outcomes(entries, site.outcome_lines)
    lists = Lists(entries)
    current = current_scope(site, lists)
    first_page = overview(site, lists, current, baseline, outcomes)
    yield from data_files(entries)
    yield from check_files(frame, lists)
    yield from template_files(frame, lists, current, baseline)
    yield from organisation_files(frame, lists, outcomes)
    yield from lists.files(frame)
    yield frame.render("overview.html", "index.html", section="Overview", title=first_page.headline, page=first_page)
