"""A call's own page. It depends on that call alone, so a new call rewrites no other."""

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


def render_call(record: MaskedCall, *, title: str, mode: TranscriptMode, download: Download | None) -> bytes:
    call = call_view(record)
    page = CallPage(
        call=call,
        template_path=template_path(record.template),
        organisation_path=organisation_path(record.organisation) if record.organisation else "",
        report=_report(record),
        download=download,
    )
    _, data = Frame(title, mode).render(
        "call.html", call_path(record.page_id), section="Calls", title=f"{call.headline} · {record.call_id}", page=page
    )
    return data


def _report(record: MaskedCall) -> str:
    """Not indented, since Python is ten times slower at that. The script indents it for whoever opens it."""
    timeless = {key: dict(check.report) for key, check in record.checks.items()}
    for report in timeless.values():
        report.pop("gradedAt", None)
    return json_text(call_document(record) | {"reports": timeless})
