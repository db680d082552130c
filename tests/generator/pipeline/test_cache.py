import errno
import os
import stat
from hashlib import md5, sha1, sha256

import pytest

from generator.pipeline import cache
from tests.generator.pipeline.project import WRONG_TOTAL, call


def cache_file(project):
    [path] = project.cache.glob("callaudit/site-*")
    return path


def test_it_holds_no_raw_text_path_id_or_plain_hash_of_one(empty):
    phone = "+12025550147"
    path = empty.write("dana-reyes.json", call(phone, f"My name is Dana Reyes, on 202 555 0147. {WRONG_TOTAL}"))
    (empty.calls / "broken-for-okafor.json").write_text("{")
    empty.build()
    held = empty.cached_text()
    assert empty.result.rows[0].page_id in held
    raw = [phone[1:], "555 0147", "Reyes", "reyes", "okafor", str(empty.folder)]
    hashed = [phone.encode(), path.read_bytes(), path.name.encode(), bytes(path), bytes(empty.site)]
    raw += [digest(data).hexdigest()[:16] for data in hashed for digest in (sha256, sha1, md5)]
    assert [secret for secret in raw if secret in held] == []


def test_its_keys_depend_on_the_secret(project):
    def unit_keys():
        return cache.Cache.open(project.site, None).keys.of("call_ant"), cache_file(project).name

    before = unit_keys()
    (project.cache / "callaudit" / "secret").write_bytes(b"cut short")
    assert project.build().audited == 3
    assert set(unit_keys()).isdisjoint(before)


def test_only_its_owner_can_read_it(project):
    folder = project.cache / "callaudit"
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[:-40], lambda data: data.replace(b'"review"', b'"ok"'), lambda data: b"\xff"],
    ids=["empty", "cut short", "edited", "binary"],
)
def test_a_bad_one_means_a_full_build(project, spoil):
    path = cache_file(project)
    path.write_bytes(spoil(path.read_bytes()))
    assert project.build().audited == 3
    assert project.written == set()
    assert project.build().audited == 0


def test_without_it_nothing_is_written_there(empty):
    empty.write("ant.json", call("call_ant"))
    assert [empty.build(cache=False).audited for _ in range(2)] == [1, 1]
    assert empty.written == set()
    assert not empty.cache.exists()


def test_an_unwritable_one_is_a_warning(empty):
    empty.cache.write_text("a file, where the folder should be")
    empty.write("ant.json", call("call_ant"))
    assert empty.build().index.is_file()
    [warning] = empty.heard.warnings
    assert "cannot be written" in warning


def test_one_that_cannot_be_updated_does_not_keep_deleted_calls(project, monkeypatch):
    def full(path, flags):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(cache, "_private", full)
    (project.calls / "bee.json").unlink()
    project.build()
    assert "No space left" in project.heard.warnings[0]
    assert project.cached_text() == ""


def test_problems_are_reported_again_from_it(project):
    (project.calls / "notes.txt").write_text("Buy milk.")
    (project.calls / "greeting.wav").write_bytes(b"RIFF")
    with project.write("log.jsonl", call("call_dog"), call("call_elk")).open("a") as file:
        file.write("{broken\n")
    project.build()
    first = project.heard.errors
    assert [error.partition(": ")[0] for error in first] == [f"{project.calls / 'log.jsonl'}, line 3"]
    result = project.build()
    assert project.heard.steps == []
    assert (project.heard.errors, result.unreadable, result.skipped) == (first, 1, 2)


def test_each_site_has_its_own_until_it_goes_unused_for_a_month(project):
    first = cache_file(project)
    project.site = project.folder / "other"
    assert project.build().audited == 3
    assert first.exists()
    os.utime(first, (0, 0))
    assert project.build().audited == 0
    assert not first.exists()
