"""Writes a snapshot whole or not at all, and never over another file."""

import os
from pathlib import Path
from secrets import token_hex

from generator.errors import CallauditError
from generator.snapshots import Snapshot

SNAPSHOT_SUFFIXES = (".html", ".htm")


def write_snapshot(snapshot: Snapshot, destination: str) -> Path:
    """`destination` is a folder if it is one already, ends in a slash, or is new and not named as a web page."""
    path = Path(destination)
    is_a_file = path.suffix.lower() in SNAPSHOT_SUFFIXES or path.exists()
    is_folder = path.is_dir() or destination.endswith(("/", os.sep)) or not is_a_file
    target = path / snapshot.name if is_folder else path
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _write_once(target, snapshot.data)
        if is_folder:
            _write_once(target.with_name(f"{target.name}.sha256"), snapshot.checksum_file)
    except OSError as error:
        raise CallauditError(f"{target}: cannot write the snapshot ({error.strerror}).") from None
    return target


def _write_once(path: Path, data: bytes) -> None:
    if not os.path.lexists(path):
        _create(path, data)
    if not path.is_file() or path.read_bytes() != data:
        raise CallauditError(
            f"{path} already exists with other contents, and a snapshot is never overwritten. "
            "Choose another name, or give a folder."
        )


def _create(path: Path, data: bytes) -> None:
    draft = path.with_name(f".callaudit-{token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        try:
            # Unlike a rename, a link refuses to replace a file that appeared meanwhile.
            os.link(draft, path)
        except OSError:
            # Some network shares and memory sticks have no links.
            if not os.path.lexists(path):
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
