"""How quickly Chromium opens a built site from disk, and how quickly its filter answers.

python -m tests.benchmarks.browser [SITE]

With no site, it builds one of 10,000 generated calls.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import commands
from tests.browser.chromium import find_chromium

CALLS = 10_000
RUNS = 5
QUERIES = ("h", "harbor", "harbor v2", "total", "call_1", "no such words")
OPEN_TARGET_MS, FILTER_TARGET_MS = 1000, 100

# Each ends after the next frame has been drawn, so layout and paint are counted.
OPENED = "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
FILTERED = """query => new Promise(done => {
    const input = document.querySelector('.filter input'), start = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.querySelector('output'), {childList: true});
    input.value = query;
    input.dispatchEvent(new Event('input', {bubbles: true}));
})"""


def measure(browser, site):
    """Yields what was timed, its times, and its target."""

    def opened(path):
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto((site / path).as_uri())
        return page, page.evaluate(OPENED)

    overview, table, first, later = [], [], [], []
    for _ in range(RUNS):
        page, took = opened("index.html")
        overview.append(took)
        page.close()
        page, took = opened("lists/all.html")
        table.append(took)
        first.append(page.evaluate(FILTERED, "inn"))
        later += [page.evaluate(FILTERED, query) for query in QUERIES]
        page.close()
    yield "Open the overview", overview, OPEN_TARGET_MS
    yield "Open the calls table", table, OPEN_TARGET_MS
    yield "Load the filter's data, then filter", first, OPEN_TARGET_MS
    yield "Filter", later, FILTER_TARGET_MS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, nargs="?")
    if site := parser.parse_args().site:
        return report(site.resolve())
    with tempfile.TemporaryDirectory(prefix="callaudit-bench-") as folder:
        calls, site = Path(folder, "calls"), Path(folder, "site")
        commands.make_calls(CALLS, calls, commands.CORPUS)
        commands.measure([*commands.CALLAUDIT, "build", calls, "-o", site], Path(folder, "cache"))
        return report(site)


def report(site):
    missed = False
    with sync_playwright() as playwright:
        for name, times, target in measure(playwright.chromium.launch(executable_path=find_chromium()), site):
            median = statistics.median(times)
            missed |= median >= target
            print(f"{name}: median {median:.0f} ms, slowest {max(times):.0f} ms (target {target} ms)")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
