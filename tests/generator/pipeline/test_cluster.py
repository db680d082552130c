"""Builds on a real Dask cluster, which listens on loopback only."""

import logging
import os
import signal
import socket
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from generator.errors import CallauditError
from generator.pipeline import BuildOptions, Observer, audit_calls, build, cluster, runners
from generator.settings import Settings
from tests.generator.pipeline.project import Heard


def loopback_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        memory_limit=0,
        silence_logs=logging.CRITICAL,
    )


@pytest.fixture(scope="module")
def client():
    with loopback_cluster(2) as running, Client(running, set_as_default=False) as connected:
        yield connected


@pytest.fixture
def address(client, monkeypatch):
    monkeypatch.setattr(runners, "_CHUNK_BYTES", 1)
    return client.scheduler.address


def test_records_are_the_same_from_a_path_that_is_relative(mixed, address, monkeypatch):
    monkeypatch.chdir(mixed.folder)
    there, here = Heard(), Heard()
    calls = list(audit_calls([Path("calls")], Settings(), there, dask=address))
    assert calls == list(audit_calls([Path("calls")], Settings(), here))
    assert there.errors == here.errors != []


def test_the_bytes_are_the_same_with_a_worker_killed_mid_run(mixed, client, address):
    victim = min(client.run(os.getpid).values())

    class Killing(Observer):
        def progress(self, done, total):
            if done == 3 and total > 20:
                os.kill(victim, signal.SIGKILL)

    result = build([mixed.calls], mixed.site, BuildOptions(dask=address), Killing())
    client.wait_for_workers(2)
    assert victim not in client.run(os.getpid).values()
    assert result.audited == len(result.rows)
    assert mixed.files() == mixed.clean_build()


def test_a_worker_on_another_version_is_refused(project, address, monkeypatch):
    monkeypatch.setattr(cluster, "code_digest", lambda: "another release")
    with pytest.raises(CallauditError, match=r"worker tcp://127\.0\.0\.1:\d+ runs another version"):
        project.build(dask=address)


def test_a_worker_on_another_version_that_joins_later_is_refused(project, address, monkeypatch):
    monkeypatch.setattr(cluster, "code_digest", lambda: "another release")
    monkeypatch.setattr(cluster.Cluster, "check_workers", lambda self: None)
    with pytest.raises(CallauditError, match="A Dask worker runs another version"):
        project.build(dask=address, cache=False)


def test_a_worker_that_cannot_see_the_input_is_an_error_and_no_unreadable_file(project, address, monkeypatch):
    monkeypatch.setattr(Path, "absolute", lambda path: project.folder / "not-mounted" / path.name)
    with pytest.raises(CallauditError, match="Workers need the same files"):
        project.build(dask=address, cache=False)


def test_a_cluster_without_workers_is_given_up_on(project, monkeypatch):
    monkeypatch.setattr(cluster, "WORKERLESS_SECONDS", 0)
    with loopback_cluster(0) as idle, pytest.raises(CallauditError, match="no workers"):
        project.build(dask=idle.scheduler_address)


def test_an_unreachable_scheduler_is_named(project, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    # Bound but not listening: the port is ours, and refuses.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(CallauditError, match=f"No Dask scheduler answers at {address}"):
            project.build(dask=address)


def test_a_missing_extra_says_what_to_install(project, address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(CallauditError, match="needs the dask extra"):
        project.build(dask=address)
