"""Everything that a reader sees, as bytes. Nothing here writes a file.

Each page is worked out as plain dataclasses and handed to a template that holds no logic. The functions below import
their modules when called, so that a worker which renders call pages loads neither Markdown nor the indexes.
"""

from collections.abc import Iterator, Sequence

from generator.pages.call_page import Download, render_call, render_calls
from generator.pages.paths import call_path
from generator.pages.site import Site
from generator.record import MaskedCall
from generator.settings import TranscriptMode

__all__ = [
    "Download",
    "Site",
    "call_path",
    "render_call",
    "render_calls",
    "render_fixed",
    "render_site",
    "render_snapshot",
]


def render_site(site: Site) -> Iterator[tuple[str, bytes]]:
    """Every file that sums calls up, by its path from the site's root."""
    from generator.pages.indexes import index_files

    return index_files(site)


def render_fixed(title: str, mode: TranscriptMode) -> Iterator[tuple[str, bytes]]:
    """The assets and the reference pages, which depend on no call."""
    from generator.pages.references import fixed_files

    return fixed_files(title, mode)


def render_snapshot(records: Sequence[MaskedCall], *, mode: TranscriptMode, used_config: bool, manifest: str) -> bytes:
    """One self-contained page, with its digest left as zeros."""
    from generator.pages.snapshot import snapshot_page

    return snapshot_page(records, mode, used_config, manifest)
