"""Runs callaudit and the benchmark's tools as a user would, and measures them."""

import os
import subprocess
import sys
import time
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CORPUS = ROOT / "fixtures" / "labelled"
CALLAUDIT = (sys.executable, "-m", "generator")


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Seconds, user and system, of the command and its workers."""
    mebibytes: float
    """The peak resident size of the largest single process."""


def start(command, cache, **options):
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled already.
    return subprocess.Popen(list(map(str, command)), cwd=ROOT, env=environment, stdout=subprocess.DEVNULL, **options)


def measure(command, cache):
    began = time.perf_counter()
    process = start(command, cache)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def make_calls(count, folder, corpus):
    subprocess.run([sys.executable, HERE / "make_calls.py", str(count), folder, "--corpus", corpus], check=True)


def digests(site):
    """Every file of a site, its marker's included."""
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): sha256(path.read_bytes()).hexdigest() for path in files}
