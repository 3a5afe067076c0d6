"""report.html of 10,000 questions in Chromium: the time to write, load, filter, search and mark."""

import shutil
import tempfile
import time
from pathlib import Path

import pandas as pd
from playwright.sync_api import Page, sync_playwright

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.app import outputs
from fgconf.runs.results import Results

COPIES = 50  # of 200 recorded questions, with gold, decisions and ten raw replies each
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
ACTIONS = {
    "filter": lambda page: page.click("[data-filter=review]"),
    "first search": lambda page: page.fill("#search", "capital"),
    "next search": lambda page: page.fill("#search", "atomic number"),
    "raw replies": lambda page: page.click("main summary"),
    "random queue": lambda page: page.click("[data-queue=random]"),
    "mark": lambda page: page.keyboard.press("a"),
}


def large_run() -> Results:
    run = fgconf.load_results("starter", "label_prob", "SmolLM2-1.7B", "dev")
    run = Calibrator.fit(run, alpha=0.5).apply_to(run)
    tables = (
        pd.concat((t.assign(id=t["id"] + f"-{n}") for n in range(COPIES)), ignore_index=True)
        for t in (run.questions, run.triples, run.samples)
    )
    return Results(*tables, promise=run.promise)


def seconds_since(start: float, page: Page) -> float:
    page.evaluate(PAINTED)
    return time.perf_counter() - start


if __name__ == "__main__":
    results = large_run()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path, start = Path(folder, "report.html"), time.perf_counter()
        outputs.write(results, folder)
        print(f"write: {time.perf_counter() - start:.1f} s, {path.stat().st_size / 1e6:.0f} MB")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(path.as_uri())
        print(f"load: {seconds_since(start, page):.2f} s ({page.inner_text('#count')})")
        for name, act in ACTIONS.items():
            start = time.perf_counter()
            act(page)
            print(f"{name}: {seconds_since(start, page):.2f} s")
