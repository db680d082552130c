import multiprocessing
import subprocess
import sys
from datetime import date

import pytest

from generator.errors import CallauditError, UnreadableCall
from generator.pipeline import build_site, runners
from tests.benchmarks.commands import ROOT


def test_it_builds_what_the_command_builds(project):
    (project.folder / "callaudit.toml").write_text('title = "Harbor calls"\n')
    config = project.folder / "callaudit.toml"
    assert project.start("--config", config, "--transcripts", "full", "--since", "2026-01-05").wait() == 0
    by_command = project.files()
    project.site = project.folder / "other"
    result = build_site(str(project.calls), project.site, config=config, transcripts="full", since=date(2026, 1, 5))
    assert result.index == project.site / "index.html"
    assert project.files() == by_command


def test_it_starts_no_process_unless_asked(project, monkeypatch):
    monkeypatch.setattr(runners, "_CHUNK_BYTES", 1)
    monkeypatch.setattr(multiprocessing, "get_context", lambda method: pytest.fail("a process was started"))
    project.write_many(5)
    assert build_site(project.calls, project.site, cache=False).audited == 8


def test_a_script_without_a_main_guard_is_told_so(empty):
    empty.write_many(200)
    script = empty.folder / "script.py"
    script.write_text(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from generator.pipeline import build_site\n"
        "build_site('calls', 'site', jobs=2)\n"
    )
    ended = subprocess.run([sys.executable, script], cwd=empty.folder, capture_output=True, text=True)
    assert 'if __name__ == "__main__"' in ended.stderr.splitlines()[-1]
    assert not empty.site.exists()


def test_an_unreadable_file_is_logged_or_handed_over(project, caplog):
    (project.calls / "broken.json").write_text("{")
    assert build_site([project.calls], project.site).unreadable == 1
    assert "broken.json" in caplog.text

    def refuse(error):
        raise error

    with pytest.raises(UnreadableCall):
        build_site([project.calls], project.site, on_error=refuse)


@pytest.mark.parametrize(
    ("option", "message"),
    [({"transcripts": "all"}, "evidence, full"), ({"snapshots": "x"}, "review, all, none"), ({"jobs": 0}, "1 or more")],
)
def test_a_bad_option_is_named(project, option, message):
    with pytest.raises(CallauditError, match=message):
        build_site(project.calls, project.site, **option)


@pytest.mark.parametrize(
    ("options", "exit_code"),
    [({"fail_on": "review"}, 1), ({"fail_on": ["evasion:look", "guess_forcing:review"]}, 0), ({"strict": True}, 0)],
)
def test_a_gate_is_judged_in_the_result(project, options, exit_code):
    assert build_site(project.calls, project.site).gate is None
    assert build_site(project.calls, project.site, **options).gate.exit_code == exit_code
    (project.calls / "broken.json").write_text("{")
    assert build_site(project.calls, project.site, **options).gate.exit_code == 2
