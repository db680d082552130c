"""The work on one chunk of input. The very same code runs in the parent, in a pool and on a cluster."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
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

Slot = tuple[str, int]
"""A call's key, and its number among the calls that would share its page id."""


class Maker(Protocol[Product_co]):
    """Turns a record into what the parent keeps of it. It is sent to the workers."""

    def __call__(self, record: MaskedCall, call: Call, /) -> Product_co: ...


class Copy(NamedTuple):
    """One copy of a call: what the parent needs to choose among duplicates and to number page ids."""

    key: str
    identity: str | None
    """Shared by all copies of one call."""
    completeness: tuple[int, int]
    page_id: str
    """Without a suffix."""
    line: int | None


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
        return [self._survey(task) if task.wanted is None else self._redo(task, task.wanted) for task in chunk]

    @cached_property
    def _recorder(self) -> Recorder:
        return Recorder(self.settings)

    def _survey(self, task: Task) -> Done[Product]:
        unit, before = task.unit, _stamp(task.unit)
        done: Done[Product] = Done(task.number, self.keys.of_unit(unit))
        copies, problems, skipped = [], [], False
        for line, found in self._read(unit, done):
            if isinstance(found, Call):
                copy = _guarded(line, self._copy, found, line, done)
                if isinstance(copy, Copy):
                    copies.append(copy)
                else:
                    problems.append(copy)
                    done.key = None
            elif isinstance(found, Problem):
                problems.append(found)
            else:
                skipped = True
        done.contents = Contents(tuple(copies), tuple(problems), skipped)
        if _stamp(unit) != before:
            done.key = None
        return done

    def _copy(self, call: Call, line: int | None, done: Done[Product]) -> Copy:
        key = self.keys.of_call(call)
        page_id = self.known.get(key) or self._audit(call, (key, 1), done)
        identity = duplicate_key(call)
        return Copy(key, self.keys.of(identity) if identity else None, completeness(call), page_id, line)

    def _redo(self, task: Task, wanted: Sequence[Slot]) -> Done[Product]:
        done: Done[Product] = Done(task.number)
        waiting: dict[str, list[Slot]] = {}
        for slot in wanted:
            waiting.setdefault(slot[0], []).append(slot)
        for line, call in self._read(task.unit, done):
            if not isinstance(call, Call) or isinstance(key := _guarded(line, self.keys.of_call, call), Problem):
                continue
            for slot in waiting.pop(key, ()):
                if isinstance(problem := _guarded(line, self._audit, call, slot, done), Problem):
                    done.failures[slot] = problem
        gone = Problem("", "the file changed while it was being read", "Run the command again.")
        done.failures.update((slot, gone) for slots in waiting.values() for slot in slots)
        return done

    def _audit(self, call: Call, slot: Slot, done: Done[Product]) -> str:
        record = self._recorder.record(call, slot[1])
        done.products[slot] = self.make(record, call)
        return record.page_id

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


def _guarded(line: int | None, step: Callable[..., Product], *arguments: object) -> Product | Problem:
    """A bug that one call sets off costs that call alone."""
    try:
        return step(*arguments)
    except CallauditError:
        raise
    except Exception as error:
        return _bug(error, line)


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
