"""Takes the README's picture of the committed site."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium

ROOT = Path(__file__).parents[2]

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        page.set_viewport_size({"width": 1280, "height": 730})
        page.goto((ROOT / "site" / "index.html").as_uri())
        page.screenshot(path=ROOT / "references" / "overview.png")
