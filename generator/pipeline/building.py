"""One build, from the input files to the published site."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.errors import CallauditError
from generator.garbage import rare_garbage_collection
from generator.gate import judge
from generator.models import model_versions
from generator.pages import Site, render_fixed, render_site
from generator.pipeline.annotations import Annotations, absent_dismissals, outcome_lines, outcome_warnings
from generator.pipeline.cache import Cache, Memory, Rendered, Section, cache_folder
from generator.pipeline.call_pages import CallPage, PageMaker, are_intact
from generator.pipeline.collection import Collection, Collector
from generator.pipeline.keys import Keys, code_digest
from generator.pipeline.options import NO_CALL_IN_PERIOD, BuildOptions, BuildResult, Observer
from generator.pipeline.runners import Runner, open_runner
from generator.pipeline.site_folder import SiteFolder, claim
from generator.pipeline.staging import Staged, Stager
from generator.pipeline.work import Work
from generator.readers import Unit, find_units
from generator.rows import Row
from generator.settings import Gate, Settings

# Assets and reference pages depend only on the code and the options, which the whole cache is sealed with.
_FIXED = "fixed"


def build(
    paths: Iterable[str | os.PathLike[str]], out: str | os.PathLike[str], options: BuildOptions, observer: Observer
) -> BuildResult:
    """Raises `CallauditError` where no site can be made, and then leaves any old one as it was."""
    inputs = [Path(path) for path in paths]
    with rare_garbage_collection(), claim(Path(out), [*inputs, *options.baseline]) as folder:
        cache = _open_cache(folder.root, options, observer) if options.cache else None
        run = _Build(folder, options, observer, cache.keys if cache else Keys(), cache.load() if cache else Memory())
        calls, baseline = run.collect(inputs)
        site = run.describe(calls, baseline)
        memory = Memory(_section(calls), _section(baseline) if baseline else Section())
        memory.rendered = run.publish(calls, site, run.site_key(site, memory.calls, memory.baseline))
        if cache and memory != run.memory:
            _save(cache, memory, observer)
    return BuildResult(
        index=Path(out, "index.html"),
        rows=site.rows,
        unreadable=calls.unreadable,
        unreadable_lines=len(calls.unreadable_lines),
        skipped=calls.skipped,
        audited=calls.audited,
        gate=site.gate,
    )


@dataclass(frozen=True, slots=True)
class _Build:
    folder: SiteFolder
    options: BuildOptions
    observer: Observer
    keys: Keys
    memory: Memory

    def collect(self, inputs: Sequence[Path]) -> tuple[Collection[CallPage], Collection[CallPage] | None]:
        ours = [self.folder.root, cache_folder()]
        units, baseline_units = (list(find_units(paths, exclude=ours)) for paths in (inputs, self.options.baseline))
        settings = self.options.settings
        with open_runner(self.options.jobs, self.options.dask) as runner:
            calls = self._collect(units, runner, settings, self.memory.calls, self.folder.stager)
            if not calls.calls:
                raise CallauditError(
                    "No readable call was found, so no site was written. "
                    "Give call exports, or a folder of them; `callaudit demo` shows a sample."
                )
            if not self.options.baseline:
                return calls, None
            baseline = self._collect(baseline_units, runner, replace(settings, outcomes={}), self.memory.baseline, None)
        if not baseline.calls:
            raise CallauditError("The baseline holds no readable call, so no site was written.")
        return calls, baseline

    def _collect(
        self, units: Sequence[Unit], runner: Runner, settings: Settings, earlier: Section, stager: Stager | None
    ) -> Collection[CallPage]:
        maker = PageMaker(Annotations(settings, self.keys), self.options.snapshots, stager)
        return Collector(
            units,
            Work(settings, self.keys, maker),
            runner,
            self.observer,
            remembered=earlier.contents,
            reuse=lambda slot: maker.reuse(earlier.entries.get(slot)),
        ).collect()

    def describe(self, calls: Collection[CallPage], baseline: Collection[CallPage] | None) -> Site:
        options, settings = self.options, self.options.settings
        rows = _rows(calls)
        baseline_rows = _rows(baseline) if baseline else None
        absent = absent_dismissals(settings, [*rows, *(baseline_rows or ())])
        for dismissal in absent:
            self.observer.warn(f"the dismissal of {dismissal.finding} names a call that is not here.")
        for warning in outcome_warnings(settings, rows):
            self.observer.warn(warning)
        in_period = options.period.select(rows)
        if not in_period:
            self.observer.warn(NO_CALL_IN_PERIOD)
        gate = judge(in_period, options.gate, unreadable=calls.unreadable, strict=options.strict)
        return Site(
            rows=rows,
            period=options.period,
            title=settings.config.title,
            mode=settings.transcripts,
            unreadable=calls.unreadable_files,
            unreadable_lines=calls.unreadable_lines,
            skipped=calls.skipped,
            baseline=baseline_rows,
            gate=gate,
            outcome_lines=outcome_lines(settings) or None,
            absent_dismissals=len(absent),
        )

    def publish(self, calls: Collection[CallPage], site: Site, site_key: str) -> list[Rendered]:
        fixed = self._stage(_FIXED, lambda: render_fixed(site.title, site.mode))
        pages = Staged(
            [file for _, page in calls.calls for file in page.entry.files],
            [draft for _, page in calls.calls for draft in page.drafts],
        )
        indexes = self._stage(site_key, lambda: render_site(site))
        # Data files come before the pages that load them, and the front page last.
        indexes.drafts.sort(key=lambda draft: (draft.path.endswith(".html"), draft.path == "index.html"))
        self.folder.publish(fixed, pages, indexes)
        return [Rendered(_FIXED, tuple(fixed.files)), Rendered(site_key, tuple(indexes.files))]

    def site_key(self, site: Site, *sections: Section) -> str:
        """The calls' keys and their annotations decide the rows, and are far quicker to go through."""
        settings = self.options.settings
        slots = [list(section.entries) for section in sections]
        return self.keys.of((replace(site, rows=(), baseline=None), slots, settings.dismissals, settings.outcomes))

    def _stage(self, key: str, render: Callable[[], Iterable[tuple[str, bytes]]]) -> Staged:
        for earlier in self.memory.rendered:
            if earlier.key == key and are_intact(self.folder.root, earlier.files):
                return Staged(list(earlier.files), [])
        return self.folder.stager.stage(render())


def _rows(collection: Collection[CallPage]) -> list[Row]:
    return [page.entry.row for _, page in collection.calls]


def _section(collection: Collection[CallPage]) -> Section:
    return Section(collection.contents, {call.slot: page.entry for call, page in collection.calls})


def _open_cache(site: Path, options: BuildOptions, observer: Observer) -> Cache | None:
    # The gate and the period shape only the indexes, which have a key of their own.
    settings = options.settings
    made_with = (code_digest(), replace(settings.config, gate=Gate()), settings.transcripts, options.snapshots)
    models = model_versions(settings.config.auditing.providers)
    try:
        return Cache.open(site, (*made_with, *models))
    except OSError as error:
        observer.warn(_cache_warning(error))
        return None


def _save(cache: Cache, memory: Memory, observer: Observer) -> None:
    try:
        cache.save(memory)
    except OSError as error:
        observer.warn(_cache_warning(error))


def _cache_warning(error: OSError) -> str:
    return (
        f"the cache in {cache_folder()} cannot be written ({error.strerror}), so every build audits every call. "
        "Set XDG_CACHE_HOME to another folder, or give --no-cache."
    )
