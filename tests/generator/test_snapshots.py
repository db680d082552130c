import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.calls import WRONG_TOTAL, json_lines, write_call

ROOT = Path(__file__).parents[2]


@pytest.fixture
def snapshot(callaudit):
    path, _ = callaudit("snapshot", "exports", "--call", "van-total", "-o", "evidence").out.splitlines()
    return Path(path)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def test_a_folder_gets_a_file_named_by_its_digest_and_a_checksum(snapshot):
    digest = hashlib.sha256(snapshot.read_bytes()).hexdigest()
    assert sorted(path.name for path in snapshot.parent.iterdir()) == [
        f"snapshot-{digest}.html",
        f"snapshot-{digest}.html.sha256",
    ]
    assert Path(f"{snapshot}.sha256").read_text() == f"{digest}  {snapshot.name}\n"


def test_the_embedded_digest_is_that_of_the_file_with_zeros_in_its_place(snapshot):
    data = snapshot.read_bytes()
    (digest,) = re.findall(rb'name="callaudit-digest" content="(\w{64})"', data)
    assert hashlib.sha256(data.replace(digest, b"0" * 64)).hexdigest().encode() == digest


def test_it_holds_nothing_of_any_other_call(snapshot, callaudit):
    alone, _ = callaudit("snapshot", "exports/van-total.json", "-o", "alone.html").out.splitlines()
    assert Path(alone).read_bytes() == snapshot.read_bytes()


def test_it_is_never_overwritten(callaudit):
    assert callaudit("snapshot", "exports", "-o", "one.html").code == 0
    first = Path("one.html").read_bytes()
    assert callaudit("snapshot", "exports", "-o", "one.html").code == 0
    assert callaudit("snapshot", "exports", "--call", "van-total", "-o", "one.html").code == 2
    assert Path("one.html").read_bytes() == first


def test_an_unknown_call_is_an_error_that_does_not_repeat_the_id(callaudit):
    ran = callaudit("snapshot", "exports", "--call", "van-total", "--call", "2025550147", "-o", "evidence")
    assert ran.code == 2
    assert "2025550147" not in ran.err
    assert not Path("evidence").exists()


def test_its_bytes_depend_on_nothing_about_the_machine(workspace):
    for number in range(150):
        write_call(f"exports/more/{number}.json", WRONG_TOTAL, call_id=f"c{number}", started_at="2026-12-01T23:30:00Z")
    machines = [("UTC", "C.UTF-8", "1", workspace, "1"), ("Asia/Tokyo", "C", "2", workspace / "exports", "2")]
    digests = set()
    for zone, locale, seed, folder, jobs in machines:
        environment = os.environ | {"TZ": zone, "LC_ALL": locale, "PYTHONHASHSEED": seed, "PYTHONPATH": str(ROOT)}
        arguments = ["snapshot", workspace / "exports", "-o", workspace.parent / seed, "--jobs", jobs]
        command = [sys.executable, "-m", "generator", *arguments]
        digests.add(subprocess.check_output(command, env=environment, cwd=folder).splitlines()[1])
    assert len(digests) == 1


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_changing_any_one_byte_fails_verify(snapshot, callaudit, data):
    changed = bytearray(snapshot.read_bytes())
    in_the_seal = st.integers(changed.index(b"callaudit-digest") - 20, changed.index(b"callaudit-manifest") + 200)
    changed[data.draw(st.integers(0, len(changed) - 1) | in_the_seal)] ^= data.draw(st.integers(1, 255))
    Path("changed.html").write_bytes(changed)
    assert callaudit("verify", "changed.html").code == 1


def test_only_a_digest_kept_elsewhere_detects_a_resealed_edit(snapshot, callaudit):
    data = snapshot.read_bytes()
    blank = re.sub(rb'(?<=callaudit-digest" content=")\w{64}', b"0" * 64, data).replace(b"$265", b"$255")
    Path("forged.html").write_bytes(blank.replace(b"0" * 64, hashlib.sha256(blank).hexdigest().encode()))
    kept = hashlib.sha256(data).hexdigest()
    assert "deliberate edit" in callaudit("verify", "forged.html").out
    assert callaudit("verify", "forged.html", "--sha256", kept).code == 1
    assert callaudit("verify", "forged.html", "--calls", "exports").code == 1
    assert callaudit("verify", snapshot, "--sha256", kept.upper()).code == 0


def test_a_changed_transcript_fails_and_other_calls_are_ignored(snapshot, callaudit):
    edit("exports/gym-question.json", "Monday", "Tuesday")
    assert callaudit("verify", snapshot, "--calls", *Path("exports").iterdir()).code == 0
    edit("exports/van-total.json", "when it's ready", "tomorrow")
    ran = callaudit("verify", snapshot, "--calls", "exports")
    assert ran.code == 1
    assert "van-total have changed" in ran.out


def test_another_version_is_not_blamed_on_the_transcript(snapshot, callaudit, monkeypatch):
    monkeypatch.setattr("generator.verification.VERSION", "99.0")
    ran = callaudit("verify", snapshot, "--calls", "exports")
    assert ran.code == 2
    assert "another version" in ran.err


@pytest.mark.parametrize("option", ["--config", "--reviews"])
def test_a_missing_config_or_reviews_file_is_not_blamed_on_the_transcript(callaudit, option):
    finding = json_lines(callaudit("audit", "exports", "--format", "jsonl"))[0]["findings"][0]["id"]
    contents = {
        "--config": 'title = "Kestrel"',
        "--reviews": f'[[dismissed]]\nfinding = "{finding}"\nreason = "Rang back."\ndate = 2026-12-20',
    }
    Path("mine.toml").write_text(contents[option])
    callaudit("snapshot", "exports", option, "mine.toml", "--transcripts", "full", "-o", "s.html")
    assert "Kestrel" not in Path("s.html").read_text()
    without = callaudit("verify", "s.html", "--calls", "exports")
    assert without.code == 2
    assert option in without.err
    assert callaudit("verify", "s.html", "--calls", "exports", option, "mine.toml").code == 0


def test_a_file_that_is_no_snapshot_gets_a_clear_error(callaudit):
    ran = callaudit("verify", "exports/van-total.json")
    assert ran.code == 2
    assert "not a callaudit snapshot" in ran.err


def test_a_site_offers_the_same_bytes_for_download(snapshot, callaudit):
    callaudit("build", "exports")
    download = Path("site/snapshots", snapshot.name)
    assert download.read_bytes() == snapshot.read_bytes()
    assert callaudit("verify", download, "--calls", "exports").code == 0


def test_verify_names_each_changed_missing_and_added_file_of_a_site(callaudit):
    callaudit("build", "exports")
    assert callaudit("verify", "site").code == 0
    edit("site/index.html", "Overview", "Summary")
    Path("site/references/ethics.html").unlink()
    Path("site/extra.html").touch()
    ran = callaudit("verify", "site")
    assert ran.code == 1
    assert ran.out.splitlines()[:3] == [
        "FAILED: changed: index.html",
        "FAILED: missing: references/ethics.html",
        "FAILED: added: extra.html",
    ]
