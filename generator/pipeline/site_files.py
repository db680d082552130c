"""Paths inside a site, and reading the files there. A site may have come from anywhere, so nothing in it is trusted."""

import os
import re
import stat
from hashlib import sha256

MARKER = ".callaudit"
CHECKSUMS = "SHA256SUMS"

# No part starts with a dot, which rules out `..`, `.git` and `.htpasswd` alike.
_OUR_PATH = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)*", re.ASCII)
# Follow no link, and wait for no pipe.
_READ_FLAGS = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


def could_be_ours(path: str) -> bool:
    return _OUR_PATH.fullmatch(path) is not None


def read_plain_file(path: str | os.PathLike[str]) -> bytes | None:
    """None for anything but an ordinary, readable file."""
    try:
        descriptor = os.open(path, _READ_FLAGS)
    except OSError:
        return None
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            return None
        data = os.read(descriptor, status.st_size)
        while len(data) < status.st_size and (more := os.read(descriptor, status.st_size - len(data))):
            data += more
        return data
    finally:
        os.close(descriptor)


def digest_on_disk(path: str | os.PathLike[str]) -> str | None:
    data = read_plain_file(path)
    return None if data is None else sha256(data).hexdigest()
