"""report.html of 10,000 questions in Chromium: the time to write, load, filter, search and mark.

Its peer is the same page with 200. The browser's CPU time, over all its processes, says more than
the clock does on a busy machine.
"""

import os
import shutil
import tempfile
import time
from pathlib import Path

import pandas as pd
from playwright.sync_api import Browser, sync_playwright

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.app.report import outputs
from fgconf.runs.results import Results

COPIES = 50  # of 200 recorded questions, with gold, decisions and ten raw replies each
REPEATS = 3
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
ACTIONS = {
    "filter": lambda page: page.click("[data-filter=review]"),
    "first search": lambda page: page.fill("#search", "capital"),
    "next search": lambda page: page.fill("#search", "atomic number"),
    "raw replies": lambda page: page.click("main summary"),
    "random queue": lambda page: page.click("[data-queue=random]"),
    "mark": lambda page: page.keyboard.press("a"),
}


def copied(run: Results, copies: int) -> Results:
    tables = (
        pd.concat((t.assign(id=t["id"] + f"-{n}") for n in range(copies)), ignore_index=True)
        for t in (run.questions, run.triples, run.samples)
    )
    return Results(*tables, promise=run.promise)


def timings(browser: Browser, path: Path) -> pd.DataFrame:
    page, session = browser.new_page(), browser.new_browser_cdp_session()

    def clocks() -> "pd.Series[float]":
        page.evaluate(PAINTED)
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return pd.Series({"s": time.perf_counter(), "CPU s": sum(p["cpuTime"] for p in processes)})

    page.wait_for_timeout(5000)  # a new window keeps the browser busy for a while
    taken = {}
    for name, act in {"load": lambda page: page.goto(path.as_uri()), **ACTIONS}.items():
        start = clocks()
        act(page)
        taken[name] = clocks() - start
    page.close()
    return pd.DataFrame(taken).T


if __name__ == "__main__":
    run = fgconf.load_results("starter", "label_prob", "SmolLM2-1.7B", "dev")
    run = Calibrator.fit(run, alpha=0.5).apply_to(run)
    medians = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for results in (copied(run, 1), copied(run, COPIES)):
            path, start = Path(folder, "report.html"), time.perf_counter()
            outputs.write(results, folder)
            seconds, size = time.perf_counter() - start, path.stat().st_size / 1e6
            print(f"{len(results.questions):,} questions: {size:.1f} MB written in {seconds:.1f} s")
            repeats = pd.concat(timings(browser, path) for _ in range(REPEATS))
            medians.append(repeats.groupby(level=0, sort=False).median())
    small, large = medians
    print(large.assign(**{"× the small page": large["s"] / small["s"]}).round(2))
    print(f"Medians of {REPEATS}. Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")
