import shutil
import subprocess

import pytest

from generator.errors import CallauditError
from generator.pipeline import SiteCheck, check_site, read_manifest


def test_every_published_file_is_listed(project):
    published = {path: digest for path, digest in project.files().items() if not path.startswith((".call", "SHA256"))}
    assert read_manifest(project.site) == published
    assert check_site(project.site) == SiteCheck([], [], [])


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs coreutils")
def test_sha256sum_reads_it(project):
    command = ["sha256sum", "--strict", "-c", "SHA256SUMS"]
    checked = subprocess.run(command, cwd=project.site, capture_output=True, check=True)
    assert len(checked.stdout.splitlines()) == len(read_manifest(project.site))


def test_changed_missing_and_added_files_are_named(project):
    page = project.page("call_ant")
    (project.site / page).write_text("edited")
    (project.site / "index.html").unlink()
    (project.site / "calls" / ".extra").write_text("")
    (project.site / ".git").mkdir()
    (project.site / ".git" / "HEAD").write_text("")
    assert check_site(project.site) == SiteCheck([page], ["index.html"], ["calls/.extra"])


def test_a_link_to_equal_bytes_is_a_change(project):
    (project.site / "index.html").symlink_to((project.site / "index.html").rename(project.folder / "index.html"))
    assert check_site(project.site).changed == ["index.html"]


@pytest.mark.parametrize("text", ["", "nonsense\n", f"{'0' * 64}  ../calls/ant.json\n"])
def test_a_damaged_list_fails_the_check(project, text):
    (project.site / "SHA256SUMS").write_text(text)
    assert check_site(project.site) == SiteCheck(["SHA256SUMS"], [], [])


def test_a_site_without_its_list_fails_and_another_folder_is_an_error(project):
    (project.site / "SHA256SUMS").unlink()
    assert check_site(project.site).missing == ["SHA256SUMS"]
    with pytest.raises(CallauditError, match="not a callaudit site"):
        check_site(project.calls)
