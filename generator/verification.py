"""Checks a snapshot or a site against its digests, and says exactly what each check proves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from generator.errors import CallauditError
from generator.pipeline import Observer, audit_calls, check_site
from generator.settings import Config, Settings, TranscriptMode
from generator.snapshots import Manifest, check_versions, is_sealed, looks_like_snapshot, make_snapshot, read_manifest
from generator.version import VERSION
from generator.wording import counted

_SHA256 = re.compile(r"[0-9a-f]{64}")
_SELF_CHECK_ONLY = (
    "This shows no accidental change. Only a SHA-256 kept elsewhere, given with --sha256, detects a deliberate edit."
)


@dataclass(slots=True)
class Verification:
    holds: bool = True
    lines: list[str] = field(default_factory=list)

    def check(self, holds: bool, if_so: str, if_not: str) -> bool:
        if holds:
            self.lines.append(f"OK: {if_so}")
        else:
            self.fail(if_not)
        return holds

    def fail(self, problem: str) -> None:
        self.holds = False
        self.lines.append(f"FAILED: {problem}")

    def check_given_digest(self, data: bytes, expected: str | None, subject: str) -> None:
        if expected is None:
            self.lines += [_SELF_CHECK_ONLY] if self.holds else []
            return
        if not _SHA256.fullmatch(expected := expected.strip().lower()):
            raise CallauditError("--sha256 takes the 64 hexadecimal characters of a SHA-256.")
        self.check(
            sha256(data).hexdigest() == expected,
            f"{subject} has the SHA-256 that you gave.",
            f"{subject} does not have the SHA-256 that you gave.",
        )


def verify_site(folder: Path, expected_sha256: str | None) -> Verification:
    found = check_site(folder)
    result = Verification()
    for state, paths in (("changed", found.changed), ("missing", found.missing), ("added", found.added)):
        for path in paths:
            result.fail(f"{state}: {path}")
    if result.holds:
        result.lines.append("OK: every file matches SHA256SUMS, and none was added.")
    sums = folder / "SHA256SUMS"
    if sums.is_file():
        data = sums.read_bytes()
        result.check_given_digest(data, expected_sha256, "SHA256SUMS")
        result.lines.append(f"SHA-256 of SHA256SUMS: {sha256(data).hexdigest()}")
    return result


class SnapshotFile:
    """A file that claims to be a snapshot."""

    def __init__(self, path: Path) -> None:
        self.data = path.read_bytes()
        if not looks_like_snapshot(self.data):
            raise CallauditError(f"{path} is not a callaudit snapshot: it has no embedded digest.")
        self.manifest = read_manifest(self.data) if is_sealed(self.data) else None

    def verify(self, expected_sha256: str | None) -> Verification:
        result = Verification()
        result.check(
            self.manifest is not None,
            "the file matches the digest that it embeds.",
            "the file does not match the digest that it embeds, so it has changed since it was made.",
        )
        if self.manifest is None and is_sealed(self.data.replace(b"\r\n", b"\n")):
            result.lines.append("Only its line endings differ. Git and mail programs can do that: send it as binary.")
        result.check_given_digest(self.data, expected_sha256, "the file")
        result.lines.append(f"SHA-256: {sha256(self.data).hexdigest()}")
        if manifest := self.manifest:
            made = f"callaudit {manifest.tool}, format {manifest.format}, {manifest.transcripts} transcripts"
            result.lines.append(f"It holds {counted(len(manifest.calls), 'call')} ({made}):")
            result.lines += [f"  {call.page_id}  {call.call_id}" for call in manifest.calls]
        return result

    def compare(self, calls: Sequence[Path], settings: Settings, observer: Observer) -> Verification:
        """Audit `calls` again, and see whether they give these very bytes."""
        manifest = self.manifest
        assert manifest, "only a sealed snapshot can be compared"
        settings = _settings_it_was_made_with(manifest, settings)
        held = {call.page_id for call in manifest.calls}
        audited = (item.record for item in audit_calls(calls, settings, observer))
        records = {record.page_id: record for record in audited if record.page_id in held}
        result = Verification()
        masking = ", or the config masks it differently" if manifest.config else ""
        for call in manifest.calls:
            if call.page_id not in records:
                result.fail(f"{call.call_id} is not among those calls, or has changed{masking}.")
            elif records[call.page_id].fingerprint != call.fingerprint:
                result.fail(f"the transcript, fields or start time of {call.call_id} have changed{masking}.")
        if result.holds:
            result.check(
                make_snapshot(records.values(), settings).data == self.data,
                "those transcripts give this very snapshot. Masked details cannot be compared.",
                "the words of every call match, but the snapshot differs: "
                "turn times, file or folder names, metadata, the config or the reviews are not those it was made with.",
            )
        return result


def _settings_it_was_made_with(manifest: Manifest, given: Settings) -> Settings:
    cannot = "The transcripts were not compared: this snapshot was made with"
    if manifest.tool != VERSION or manifest.checks != check_versions():
        raise CallauditError(
            f"{cannot} another version (callaudit {manifest.tool}; this is {VERSION}). Install that one to compare."
        )
    if manifest.config and not given.config.from_file:
        raise CallauditError(f"{cannot} a config file. Give the same one with --config.")
    if manifest.reviews and not given.dismissals:
        raise CallauditError(f"{cannot} a reviews file. Give the same one with --reviews.")
    return replace(
        given,
        transcripts=TranscriptMode(manifest.transcripts),
        config=given.config if manifest.config else Config(),
        dismissals=given.dismissals if manifest.reviews else {},
    )
