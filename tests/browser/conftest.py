import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium
from tests.generator.pages.demo_site import build_demo

PREFIX = "team/audits"

# A busy machine must not fail a test. Speed is measured in the benchmark.
expect.set_options(timeout=30_000)


class StrictHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", "default-src 'self'")
        super().end_headers()

    def log_message(self, *_):
        """Keeps the test output quiet."""


# Playwright keeps an event loop running, so it must stop before the tests of other folders start.
@pytest.fixture(scope="module")
def browser():
    if not (executable := find_chromium()):
        pytest.skip("no Chromium or Chrome on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    return build_demo(tmp_path_factory.mktemp("browser") / "site")


@pytest.fixture(scope="session")
def served(demo, tmp_path_factory):
    """The demo's address on a loopback server, under a prefix and a strict content policy."""
    root = tmp_path_factory.mktemp("served")
    shutil.copytree(demo, root / PREFIX)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(StrictHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{PREFIX}"
        server.shutdown()


@pytest.fixture
def visit(browser):
    """Opens a page of the site at `base`. Any console error, or any request outside the site, fails the test."""
    contexts, faults = [], []

    def open_page(base, path="index.html", *, width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: request.url.startswith(f"{base}/") or faults.append(request.url))
        page.goto(f"{base}/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
