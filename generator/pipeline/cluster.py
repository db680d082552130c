"""Runs chunks on an existing Dask cluster whose workers see the same files. Dask does all the scheduling."""

# Dask ships `py.typed`, but leaves most of its client without annotations.
# mypy: allow-untyped-calls

import os
import pickle
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from generator.errors import CallauditError
from generator.pipeline.keys import code_digest
from generator.pipeline.runners import Chunk
from generator.pipeline.work import Done, Product, Task, Work

if TYPE_CHECKING:
    from distributed import Client, Future

CONNECT_SECONDS = 10.0
WORKERLESS_SECONDS = 60.0
_POLL_SECONDS = 0.5
_IN_FLIGHT_FOR_A_WORKER = 4
_SAME_INSTALL = "Install the same callaudit, Python and libraries on the scheduler and on every worker."

# The stemmer is not thread-safe, and threads would gain nothing on pure Python.
_ONE_AT_A_TIME = threading.Lock()


@contextmanager
def connect(address: str) -> Iterator["Cluster"]:
    try:
        from distributed import Client
    except ImportError:
        raise CallauditError(
            "--dask needs the dask extra: run pip install '.[dask]' in callaudit's source folder."
        ) from None
    if not address.strip():
        raise CallauditError("--dask takes the scheduler's address, such as tcp://scheduler:8786.")
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise CallauditError(f"No Dask scheduler answers at {address}. Check the address, and that it runs.") from None
    try:
        cluster = Cluster(client)
        cluster.check_workers()
        yield cluster
    finally:
        client.close()


@dataclass(frozen=True, slots=True)
class Cluster:
    client: "Client"

    def check_workers(self) -> None:
        with _plain_errors():
            self._count_workers()
            digests = self.client.run(_installed, on_error="return")
        for worker, digest in sorted(digests.items()):
            # One that has just died is for Dask to deal with.
            if digest != code_digest() and not isinstance(digest, OSError):
                raise CallauditError(f"The Dask worker {worker} runs another version of callaudit. {_SAME_INSTALL}")

    def run(self, work: Work[Product], chunks: Sequence[Chunk]) -> Generator[list[Done[Product]], None, None]:
        waiting = list(reversed(chunks))
        running: set[Future[bytes]] = set()
        finished: SimpleQueue[Future[bytes]] = SimpleQueue()
        with _plain_errors():
            # A task, unlike scattered data, is made again when the worker that held it dies.
            packed = self.client.submit(bytes, pickle.dumps(work), pure=False)
            while waiting or running:
                room = self._count_workers() * _IN_FLIGHT_FOR_A_WORKER
                while waiting and len(running) < room:
                    chunk = pickle.dumps([_anchored(task) for task in waiting.pop()])
                    future = self.client.submit(_run_chunk, code_digest(), packed, chunk, pure=False)
                    future.add_done_callback(finished.put)
                    running.add(future)
                for future in _arrivals(finished):
                    running.remove(future)
                    if isinstance(result := pickle.loads(future.result()), CallauditError):
                        raise result
                    yield result

    def _count_workers(self) -> int:
        """Waits a while where there is none, since a cluster may be scaling up or restarting one."""
        deadline = time.monotonic() + WORKERLESS_SECONDS
        while not (count := len(self.client.nthreads())):
            if time.monotonic() > deadline:
                raise CallauditError(f"The Dask cluster has had no workers for {WORKERLESS_SECONDS:g} seconds.")
            time.sleep(_POLL_SECONDS)
        return count


def _arrivals(finished: "SimpleQueue[Future[bytes]]") -> "list[Future[bytes]]":
    """Gives up after a moment, so that the caller can see whether the cluster still has workers."""
    try:
        first = finished.get(timeout=_POLL_SECONDS)
    except Empty:
        return []
    return [first, *(finished.get() for _ in range(finished.qsize()))]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except CallauditError:
        raise
    except Exception as error:
        raise CallauditError(
            f"The Dask cluster could not do the work ({type(error).__name__}). Nothing was changed. "
            f"Check that it still runs, and that its workers have memory to spare. {_SAME_INSTALL}"
        ) from None


def _anchored(task: Task) -> tuple[Task, bool]:
    """The task for a worker that has another working folder, and whether its file is there to be found."""
    if task.unit.data is not None:
        return task, False
    return task._replace(unit=replace(task.unit, path=task.unit.path.absolute())), os.access(task.unit.path, os.R_OK)


def _installed() -> str:
    return code_digest()


def _run_chunk(expected_code: str, work: bytes, chunk: bytes) -> bytes:
    """Takes and gives bytes, so that Dask never logs or inspects a call, and the version is checked first."""
    result: object
    try:
        if code_digest() != expected_code:
            raise CallauditError(f"A Dask worker runs another version of callaudit. {_SAME_INSTALL}")
        tasks: list[tuple[Task, bool]] = pickle.loads(chunk)
        for task, should_exist in tasks:
            if should_exist and not os.access(task.unit.path, os.R_OK):
                raise CallauditError(f"A Dask worker cannot read {task.unit.path}. Workers need the same files as you.")
        with _ONE_AT_A_TIME:
            result = _unpacked(work)([task for task, _ in tasks])
    except CallauditError as error:
        result = error
    return pickle.dumps(result)


@lru_cache(maxsize=1)
def _unpacked(work: bytes) -> Work[object]:
    """Kept between chunks, so that lexicons and models load once."""
    unpacked: Work[object] = pickle.loads(work)
    return unpacked
