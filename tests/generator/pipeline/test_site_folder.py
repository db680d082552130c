import errno
import os
import shutil
import stat
import subprocess

import pytest

from generator.errors import CallauditError
from generator.pipeline import BuildOptions, Observer, build, check_site, read_manifest, staging
from generator.pipeline.site_folder import claim
from generator.settings import Config, Settings
from tests.generator.pipeline.project import WRONG_TOTAL, call

RETITLED = Settings(config=Config(title="Harbor calls"))


def test_the_marker_holds_the_format_the_lock_and_the_list_and_nothing_else(project):
    marker = {path.name: path.read_text() for path in (project.site / ".callaudit").iterdir()}
    listed = "".join(f"{path}\n" for path in sorted([*read_manifest(project.site), "SHA256SUMS"]))
    assert marker == {"format": "1\n", "lock": "", "files": listed}


def test_a_copy_made_of_files_alone_is_ours_and_up_to_date(project):
    files, clone = project.files(), project.folder / "clone"
    for path in files:
        (clone / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(project.site / path, clone / path)
    project.site = clone
    project.build()
    assert project.written == set()
    assert project.files() == files


def test_a_foreign_folder_is_refused_and_an_empty_one_is_taken(empty):
    empty.write("ant.json", call("call_ant"))
    empty.site.mkdir()
    (empty.site / "index.html").write_text("mine")
    with pytest.raises(CallauditError, match="not a callaudit site"):
        empty.build()
    assert [(path.name, path.read_text()) for path in empty.site.iterdir()] == [("index.html", "mine")]
    (empty.site / "index.html").unlink()
    assert empty.build().index.is_file()


def test_a_file_is_no_output_folder(empty):
    empty.site.write_text("mine")
    with pytest.raises(CallauditError, match="is a file"):
        empty.build()


def test_an_output_that_holds_the_input_or_the_baseline_is_refused(project):
    inside = shutil.copytree(project.calls, project.site / "exports")
    (project.folder / "link").symlink_to(inside)
    for paths, baseline in (([project.site], []), ([project.folder / "link"], []), ([project.calls], [inside])):
        with pytest.raises(CallauditError, match="holds the input"):
            build(paths, project.site, BuildOptions(baseline=baseline), Observer())


def test_the_output_may_sit_inside_the_input(project):
    outside = project.files()
    project.site = project.calls / "site"
    assert [project.build().skipped for _ in range(2)] == [0, 0]
    assert project.files() == outside


def test_a_newer_format_is_refused_untouched(project):
    (project.site / ".callaudit" / "format").write_text("2\n")
    before = project.files()
    with pytest.raises(CallauditError, match="newer callaudit"):
        project.build(settings=RETITLED)
    assert project.files() == before


def test_no_readable_call_leaves_an_old_site_alone_and_makes_no_new_one(project):
    before = project.files()
    for path in project.calls.iterdir():
        path.write_text("{")
    with pytest.raises(CallauditError, match="No readable call"):
        project.build()
    assert project.files() == before
    project.site = project.folder / "new" / "site"
    with pytest.raises(CallauditError, match="No readable call"):
        project.build()
    assert not project.site.parent.exists()


def test_the_users_own_files_survive(project):
    own = [".htpasswd", ".git/config", "CNAME", project.page("call_bee") + ".notes"]
    (project.site / ".git").mkdir()
    for path in own:
        (project.site / path).write_text("mine")
    (project.calls / "bee.json").unlink()
    project.build()
    assert [(project.site / path).read_text() for path in own] == ["mine"] * 4


def test_a_doctored_list_deletes_nothing_outside_hidden_or_behind_a_link(project):
    outside = project.folder / "outside"
    (outside / "deeper").mkdir(parents=True)
    kept = [outside / "a.txt", outside / "deeper" / "b.txt", project.site / ".htpasswd"]
    for path in kept:
        path.write_text("mine")
    (project.site / "linked").symlink_to(outside)
    lines = ["../outside/a.txt", str(kept[0]), "calls/../../outside/a.txt", "linked/a.txt", "linked/deeper/b.txt"]
    with (project.site / ".callaudit" / "files").open("a") as file:
        file.write("\n".join([*lines, ".htpasswd", "calls", "", "a\0b", "x" * 5000 + "/y", "index.html/x"]))
    project.build()
    assert [path.read_text() for path in kept] == ["mine"] * 3
    assert check_site(project.site)[:2] == ([], [])


@pytest.mark.parametrize("name", ["calls", ".callaudit", ".callaudit/lock"])
def test_nothing_is_written_through_a_linked_folder_or_lock(project, name):
    moved = (project.site / name).rename(project.folder / "moved")
    (project.site / name).symlink_to(moved)
    before = {path: path.stat().st_mtime_ns for path in (moved, *moved.rglob("*"))}
    with pytest.raises(CallauditError, match=r"symbolic link|not a callaudit site"):
        project.build(settings=RETITLED)
    assert {path: path.stat().st_mtime_ns for path in (moved, *moved.rglob("*"))} == before


def test_a_link_in_place_of_a_file_or_of_staging_is_replaced_and_not_followed(project):
    before, outside = project.files(), project.folder / "outside"
    outside.mkdir()
    (outside / "a.txt").write_text("mine")
    (project.site / "index.html").unlink()
    (project.site / "index.html").symlink_to(outside / "a.txt")
    (project.site / ".callaudit" / "staging").symlink_to(outside)
    project.build()
    assert [(path.name, path.read_text()) for path in outside.iterdir()] == [("a.txt", "mine")]
    assert project.files() == before


def test_a_web_server_can_read_everything(empty):
    empty.write("bee.json", call("call_bee", WRONG_TOTAL))
    before = os.umask(0o022)
    try:
        empty.build()
    finally:
        os.umask(before)
    modes = {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in (empty.site, *empty.site.rglob("*"))}
    assert modes == {(True, 0o755), (False, 0o644)}


def test_a_second_build_at_once_is_refused_and_spares_the_first(project):
    with claim(project.site, []) as first:
        draft = first.stager.draft("index.html", b"waiting")
        second = project.start(stderr=subprocess.PIPE)
        assert b"Another build" in second.communicate()[1]
        assert second.returncode == 2
        assert (first.stager.area / draft.name).exists()
    assert project.build().audited == 0


@pytest.mark.parametrize("room", ["none", "half", "all but the last file"])
def test_a_full_disk_leaves_the_old_site_as_it_was(project, monkeypatch, room):
    before, write, written, limit = project.files(), staging.write_new_file, [], None

    def write_until_full(path, data, *, durable):
        written.append(path)
        write(path, data, durable=durable)
        if limit is not None and len(written) > limit:
            os.truncate(path, len(data) // 2)
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(staging, "write_new_file", write_until_full)
    project.build(settings=RETITLED)
    needed = len(written)
    project.build()
    written.clear()
    limit = {"none": 0, "half": needed // 2}.get(room, needed - 1)
    with pytest.raises(CallauditError, match=r"cannot write the site \(No space left on device\)"):
        project.build(settings=RETITLED)
    assert project.files() == before


def test_files_are_replaced_in_order_and_a_stop_partway_is_repaired(project, monkeypatch):
    before, replace, order = project.files(), os.replace, []

    def stop_at_the_front_page(source, target):
        order.append(os.path.relpath(target, project.site))
        if order[-1] == "index.html":
            raise KeyboardInterrupt
        replace(source, target)

    added = project.write("dog.json", call("call_dog", WRONG_TOTAL))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "replace", stop_at_the_front_page)
        project.build(settings=RETITLED)
    assert order[0] == ".callaudit/files"
    assert order[1].startswith("references/")
    kinds = [path.partition("/")[0] for path in order]
    download = kinds.index("snapshots")
    assert kinds[download : download + 3] == ["snapshots", "snapshots", "calls"]
    assert "calls" not in kinds[kinds.index("lists") :]
    assert project.files()["SHA256SUMS"] == before["SHA256SUMS"]
    # The page of the new call was published, and must go although no finished build ever had it.
    added.unlink()
    project.build()
    assert project.files() == before
