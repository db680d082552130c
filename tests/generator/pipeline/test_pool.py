"""Builds with real worker processes, and what is left when they or their parent are stopped."""

import multiprocessing
import os
import signal
import subprocess
import time

import pytest

from generator.errors import CallauditError
from generator.pipeline import BuildOptions, Observer, audit_calls, build, runners
from generator.settings import Settings
from tests.benchmarks.kills import Trial
from tests.generator.pipeline.project import Heard, call


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(runners, "_CHUNK_BYTES", 1000)


class CountingWorkers(Heard):
    most = 0

    def progress(self, done, total):
        self.most = max(self.most, len(multiprocessing.active_children()))


def test_serial_parallel_and_cached_builds_give_the_same_bytes(mixed, small_chunks):
    serial, observer = mixed.clean_build(), CountingWorkers()
    build([mixed.calls], mixed.site, BuildOptions(jobs=2), observer)
    assert observer.most == 2
    assert multiprocessing.active_children() == []
    assert mixed.files() == serial
    assert mixed.build(jobs=2).audited == 0
    assert mixed.files() == serial
    assert mixed.heard.errors == observer.errors != []


def test_one_large_json_lines_file_is_shared_out(empty):
    path = empty.write("log.jsonl", *(call(f"call_n{number:x}", padding="x" * 100_000) for number in range(12)))
    observer = CountingWorkers()
    calls = list(audit_calls([path], Settings(), observer, jobs=2))
    assert observer.most == 2
    assert calls == list(audit_calls([path], Settings(), Observer()))


def test_a_small_input_needs_no_pool(project):
    observer = CountingWorkers()
    assert build([project.calls], project.site, BuildOptions(jobs=8, cache=False), observer).audited == 3
    assert observer.most == 0


def test_a_dead_worker_stops_the_build_and_changes_nothing(project, small_chunks):
    class Killing(Observer):
        def progress(self, done, total):
            if done == 1:
                for worker in multiprocessing.active_children()[:1]:
                    worker.kill()
                    worker.join()

    before = project.files()
    project.write_many(30)
    with pytest.raises(CallauditError, match="worker process died"):
        build([project.calls], project.site, BuildOptions(jobs=2), Killing())
    assert multiprocessing.active_children() == []
    assert project.files() == before


def test_ctrl_c_ends_every_process_quietly_and_changes_nothing(project):
    before = project.files()
    project.write_many(1500)
    process = project.start(
        "--jobs",
        "2",
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell starts background jobs, this test run perhaps among them, with interrupts ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(list(project.site.glob(".callaudit/staging/*/*"))) < 2 and process.poll() is None:
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)
    # Workers share this pipe, so it closes only when the last of them has gone.
    _, errors = process.communicate(timeout=30)
    assert b"Traceback" not in errors
    assert process.returncode == 130
    assert project.files() == before


def test_after_kill_9_every_page_is_whole_and_the_next_build_is_clean(project):
    old = project.calls.rename(project.folder / "old")
    project.write("log.jsonl", *(call(f"call_n{number:x}", padding="x" * 30_000) for number in range(40)))
    trial = Trial(project.folder, old, project.calls, jobs=2)
    assert trial.kill(trial.seconds * 0.6, while_publishing=False)[1] == []
    assert trial.kill(0, while_publishing=True)[1] == []
