"""What a worker makes of one call for a build: its staged page and download, and one small entry for the parent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from auditors.call import Call
from auditors.findings import Status
from generator.masking.records import names_of
from generator.pages import Download, call_path, render_calls
from generator.pipeline.annotations import Annotations
from generator.pipeline.cache import Entry
from generator.pipeline.site_files import digest_on_disk
from generator.pipeline.staging import Draft, SiteFile, Stager
from generator.record import MaskedCall
from generator.rows import row_of
from generator.settings import SnapshotMode
from generator.snapshots import Snapshot, make_snapshot


class CallPage(NamedTuple):
    entry: Entry
    drafts: Sequence[Draft] = ()


@dataclass(frozen=True, slots=True)
class PageMaker:
    annotations: Annotations
    snapshots: SnapshotMode
    stager: Stager | None
    """None for the calls of a baseline, which are counted but get no page."""

    def __call__(self, records: Sequence[MaskedCall], calls: Sequence[Call]) -> list[CallPage]:
        if self.stager is None:
            return [CallPage(self._entry(record, call, ())) for record, call in zip(records, calls, strict=True)]
        settings = self.annotations.settings
        snapshots = list(map(self._snapshot, records))
        downloads = [Download(_download_path(made), made.sha256) if made else None for made in snapshots]
        pages = render_calls(records, downloads, title=settings.config.title, mode=settings.transcripts)
        staged = list(map(self.stager.stage, map(_files, records, pages, snapshots)))
        return [
            CallPage(self._entry(record, call, own.files), own.drafts)
            for record, call, own in zip(records, calls, staged, strict=True)
        ]

    def _entry(self, record: MaskedCall, call: Call, files: Sequence[SiteFile]) -> Entry:
        names = tuple(map(self.annotations.keys.of, names_of(call, record.page_id)))
        return Entry(row_of(record), names, self.annotations.key(record.page_id, names), tuple(files))

    def reuse(self, entry: Entry | None) -> CallPage | None:
        """An earlier build's page, unless its annotations or its files have changed since."""
        if entry is None or entry.annotations != self.annotations.key(entry.row.page_id, entry.names):
            return None
        if self.stager and not are_intact(self.stager.site, entry.files):
            return None
        row = self.annotations.with_current_lines(entry.row, entry.names)
        return CallPage(entry if row is entry.row else entry._replace(row=row))

    def _snapshot(self, record: MaskedCall) -> Snapshot | None:
        is_wanted = self.snapshots is SnapshotMode.ALL or (
            self.snapshots is SnapshotMode.REVIEW and record.status is Status.REVIEW
        )
        return make_snapshot([record], self.annotations.settings) if is_wanted else None


def _files(record: MaskedCall, page: bytes, snapshot: Snapshot | None) -> Iterator[tuple[str, bytes]]:
    """The page comes last, so that it never links to a download that is not there yet."""
    if snapshot:
        yield _download_path(snapshot), snapshot.data
        yield f"{_download_path(snapshot)}.sha256", snapshot.checksum_file
    yield call_path(record.page_id), page


def _download_path(snapshot: Snapshot) -> str:
    return f"snapshots/{snapshot.name}"


def are_intact(site: Path, files: Sequence[SiteFile]) -> bool:
    return bool(files) and all(digest_on_disk(f"{site}/{path}") == digest for path, digest in files)
