"""Worker processes that end with their parent, however it ends.

Each has a pipe of its own. The standard library's pools share one, and hang for good when a worker is killed halfway
through writing its result to it.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from generator.errors import CallauditError
from generator.garbage import rare_garbage_collection
from generator.pipeline.runners import Chunk
from generator.pipeline.work import Done, Product, Work


def run_in_pool(work: Work[Product], chunks: Sequence[Chunk], size: int) -> Generator[list[Done[Product]], None, None]:
    waiting = list(reversed(chunks))
    with _workers(size) as pipes:
        try:
            for pipe in pipes:
                pipe.send(work)
                pipe.send(waiting.pop())
            busy = list(pipes)
            while busy:
                ready = wait(busy)
                for pipe in [pipe for pipe in busy if pipe in ready]:
                    if isinstance(result := pipe.recv(), CallauditError):
                        raise result
                    if waiting:
                        pipe.send(waiting.pop())
                    else:
                        busy.remove(pipe)
                    yield result
        except (EOFError, OSError):
            raise CallauditError(
                "A worker process died, perhaps for lack of memory. Nothing was changed. Try again with fewer --jobs."
            ) from None


@contextmanager
def _workers(size: int) -> Iterator[list[Connection]]:
    context = multiprocessing.get_context("spawn")
    workers: dict[Connection, BaseProcess] = {}
    try:
        with _interrupts_held_back():
            for _ in range(size):
                ours, theirs = context.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=(theirs,), name="callaudit worker", daemon=True)
                    process.start()
                    workers[ours] = process
        for pipe in workers:
            _await_start(pipe)
        yield list(workers)
    finally:
        for worker in workers.values():
            worker.kill()
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


def _await_start(pipe: Connection) -> None:
    try:
        pipe.recv()
    except (EOFError, OSError):
        raise CallauditError(
            "A worker process died as it started. Try again with one job. "
            'A script that asks for several must do so under `if __name__ == "__main__":`.'
        ) from None


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """Workers inherit this, so that a Ctrl-C while they start prints no traceback. The parent gets it afterwards."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it lets interrupts through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # A closed pipe means that the parent has gone, and there is nobody left to tell.
    with suppress(EOFError, OSError), rare_garbage_collection():
        pipe.send("started")
        work = pipe.recv()
        while True:
            pipe.send(_attempt(work, pipe.recv()))


def _attempt(work: Work[Product], chunk: Chunk) -> list[Done[Product]] | CallauditError:
    try:
        return work(chunk)
    except CallauditError as error:
        return error
    except Exception as error:
        # Left alone, it would print a traceback whose message may quote a call.
        return CallauditError(f"internal error in a worker ({type(error).__name__}). Please report it.")


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
