"""A snapshot's bytes: the page, a manifest of what it holds, and the digest that seals it.

Users keep these files for years. Whatever later formats add, both `<meta>` elements must stay as they are.
"""

import html
import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from hashlib import sha256

from auditors.registry import CHECKS
from generator.pages import render_snapshot
from generator.record import MaskedCall
from generator.settings import Settings
from generator.version import VERSION

FORMAT = 1
_BLANK_DIGEST = b"0" * 64
_DIGEST = re.compile(rb'<meta name="callaudit-digest" content="([0-9a-f]{64})">')
_MANIFEST = re.compile(rb'<meta name="callaudit-manifest" content="([^"]*)">')


@dataclass(frozen=True, slots=True)
class HeldCall:
    page_id: str
    call_id: str
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Manifest:
    format: int
    tool: str
    checks: dict[str, int]
    transcripts: str
    config: bool
    reviews: bool
    calls: list[HeldCall]


@dataclass(frozen=True, slots=True)
class Snapshot:
    data: bytes
    sha256: str

    @property
    def name(self) -> str:
        return f"snapshot-{self.sha256}.html"

    @property
    def checksum_file(self) -> bytes:
        """What `sha256sum -c` reads."""
        return f"{self.sha256}  {self.name}\n".encode()


def check_versions() -> dict[str, int]:
    return {key: check.version for key, check in CHECKS.items()}


def make_snapshot(records: Iterable[MaskedCall], settings: Settings) -> Snapshot:
    # The order of the input must not change the bytes.
    ordered = sorted(records, key=lambda record: (record.status.rank, record.page_id))
    manifest = Manifest(
        format=FORMAT,
        tool=VERSION,
        checks=check_versions(),
        transcripts=settings.transcripts.value,
        config=settings.config.from_file,
        reviews=any(record.lapsed or any(result.dismissed for result in record.results) for record in ordered),
        calls=[HeldCall(record.page_id, record.call_id, record.fingerprint) for record in ordered],
    )
    blank = render_snapshot(
        ordered, mode=settings.transcripts, used_config=manifest.config, manifest=json.dumps(asdict(manifest))
    )
    data = _with_digest(blank, sha256(blank).hexdigest().encode())
    return Snapshot(data, sha256(data).hexdigest())


def _with_digest(data: bytes, digest: bytes) -> bytes:
    match = _DIGEST.search(data)
    assert match, "the snapshot template has lost its digest element"
    return data[: match.start(1)] + digest + data[match.end(1) :]


def looks_like_snapshot(data: bytes) -> bool:
    """Either element will do, so that a file with one of them damaged is reported as changed."""
    return bool(_DIGEST.search(data) or _MANIFEST.search(data))


def is_sealed(data: bytes) -> bool:
    match = _DIGEST.search(data)
    return match is not None and sha256(_with_digest(data, _BLANK_DIGEST)).hexdigest().encode() == match[1]


def read_manifest(data: bytes) -> Manifest | None:
    """None where there is no manifest that this version can read."""
    match = _MANIFEST.search(data)
    try:
        stored = json.loads(html.unescape(match[1].decode())) if match else {}
        return Manifest(
            format=int(stored["format"]),
            tool=str(stored["tool"]),
            checks=dict(stored["checks"]),
            transcripts=str(stored["transcripts"]),
            config=bool(stored["config"]),
            reviews=bool(stored["reviews"]),
            calls=[HeldCall(*(str(call[key]) for key in HeldCall.__match_args__)) for call in stored["calls"]],
        )
    except (ValueError, KeyError, TypeError):
        return None
