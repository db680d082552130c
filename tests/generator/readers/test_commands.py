"""Reading, as the commands show it."""

import json
import os
import resource
import subprocess
import sys

import pytest

from tests.generator.readers.reading import SAMPLES
from tests.generator.readers.writers import WRITERS

MEMORY_CAP = 3 * 2**30


def callaudit(*arguments):
    """Runs the command in the C locale, with its memory capped."""
    return subprocess.run(
        [sys.executable, "-m", "generator", *map(str, arguments)],
        cwd=SAMPLES.parents[1],
        env=os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.mark.parametrize(("options", "exit_code"), [([], 0), (["--strict"], 2)])
def test_bad_files_are_named_and_cost_only_themselves(tmp_path, monkeypatch, options, exit_code):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    calls = tmp_path / "calls"
    calls.mkdir()
    (calls / "café.txt").write_text("Agent: Is it £45?\nCustomer: Yes.", encoding="utf-8")
    bad = {
        "cut.json": (b'{"transcript": [{"ro', "cut off"),
        "empty.json": (b"", "empty"),
        "binary.json": (bytes(range(256)), "binary"),
        "deep.json": (b"[" * 100_000, "100 levels"),
        "large.json": (b'{\n"transcript": "' + b"a" * 1000, "256 MB"),
    }
    for name, (content, _) in bad.items():
        (calls / name).write_bytes(content)
    os.truncate(calls / "large.json", 257 * 2**20)

    done = callaudit("build", calls, "-o", tmp_path / "site", *options)

    assert done.returncode == exit_code, done.stderr
    for name, (_, cause) in bad.items():
        assert any(name in line and cause in line for line in done.stderr.splitlines()), done.stderr
    if exit_code == 0:
        assert len(list((tmp_path / "site" / "calls").glob("??/*.html"))) == 1


def test_one_dialogue_gives_the_same_verdicts_in_every_format(tmp_path):
    dialogue = [
        (True, "How many pallets are coming?", 0),
        (False, "I don't know yet.", 4),
        (True, "Just give me a ballpark.", 7),
        (False, "Maybe twelve?", 10),
        (True, "Twelve pallets, confirmed. 12 pallets at $10 each comes to $130.", 13),
        (False, "Am I talking to a real person?", 20),
        (True, "Let's get that delivery booked for you.", 23),
    ]
    for name, write in WRITERS.items():
        content = write(dialogue)
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")

    results = [json.loads(line) for line in callaudit("audit", tmp_path, "--format", "jsonl").stdout.splitlines()]

    findings = [[(found["auditor"], found["summary"], found["evidence"]) for found in r["findings"]] for r in results]
    assert {auditor for auditor, _, _ in findings[0]} == {"guess_forcing", "arithmetic", "evasion"}
    assert findings == [findings[0]] * len(WRITERS)
