"""Every call of an input, once, with only the work that is not already done.

The first round reads each changed unit and audits the calls in it that are new. The parent then picks among
duplicates and numbers the page ids that clash. A second round, mostly empty, audits each chosen call that still has
no product: one that takes a suffix, one whose dismissals changed, or one whose page has gone from the disk.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

from generator.pipeline.options import Observer
from generator.pipeline.runners import Runner, in_chunks
from generator.pipeline.work import Contents, Copy, Done, Problem, Product, Slot, Task, Work, place_of, source_name
from generator.readers import Unit


class Chosen(NamedTuple):
    unit_number: int
    copy: Copy
    slot: Slot


@dataclass(slots=True)
class Collection(Generic[Product]):
    calls: list[tuple[Chosen, Product]] = field(default_factory=list)
    """In input order."""
    contents: dict[str, Contents] = field(default_factory=dict)
    """What to remember of each unit, by its key."""
    unreadable_files: list[str] = field(default_factory=list)
    """The cause for each."""
    unreadable_lines: list[str] = field(default_factory=list)
    """The same, for the lines of files that hold many calls."""
    skipped: int = 0
    audited: int = 0

    @property
    def unreadable(self) -> int:
        return len(self.unreadable_files) + len(self.unreadable_lines)


@dataclass(slots=True)
class Collector(Generic[Product]):
    units: Sequence[Unit]
    work: Work[Product]
    runner: Runner
    observer: Observer
    remembered: Mapping[str, Contents] = field(default_factory=dict)
    reuse: Callable[[Slot], Product | None] = lambda slot: None
    """An earlier product, if it still holds good."""
    _result: Collection[Product] = field(default_factory=Collection, init=False)
    _fresh: dict[Slot, Product] = field(default_factory=dict, init=False)

    def collect(self) -> Collection[Product]:
        contents = self._survey()
        for unit, found in zip(self.units, contents, strict=True):
            self._report(unit, found)
        chosen = list(_numbered(_without_duplicates(contents)))
        self._report_lost_calls(contents, chosen)
        earlier = {call.slot: self.reuse(call.slot) for call in chosen if call.slot not in self._fresh}
        self._redo([call for call in chosen if call.slot in earlier and earlier[call.slot] is None])
        for call in chosen:
            if (product := self._fresh.get(call.slot, earlier.get(call.slot))) is not None:
                self._result.calls.append((call, product))
                self._result.audited += call.slot in self._fresh
        return self._result

    def _survey(self) -> list[Contents]:
        contents = [Contents(skipped=True)] * len(self.units)
        kept = self._result.contents
        tasks = []
        for number, unit in enumerate(self.units):
            if unit.ignored:
                continue
            if self.remembered and (key := self.work.keys.of_unit(unit)) and key in self.remembered:
                contents[number] = kept[key] = self.remembered[key]
            else:
                tasks.append(Task(number, unit))
        # These may turn up again: in a file that has grown, on another line, or under another file name.
        displaced = (found for key, found in self.remembered.items() if key not in kept)
        known = {copy.key: copy.page_id for found in displaced for copy in found.copies}
        for done in self._run(replace(self.work, known=known), tasks):
            contents[done.number] = done.contents
            if done.key:
                kept[done.key] = done.contents
        return contents

    def _redo(self, calls: Sequence[Chosen]) -> None:
        wanted: dict[int, list[Slot]] = {}
        for call in calls:
            wanted.setdefault(call.unit_number, []).append(call.slot)
        failures: dict[Slot, Problem] = {}
        for done in self._run(self.work, [Task(number, self.units[number], slots) for number, slots in wanted.items()]):
            failures |= done.failures
        for call in calls:
            if call.slot in failures:
                self._report(self.units[call.unit_number], Contents(problems=(failures[call.slot],)))

    def _run(self, work: Work[Product], tasks: Sequence[Task]) -> list[Done[Product]]:
        finished: list[Done[Product]] = []
        if chunks := in_chunks(tasks):
            self.observer.progress(0, len(chunks))
            with closing(self.runner.run(work, chunks)) as results:
                for count, result in enumerate(results, 1):
                    self.observer.progress(count, len(chunks))
                    finished += result
        for done in finished:
            self._fresh |= done.products
        return finished

    def _report_lost_calls(self, contents: Sequence[Contents], chosen: Sequence[Chosen]) -> None:
        """They count as unreadable, so that no gate passes on them. The id is not named: it may be a phone number."""
        winners = {call.copy.identity: call for call in chosen if call.copy.opening}
        for unit, found in zip(self.units, contents, strict=True) if winners else ():
            for copy in found.copies:
                if (winner := winners.get(copy.identity)) and not _is_a_copy(copy, winner.copy):
                    kept = source_name(self.units[winner.unit_number]) + place_of(winner.copy.line)
                    hint = f"That one is in {kept}. Give each call an id of its own."
                    lost = Problem(place_of(copy.line), "a different call has the same id", hint)
                    self._report(unit, found._replace(problems=(lost,)))

    def _report(self, unit: Unit, contents: Contents) -> None:
        holds_many = unit.end is not None or len(contents.copies) + len(contents.problems) > 1
        for problem in contents.problems:
            causes = self._result.unreadable_lines if problem.place and holds_many else self._result.unreadable_files
            causes.append(problem.cause)
            self.observer.unreadable(problem.error(unit))
        if contents.skipped:
            self._result.skipped += 1
            self.observer.skipped()


def _without_duplicates(contents: Sequence[Contents]) -> Iterable[tuple[int, Copy]]:
    """Each call where it first appears, in its fullest copy, and of equal ones the later."""
    best: dict[str | int, tuple[int, Copy]] = {}
    for number, found in enumerate(contents):
        for copy in found.copies:
            identity = copy.identity or len(best)
            if identity not in best or copy.completeness >= best[identity][1].completeness:
                best[identity] = number, copy
    return best.values()


def _is_a_copy(copy: Copy, fullest: Copy) -> bool:
    """A copy that was taken while the call went on has fewer turns, and may break off in the middle of its last."""
    is_earlier = copy.completeness[0] < fullest.completeness[0]
    return fullest.opening.startswith(copy.opening.rpartition(" ")[0] if is_earlier else copy.opening)


def _numbered(copies: Iterable[tuple[int, Copy]]) -> Iterator[Chosen]:
    taken: Counter[str] = Counter()
    for number, copy in copies:
        taken[copy.page_id] += 1
        yield Chosen(number, copy, (copy.key, taken[copy.page_id]))
