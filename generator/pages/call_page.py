"""A call's own page. It depends on that call alone, so a new call rewrites no other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.exports import call_document, json_text
from generator.pages.call_view import CallView, call_view
from generator.pages.paths import call_path, organisation_path, template_path
from generator.pages.rendering import Frame
from generator.record import MaskedCall
from generator.settings import TranscriptMode


class Download(NamedTuple):
    """A snapshot of the call, by its path from the site's root."""

    path: str
    sha256: str


@dataclass(slots=True)
class CallPage:
    call: CallView
    template_path: str
    organisation_path: str
    report: str
    download: Download | None


def render_calls(
    records: Sequence[MaskedCall], downloads: Sequence[Download | None], *, title: str, mode: TranscriptMode
) -> list[bytes]:
    """Each step runs over all the calls, as in making their records."""
    reports = list(map(_report, records))
    pages = list(map(_page, records, reports, downloads))
    frame = Frame(title, mode)
    return [_render(frame, page) for page in pages]


def render_call(record: MaskedCall, *, title: str, mode: TranscriptMode, download: Download | None) -> bytes:
    return render_calls([record], [download], title=title, mode=mode)[0]


def _page(record: MaskedCall, report: str, download: Download | None) -> CallPage:
    organisation = organisation_path(record.organisation) if record.organisation else ""
    return CallPage(call_view(record), template_path(record.template), organisation, report, download)


def _render(frame: Frame, page: CallPage) -> bytes:
    record = page.call.record
    title = f"{page.call.headline} · {record.call_id}"
    return frame.render("call.html", call_path(record.page_id), section="Calls", title=title, page=page)[1]


def _report(record: MaskedCall) -> str:
    """Not indented, since Python is ten times slower at that. The script indents it for whoever opens it."""
    timeless = {key: dict(check.report) for key, check in record.checks.items()}
    for report in timeless.values():
        report.pop("gradedAt", None)
    return json_text(call_document(record) | {"reports": timeless})
