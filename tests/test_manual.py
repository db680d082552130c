"""Runs the examples in the manual, in a folder that holds the example calls."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import auditors
import generator

ROOT = Path(__file__).parent.parent
PAGES = sorted((ROOT / "references").glob("*.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, language)], ids=lambda p: p.stem)


@pages_with("console")
def test_commands_print_what_the_page_shows(page, workspace):
    """`...` stands for any text, and spacing is free."""
    define = f'callaudit() {{ "{sys.executable}" -m generator "$@"; }}'
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            environment = os.environ | {"PYTHONPATH": str(ROOT)}
            ran = subprocess.run(["sh", "-c", f"{define}\n{command}"], capture_output=True, text=True, env=environment)
            assert ran.returncode == (1 if "# exits 1" in command else 0), ran.stderr
            pattern = ".*".join(re.escape(part) for part in ["".join(part.split()) for part in shown.split("...")])
            assert re.fullmatch(pattern, "".join(ran.stdout.split())), f"{command}\n{ran.stdout}"


@pages_with("python")
def test_python_examples_run(page, workspace):
    for block in blocks(page, "python"):
        exec(block, {})


@pytest.mark.parametrize("package", [auditors, generator])
def test_every_public_name_exists_and_is_documented(package):
    manual = (ROOT / "references" / "library.md").read_text()
    for name in package.__all__:
        assert getattr(package, name)
        assert name in manual
