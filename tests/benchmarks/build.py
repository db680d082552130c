"""Times `callaudit build` beside the floor in one run, and prints each target with what was measured.

    python -m tests.benchmarks.build [--calls 10000] [--large 100000]

Run it on an idle machine with two cores or more. The full run needs about 8 GB of temporary space.
"""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import linearity
from tests.benchmarks.commands import CALLAUDIT, CORPUS, HERE, Cost, make_calls, measure

STARTS = 7
MODES = {"none": ("--snapshots", "none"), "default": ()}


class Builds(NamedTuple):
    cold: Cost
    two_workers: Cost
    unchanged: Cost
    one_added: Cost
    large: Cost | None


class Bench:
    def __init__(self, folder, arguments):
        self.site, self.cache = folder / "site", folder / "cache"
        self.calls, self.large = folder / "calls", folder / "large" if arguments.large else None
        self.repeats = arguments.repeats
        make_calls(arguments.calls + 1, self.calls, arguments.corpus)
        self.spare = max(self.calls.iterdir()).rename(folder / "spare.json")
        if self.large:
            make_calls(arguments.large, self.large, arguments.corpus)

    def floor(self):
        return self._best(lambda: self._cold([sys.executable, HERE / "floor.py", self.calls, self.site]))

    def builds(self, options):
        def command(calls, jobs):
            return [*CALLAUDIT, "build", calls, "-o", self.site, "--jobs", jobs, *options]

        return Builds(
            two_workers=self._best(lambda: self._cold(command(self.calls, 2))),
            cold=self._best(lambda: self._cold(command(self.calls, 1))),
            unchanged=self._best(lambda: measure(command(self.calls, 1), self.cache)),
            one_added=self._with_one_added(command(self.calls, 1)),
            large=self._cold(command(self.large, 2)) if self.large else None,
        )

    def slowest_analyze(self):
        checks = ("guess-forcing", "arithmetic", "evasion")
        return max(self._start([*CALLAUDIT, check, "analyze", "--call-result", self.spare]) for check in checks)

    def bare_imports(self):
        return self._start([sys.executable, "-c", "import typer, pydantic; pydantic.BaseModel"])

    def _start(self, command):
        return min(measure(command, self.cache) for _ in range(STARTS))

    def _best(self, run):
        return min(run() for _ in range(self.repeats))

    def _cold(self, command):
        for folder in (self.site, self.cache):
            shutil.rmtree(folder, ignore_errors=True)
        os.sync()  # Or this run pays for writing out the last one.
        return measure(command, self.cache)

    def _with_one_added(self, command):
        added = Path(shutil.copy(self.spare, self.calls))
        try:
            return measure(command, self.cache)
        finally:
            added.unlink()


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(*cells):
    print()
    print_row(*cells)
    print("|" + "---|" * len(cells))


def print_targets(floor, modes, arguments):
    def row(name, target, figure):
        print_row(name, target, *map(figure, modes))

    def share(cost, builds):
        return f"{cost.cpu / builds.cold.cpu:.0%} ({cost.cpu:.2f} s)"

    print_heading(f"{arguments.calls:,} calls", "Target", "`--snapshots none`", "Default")
    row(
        "Cold build, one worker, CPU time",
        "at most 8 × the floor",
        lambda b: f"{b.cold.cpu / floor.cpu:.1f} × ({b.cold.cpu:.1f} s)",
    )
    row(
        "Two workers against one, wall time",
        "at least 1.6 × as fast",
        lambda b: f"{b.cold.wall / b.two_workers.wall:.2f} × ({b.two_workers.wall:.1f} s, {b.cold.wall:.1f} s)",
    )
    row("Rebuild, nothing changed, CPU time", "at most 20% of cold", lambda b: share(b.unchanged, b))
    row("Rebuild, one call added, CPU time", "at most 20% of cold", lambda b: share(b.one_added, b))
    row("Peak memory of any process", "", lambda b: f"{max(cost.mebibytes for cost in b[:4]):.0f} MiB")
    if arguments.large:
        row(
            f"{arguments.large:,} calls, two workers, wall time",
            f"at most {1.2 * arguments.large / arguments.calls:g} × as long",
            lambda b: f"{b.large.wall / b.two_workers.wall:.1f} × ({b.large.wall:.0f} s)",
        )
        row(f"{arguments.large:,} calls, peak memory", "under 1,024 MiB", lambda b: f"{b.large.mebibytes:.0f} MiB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--calls", type=int, default=10_000)
    parser.add_argument("--large", type=int, default=100_000, help="calls in the large build; 0 leaves it out")
    parser.add_argument("--turns", type=int, default=1_000, help="turns in the shorter call of the growth test")
    parser.add_argument("--characters", type=int, default=9_000, help="length of the shorter turn of that test")
    parser.add_argument("--repeats", type=int, default=1, help="keep the fastest of this many runs")
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    arguments = parser.parse_args()

    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory(prefix="callaudit-bench-") as folder:
        bench = Bench(Path(folder), arguments)
        floor = bench.floor()
        print(f"The floor: {floor.cpu:.2f} s of CPU time, {floor.mebibytes:.0f} MiB", flush=True)
        print_targets(floor, [bench.builds(options) for options in MODES.values()], arguments)

        analyze, imports = bench.slowest_analyze().wall, bench.bare_imports().wall
        print_heading("One call", "Target", "Measured")
        figure = f"{analyze / imports:.1f} × ({analyze * 1000:.0f} ms, {imports * 1000:.0f} ms)"
        print_row("The slowest `analyze`, wall time", "at most 3 × importing typer and pydantic", figure)

    print_heading("Ten times the input, CPU time", "Target", "Measured")
    for name, short, long in linearity.growth(arguments.corpus, arguments.turns, arguments.characters):
        print_row(name, "about 10 × or less", f"{long / short:.1f} × ({short * 1000:.0f} ms, {long * 1000:.0f} ms)")


if __name__ == "__main__":
    main()
