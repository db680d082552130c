"""What users stored with a release must open in every later one. Never regenerate `fixtures/stored`."""

import json
import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).parent.parent / "fixtures" / "stored"


@pytest.fixture(params=sorted(STORED.glob("format-*")), ids=lambda folder: folder.name)
def stored(request, workspace):
    return shutil.copytree(request.param, workspace / "stored")


def test_a_snapshot_verifies_against_the_digest_in_its_name(stored, callaudit):
    [snapshot] = stored.glob("snapshot-*.html")
    ran = callaudit("verify", snapshot, "--sha256", snapshot.stem.removeprefix("snapshot-"))
    assert ran.code == 0, ran.out
    assert "van-total" in ran.out


def test_a_site_verifies(stored, callaudit):
    ran = callaudit("verify", stored / "site")
    assert ran.code == 0, ran.out


def test_a_site_is_rebuilt_in_place_with_its_settings_and_keeps_its_page_addresses(stored, callaudit):
    site = stored / "site"
    pages = sorted(site.glob("calls/*/*.html"))
    files = ("--config", "callaudit.toml"), ("--reviews", "reviews.toml"), ("--outcomes", "outcomes.csv")
    options = [part for flag, name in files for part in (flag, stored / name)]
    ran = callaudit("build", stored / "calls", "-o", site, *options)
    assert ran.code == 0, ran.err
    assert "warning" not in ran.err
    assert sorted(site.glob("calls/*/*.html")) == pages
    assert callaudit("verify", site).code == 0


def test_a_dismissal_still_matches_its_finding(stored, callaudit):
    ran = callaudit("audit", stored / "calls", "--reviews", stored / "reviews.toml", "--format", "jsonl")
    findings = [finding for line in ran.out.splitlines() for finding in json.loads(line)["findings"]]
    assert [finding["auditor"] for finding in findings if finding["dismissed"]] == ["arithmetic"]


def test_a_snapshot_is_made_again_or_is_said_to_be_of_another_version(stored, callaudit):
    """A snapshot quotes the manual and the checks' wording, so a change to either needs a new version number."""
    [snapshot] = stored.glob("snapshot-*.html")
    settings = ["--config", stored / "callaudit.toml", "--reviews", stored / "reviews.toml"]
    ran = callaudit("verify", snapshot, "--calls", stored / "calls", *settings)
    assert ran.code == 0 or "another version" in ran.err, "Raise the version in generator/version.py."
