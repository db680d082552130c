"""One file that holds some calls, the definitions and limits that they cite, and the ethics statement."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from markdown_it.token import Token
from markupsafe import Markup

from auditors.findings import Status
from auditors.registry import CHECKS
from generator.pages.call_view import CallView, call_view, turns_shown
from generator.pages.documents import TableRow, document, to_html
from generator.pages.entries import published
from generator.pages.rendering import asset, load
from generator.pages.words import BADGES, MODES, Badge
from generator.record import MaskedCall
from generator.rows import row_of
from generator.settings import TranscriptMode
from generator.version import VERSION
from generator.wording import counted

_END_OF_ETHICS_STATEMENT = "what-is-masked"
_START_OF_SITE_STYLES = "/* Snapshots leave out everything from here on. */"


class Definition(NamedTuple):
    anchor: str
    title: str
    body: Markup


@dataclass(frozen=True, slots=True)
class SnapshotPage:
    manifest: str
    styles: Markup
    scope: str
    headline: str
    statuses: Sequence[tuple[Badge, int]]
    turns_shown: str
    version: str
    check_versions: str
    mode: str
    used_config: bool
    dismissals: str
    calls: Sequence[CallView]
    only_call: CallView | None
    definitions: Sequence[Definition]
    limits: Sequence[TableRow]
    ethics: Markup


def snapshot_page(records: Sequence[MaskedCall], mode: TranscriptMode, used_config: bool, manifest: str) -> bytes:
    records = _in_published_order(records)
    calls = [call_view(record, f"c{number}-") for number, record in enumerate(records, 1)]
    only_call = calls[0] if len(calls) == 1 else None
    statuses = Counter(record.status for record in records)
    results = [result for record in records for result in record.results]
    defined = {result.kind.definition for result in results}
    limited = {result.kind.limitation for result in results if result.id}
    limitations = document("limitations")
    page = SnapshotPage(
        manifest=manifest,
        styles=_styles(),
        scope=f"Audit snapshot of {counted(len(records), 'call')}",
        headline=only_call.headline if only_call else _headline(statuses),
        statuses=[(BADGES[status], statuses[status]) for status in Status if statuses[status]],
        turns_shown=turns_shown(sum(len(r.shown_turns) for r in records), sum(r.turn_count for r in records)),
        version=VERSION,
        check_versions=", ".join(f"{check.title} v{check.version}" for check in CHECKS.values()),
        mode=MODES[mode],
        used_config=used_config,
        dismissals=_dismissals(records),
        calls=calls,
        only_call=only_call,
        definitions=[definition for definition in _definitions() if definition.anchor in defined],
        limits=[row for row in limitations.rows if row.anchor in limited] if limitations else (),
        ethics=_ethics(),
    )
    return load("snapshot.html").render(page=page).encode()


def _in_published_order(records: Sequence[MaskedCall]) -> list[MaskedCall]:
    places = {entry.row.page_id: entry.position for entry in published(map(row_of, records))}
    return sorted(records, key=lambda record: places[record.page_id])


def _headline(statuses: Counter[Status]) -> str:
    to_review = statuses[Status.REVIEW]
    return f"{to_review:,} of {counted(statuses.total(), 'call')} {'needs' if to_review == 1 else 'need'} review"


def _dismissals(records: Sequence[MaskedCall]) -> str:
    dismissed = sum(result.dismissed is not None for record in records for result in record.results)
    lapsed = sum(len(record.lapsed) for record in records)
    if not dismissed and not lapsed:
        return "None"
    return f"{counted(dismissed, 'finding')} dismissed" + (f", {counted(lapsed, 'dismissal')} lapsed" if lapsed else "")


@cache
def _styles() -> Markup:
    return Markup(asset("site.css").partition(_START_OF_SITE_STYLES)[0].strip())


@cache
def _definitions() -> list[Definition]:
    signals = document("signals")
    if signals is None:
        return []
    return [Definition(entry.anchor, entry.text, _enclosed(signals.under(entry))) for entry in signals.headings]


@cache
def _ethics() -> Markup:
    ethics = document("ethics")
    if ethics is None:
        return Markup()
    end = next((entry.position for entry in ethics.headings if entry.anchor == _END_OF_ETHICS_STATEMENT), None)
    return _enclosed([_demoted(token) for token in ethics.tokens[:end]])


def _demoted(token: Token) -> Token:
    """The statement sits under a heading of the snapshot's own."""
    return token.copy(tag=f"h{int(token.tag[1]) + 1}", attrs={}) if token.type.startswith("heading") else token


def _enclosed(tokens: Sequence[Token]) -> Markup:
    """Without links, which would leave the file, or examples, which would read as other calls."""
    return to_html(tokens, link=lambda _target: None, fence=lambda _info, _text: Markup())
