"""Kills a rebuild at random moments, and checks the site after each kill and after the next build.

    python -m tests.benchmarks.kills [--kills 40] [--calls 400]

Each rebuild drops some calls, adds others and changes the title, so that every page is replaced. Publishing is a
small part of a build, so every second kill is timed from the moment when the first file is about to be replaced.
"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.benchmarks.commands import CALLAUDIT, CORPUS, digests, make_calls, measure, start

STRAY_SECONDS = 10


class Trial:
    """An old site with its cache, and the build that replaces it."""

    def __init__(self, folder, old_calls, new_calls, jobs):
        self.folder, self.site, self.cache = folder, folder / "site", folder / "cache"
        (folder / "new.toml").write_text('title = "After"\n')
        options = ("-o", self.site, "--jobs", jobs)
        self.rebuild = [*CALLAUDIT, "build", new_calls, "--config", folder / "new.toml", *options]
        self.seconds = measure(self.rebuild, self.cache).wall
        self.new = digests(self.site)
        shutil.rmtree(self.site)
        measure([*CALLAUDIT, "build", old_calls, *options], self.cache)
        self.old = digests(self.site)
        for path in (self.site, self.cache):
            shutil.copytree(path, path.with_suffix(".old"))

    def kill(self, delay, *, while_publishing):
        """Which state the kill left the site in, and every fault found."""
        for path in (self.site, self.cache):
            shutil.rmtree(path)
            shutil.copytree(path.with_suffix(".old"), path)
        listing = self.site / ".callaudit" / "files"
        before = listing.stat().st_ino
        process = start(self.rebuild, self.cache, stderr=subprocess.PIPE)
        while while_publishing and listing.stat().st_ino == before and process.poll() is None:
            time.sleep(0.0005)
        time.sleep(delay)
        process.kill()
        faults = []
        try:
            # Workers share this pipe, so it closes only when the last of them has gone.
            process.communicate(timeout=STRAY_SECONDS)
        except subprocess.TimeoutExpired:
            faults.append("a worker outlived the build")
        left = _published(digests(self.site))
        faults += self._damage(left)
        measure(self.rebuild, self.cache)
        if digests(self.site) != self.new:
            faults.append("the next build differs from a clean one")
        return "old" if left == _published(self.old) else "new" if left == _published(self.new) else "mixed", faults

    def _damage(self, left):
        broken = [path for path, digest in left.items() if digest not in (self.old.get(path), self.new.get(path))]
        lost = _published(self.old).keys() & self.new.keys() - left.keys()
        return [f"{path} is not whole" for path in broken] + [f"{path} is missing" for path in sorted(lost)]


def _published(files):
    return {path: digest for path, digest in files.items() if not path.startswith(".callaudit/")}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=40)
    parser.add_argument("--calls", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    states, failed = Counter(), 0
    with tempfile.TemporaryDirectory(prefix="callaudit-kills-") as name:
        folder, changed = Path(name), max(1, arguments.calls // 10)
        make_calls(arguments.calls, folder / "before", arguments.corpus)
        make_calls(arguments.calls + changed, folder / "after", arguments.corpus)
        for path in sorted((folder / "after").iterdir())[:changed]:
            path.unlink()
        trial = Trial(folder, folder / "before", folder / "after", jobs=2)
        for number in range(arguments.kills):
            late = number % 2 == 1
            delay = chance.uniform(0, arguments.calls / 10_000 if late else trial.seconds)
            state, faults = trial.kill(delay, while_publishing=late)
            states[state] += 1
            failed += bool(faults)
            print(f"kill {number + 1}: {state} site; {'; '.join(faults) or 'no fault'}", flush=True)
    print(f"{failed} of {arguments.kills} kills did harm. Sites left: {dict(sorted(states.items()))}")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
