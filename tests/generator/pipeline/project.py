"""A folder of calls, its site and its cache, for tests that build."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from generator.pages import call_path
from generator.pipeline import BuildOptions, Observer, build
from tests.benchmarks.commands import CALLAUDIT, digests, start

WRONG_TOTAL = "That is 3 nights at $120 a night, so $420 in total."
RIGHT_TOTAL = "That is 3 nights at $120 a night, so $360 in total."


def call(call_id, words=RIGHT_TOTAL, *, more_turns=0, **keys):
    turns = [("agent", "How many guests are coming?"), ("callee", "Four guests."), ("agent", words)]
    turns += [("callee", "Thank you.")] * more_turns
    return {
        **({"call_id": call_id} if call_id else {}),
        "transcript": [{"role": role, "text": text} for role, text in turns],
        "structured_result": {"guests": 4},
        **keys,
    }


@dataclass
class Heard(Observer):
    errors: list = field(default_factory=list)
    warnings: list = field(default_factory=list)
    steps: list = field(default_factory=list)
    skips: int = 0

    def unreadable(self, error):
        self.errors.append(str(error))

    def skipped(self):
        self.skips += 1

    def warn(self, message):
        self.warnings.append(message)

    def progress(self, done, total):
        self.steps.append((done, total))


class Project:
    def __init__(self, folder: Path):
        self.folder = folder
        self.calls, self.site, self.cache = folder / "calls", folder / "site", folder / "cache"
        self.calls.mkdir()

    def write(self, name, *calls, mode="w"):
        path = self.calls / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode) as file:
            file.writelines(json.dumps(one) + "\n" for one in calls)
        return path

    def write_many(self, count):
        for number in range(count):
            self.write(f"{number:04}.json", call(f"call_n{number:x}", WRONG_TOTAL if number % 40 == 0 else RIGHT_TOTAL))

    def build(self, **options):
        """Afterwards `written` and `deleted` name the files that it touched, and `heard` holds its warnings."""
        before = self._stamps()
        self.heard = Heard()
        self.result = build([self.calls], self.site, BuildOptions(**options), self.heard)
        after = self._stamps()
        self.written = {path for path, stamp in after.items() if before.get(path) != stamp}
        self.deleted = before.keys() - after.keys()
        return self.result

    def start(self, *options, **popen):
        return start([*CALLAUDIT, "build", self.calls, "-o", self.site, *options], self.cache, **popen)

    def row(self, call_id):
        return next(row for row in self.result.rows if row.call_id == call_id)

    def page(self, call_id):
        return call_path(self.row(call_id).page_id)

    @property
    def pages(self):
        return {call_path(row.page_id) for row in self.result.rows}

    @property
    def pages_written(self):
        return self.written & self.pages

    def files(self):
        return digests(self.site)

    def clean_build(self, **options):
        """The files of the same site, built from nothing in a new folder."""
        out = self.folder / f"clean-{len(list(self.folder.iterdir()))}"
        build([self.calls], out, BuildOptions(cache=False, **options), Observer())
        return digests(out)

    def cached_text(self):
        return "".join(path.name + path.read_text() for path in self.cache.glob("callaudit/site-*"))

    def _stamps(self):
        files = (path for path in self.site.rglob("*") if path.is_file() and path.name != "lock")
        return {path.relative_to(self.site).as_posix(): (path.stat().st_ino, path.stat().st_mtime_ns) for path in files}
