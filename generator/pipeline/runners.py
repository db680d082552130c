"""Where chunks are worked on: in this process, in a pool of processes, or on a cluster."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from generator.errors import CallauditError
from generator.pipeline.work import Done, Product, Task, Work
from generator.readers import Unit

_CHUNK_FILES = 64
_CHUNK_BYTES = 256 * 1024
# Starting a process costs about as much as this many chunks.
_CHUNKS_FOR_A_WORKER = 2

Chunk = Sequence[Task]


class Runner(Protocol):
    def run(self, work: Work[Product], chunks: Sequence[Chunk]) -> Generator[list[Done[Product]], None, None]:
        """Each chunk's result, in any order. Closing the generator stops the work."""


@dataclass(frozen=True, slots=True)
class ThisMachine:
    jobs: int

    def run(self, work: Work[Product], chunks: Sequence[Chunk]) -> Generator[list[Done[Product]], None, None]:
        workers = min(self.jobs, len(chunks) // _CHUNKS_FOR_A_WORKER)
        if workers < 2:
            yield from map(work, chunks)
        else:
            from generator.pipeline.pool import run_in_pool

            yield from run_in_pool(work, chunks, workers)


@contextmanager
def open_runner(jobs: int, dask: str | None) -> Iterator[Runner]:
    if jobs < 1:
        raise CallauditError("The number of jobs must be 1 or more.")
    if dask is None:
        yield ThisMachine(jobs)
    else:
        from generator.pipeline.cluster import connect

        with connect(dask) as cluster:
            yield cluster


def in_chunks(tasks: Iterable[Task]) -> list[Chunk]:
    chunks: list[list[Task]] = []
    room = 0
    for task in tasks:
        if room <= 0:
            chunks.append([])
            room = _CHUNK_BYTES
        chunks[-1].append(task)
        room -= _weight(task.unit)
    return list(chunks)


def _weight(unit: Unit) -> int:
    if unit.end is not None:
        return _CHUNK_BYTES
    try:
        size = unit.path.stat().st_size if unit.data is None else len(unit.data)
    except OSError:
        size = 0  # Reading it reports the error.
    return max(size, _CHUNK_BYTES // _CHUNK_FILES)
