import io
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from generator.cli import main

EXAMPLES = Path(__file__).parent.parent / "fixtures" / "examples"


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """The current folder, with the example calls in `exports` and a cache of its own."""
    folder = shutil.copytree(EXAMPLES, tmp_path / "workspace")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    return folder


@pytest.fixture
def callaudit(workspace, monkeypatch, capsys):
    """Runs the command in this process."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["callaudit", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return Ran(stopped.value.code or 0, *capsys.readouterr())

    return run
