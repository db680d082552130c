"""Builds the demo as its command does."""

import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[3]


def callaudit(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "generator", *map(str, arguments)], capture_output=True, text=True, cwd=CHECKOUT
    )
    assert done.returncode == 0, done.stderr
    return done


def build_demo(out):
    callaudit("demo", "-o", out, "--no-cache")
    return out
