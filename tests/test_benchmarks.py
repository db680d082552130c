"""The benchmarks run only by hand, so a rename could break one unnoticed."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["browser", "build", "kills", "models"])
def test_each_benchmark_starts(name):
    command = [sys.executable, "-m", f"tests.benchmarks.{name}", "--help"]
    run = subprocess.run(command, cwd=Path(__file__).parent.parent, capture_output=True, text=True, check=False)
    assert run.stdout.startswith("usage:"), run.stderr
