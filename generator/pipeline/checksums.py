"""`SHA256SUMS`: every file of a site with its digest, in the form that `sha256sum -c` reads."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.errors import CallauditError
from generator.pipeline.site_files import CHECKSUMS, MARKER, could_be_ours, digest_on_disk, read_plain_file

_LINE = re.compile(r"([0-9a-f]{64}) [ *](.+)")
# A site is often a repository of its own, and neither of these is part of what was published.
_NOT_PUBLISHED = (MARKER, ".git", CHECKSUMS)


class SiteCheck(NamedTuple):
    """Sorted paths from the site's root."""

    changed: list[str]
    missing: list[str]
    added: list[str]


def checksum_file(digests: Mapping[str, str]) -> bytes:
    return "".join(f"{digests[path]}  {path}\n" for path in sorted(digests)).encode()


def read_manifest(site: Path) -> Mapping[str, str]:
    """The SHA-256 of each file, by its path from the site's root."""
    data = read_plain_file(site / CHECKSUMS)
    if data is None:
        raise CallauditError(f"{site} is not a callaudit site: it has no {CHECKSUMS} that can be read.")
    digests = {}
    for number, line in enumerate(data.decode(errors="replace").splitlines() or [""], 1):
        match = _LINE.fullmatch(line)
        if not match or not could_be_ours(match[2]) or match[2] in digests:
            raise DamagedChecksums(f"{site / CHECKSUMS}, line {number}: this is not a line that callaudit wrote.")
        digests[match[2]] = match[1]
    return digests


class DamagedChecksums(CallauditError):
    pass


def check_site(site: Path) -> SiteCheck:
    """Compares a folder with its own `SHA256SUMS`. No link is followed."""
    if (site / MARKER).is_dir() and not os.path.lexists(site / CHECKSUMS):
        return SiteCheck([], [CHECKSUMS], [])
    try:
        expected = read_manifest(site)
    except DamagedChecksums:
        return SiteCheck([CHECKSUMS], [], [])
    present = set(_paths(site, ""))
    return SiteCheck(
        changed=sorted(path for path in present & expected.keys() if digest_on_disk(site / path) != expected[path]),
        missing=sorted(expected.keys() - present),
        added=sorted(present - expected.keys()),
    )


def _paths(site: Path, prefix: str) -> Iterator[str]:
    with os.scandir(site / prefix) as listing:
        entries = [entry for entry in listing if prefix + entry.name not in _NOT_PUBLISHED]
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from _paths(site, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name
