import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def report(browser, folder):
    """Open a folder's report.html, offline. Its script may raise nothing and fetch nothing."""
    context, faults = browser.new_context(offline=True), []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))

    def opened(out="out"):
        page = context.new_page()
        page.goto(Path(out, "report.html").resolve().as_uri())
        return page

    yield opened
    context.close()
    assert faults == []
