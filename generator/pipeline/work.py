"""The work on one chunk of input. The very same code runs in the parent, in a pool and on a cluster."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Generic, NamedTuple, Protocol, TypeVar

from auditors.call import Call
from generator.errors import CallauditError, UnreadableCall
from generator.masking.records import Recorder
from generator.pipeline.keys import Keys
from generator.readers import Skipped, Unit, completeness, duplicate_key, read_unit_with_lines
from generator.record import MaskedCall
from generator.settings import Settings

Product = TypeVar("Product")
Product_co = TypeVar("Product_co", covariant=True)

_BATCH_CALLS = 32
_BATCH_CHARACTERS = 100_000

Slot = tuple[str, int]
"""A call's key, and its number among the calls that would share its page id."""


class Maker(Protocol[Product_co]):
    """Turns each record into what the parent keeps of it. It is sent to the workers."""

    def __call__(self, records: Sequence[MaskedCall], calls: Sequence[Call], /) -> Sequence[Product_co]: ...


class Copy(NamedTuple):
    """One copy of a call: what the parent needs to choose among duplicates and to number page ids."""

    key: str
    identity: str | None
    """Shared by all copies of one call."""
    completeness: tuple[int, int]
    page_id: str
    """Without a suffix."""
    line: int | None
    opening: str
    """Tells two calls that a user gave one id from two copies of a call. See `Keys.of_opening`."""


class Problem(NamedTuple):
    """An `UnreadableCall` without its file's name, which the cache must not hold."""

    place: str
    cause: str
    hint: str | None

    def error(self, unit: Unit) -> UnreadableCall:
        return UnreadableCall(source_name(unit) + self.place, self.cause, self.hint)


class Contents(NamedTuple):
    copies: tuple[Copy, ...] = ()
    problems: tuple[Problem, ...] = ()
    skipped: bool = False


class Task(NamedTuple):
    number: int
    unit: Unit
    wanted: Sequence[Slot] | None = None
    """None asks for the unit's contents, and for every call in it that is not known already."""


@dataclass(slots=True)
class Done(Generic[Product]):
    number: int
    key: str | None = None
    """The unit's key, or None where this result must not be remembered."""
    contents: Contents = field(default_factory=Contents)
    products: dict[Slot, Product] = field(default_factory=dict)
    failures: dict[Slot, Problem] = field(default_factory=dict)
    page_ids: dict[Slot, str] = field(default_factory=dict)


class _Job(NamedTuple, Generic[Product]):
    """One call to audit, and where its result goes."""

    call: Call
    line: int | None
    slot: Slot
    done: Done[Product]


def source_name(unit: Unit) -> str:
    return "stdin" if str(unit.path) == "-" else str(unit.path)


def place_of(line: int | None) -> str:
    return f", line {line}" if line else ""


@dataclass
class Work(Generic[Product]):
    settings: Settings
    keys: Keys
    make: Maker[Product]
    known: Mapping[str, str] = field(default_factory=dict)
    """The page id of each call that was seen before in a file that has since changed, by the call's key."""

    def __call__(self, chunk: Sequence[Task]) -> list[Done[Product]]:
        results: list[Done[Product]] = [Done(task.number) for task in chunk]
        for batch in _in_batches(chain.from_iterable(map(self._jobs, chunk, results))):
            self._audit(batch)
        for done in results:
            _complete_copies(done)
        return results

    @cached_property
    def _recorder(self) -> Recorder:
        return Recorder(self.settings)

    def _jobs(self, task: Task, done: Done[Product]) -> Iterator[_Job[Product]]:
        return self._survey(task.unit, done) if task.wanted is None else self._redo(task.unit, task.wanted, done)

    def _survey(self, unit: Unit, done: Done[Product]) -> Iterator[_Job[Product]]:
        before = _stamp(unit)
        done.key = self.keys.of_unit(unit)
        copies, problems, skipped = [], [], False
        for line, found in self._read(unit, done):
            if isinstance(found, Call):
                try:
                    copies.append(copy := self._copy(found, line))
                except Exception as error:
                    problems.append(_bug(error, line))
                    done.key = None
                    continue
                if not copy.page_id:
                    yield _Job(found, line, (copy.key, 1), done)
            elif isinstance(found, Problem):
                problems.append(found)
            else:
                skipped = True
        done.contents = Contents(tuple(copies), tuple(problems), skipped)
        if _stamp(unit) != before:
            done.key = None

    def _copy(self, call: Call, line: int | None) -> Copy:
        """Its page id is empty until it has been audited."""
        key, identity = self.keys.of_call(call), duplicate_key(call)
        opening = self.keys.of_opening(call) if identity and call.platform == "generic" else ""
        page_id = self.known.get(key, "")
        return Copy(key, self.keys.of(identity) if identity else None, completeness(call), page_id, line, opening)

    def _redo(self, unit: Unit, wanted: Sequence[Slot], done: Done[Product]) -> Iterator[_Job[Product]]:
        waiting: dict[str, list[Slot]] = {}
        for slot in wanted:
            waiting.setdefault(slot[0], []).append(slot)
        for line, call in self._read(unit, done):
            if isinstance(call, Call):
                for slot in waiting.pop(self.keys.of_call(call), ()):
                    yield _Job(call, line, slot, done)
        gone = Problem("", "the file changed while it was being read", "Run the command again.")
        done.failures.update((slot, gone) for slots in waiting.values() for slot in slots)

    def _audit(self, batch: Sequence[_Job[Product]]) -> None:
        """A bug that one call sets off costs that call alone."""
        calls = [job.call for job in batch]
        try:
            records = self._recorder.records(calls, batch[0].slot[1])
            products = self.make(records, calls)
        except CallauditError:
            raise
        except Exception as error:
            for job in batch:
                if len(batch) > 1:
                    self._audit([job])
                else:
                    job.done.failures[job.slot] = _bug(error, job.line)
        else:
            for job, record, product in zip(batch, records, products, strict=True):
                job.done.page_ids[job.slot], job.done.products[job.slot] = record.page_id, product

    def _read(self, unit: Unit, done: Done[Product]) -> Iterator[tuple[int | None, Call | Problem | Skipped]]:
        try:
            for line, found in read_unit_with_lines(unit, self.settings.config.reading):
                if isinstance(found, UnreadableCall):
                    yield None, Problem(found.source.removeprefix(source_name(unit)), found.cause, found.hint)
                else:
                    yield line, found
        except Exception as error:
            done.key = None
            yield None, _bug(error, None)


def _in_batches(jobs: Iterable[_Job[Product]]) -> Iterator[list[_Job[Product]]]:
    """Calls are audited a fifth faster in step with others. Those of a batch take the same suffix."""
    batch: list[_Job[Product]] = []
    characters = 0
    for job in jobs:
        if batch and (len(batch) == _BATCH_CALLS or characters > _BATCH_CHARACTERS or job.slot[1] != batch[0].slot[1]):
            yield batch
            batch, characters = [], 0
        batch.append(job)
        characters += sum([len(turn.text) for turn in job.call.turns])
    if batch:
        yield batch


def _complete_copies(done: Done[Product]) -> None:
    """Gives the copies their page ids. One whose audit failed becomes a problem, and is tried again next time."""
    copies, problems = [], list(done.contents.problems)
    for copy in done.contents.copies:
        if page_id := copy.page_id or done.page_ids.get((copy.key, 1)):
            copies.append(copy._replace(page_id=page_id))
        else:
            problems.append(done.failures[copy.key, 1]._replace(place=place_of(copy.line)))
            done.key = None
    done.contents = Contents(tuple(copies), tuple(problems), done.contents.skipped)


def _bug(error: Exception, line: int | None) -> Problem:
    # The exception's message may quote the call.
    return Problem(place_of(line), f"an internal error stopped its audit ({type(error).__name__})", "Please report it.")


def _stamp(unit: Unit) -> tuple[int, int, int] | None:
    """Differs once the file has been written to, when its key may no longer describe what was read."""
    try:
        status = unit.path.stat() if unit.data is None else None
    except OSError:
        return None
    return (status.st_ino, status.st_size, status.st_mtime_ns) if status else None
