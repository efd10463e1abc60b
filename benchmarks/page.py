"""How light and how accessible each page of a built site is, in Chromium.

    python -m benchmarks.page _site [PAGE ...]

Each page is loaded with an empty cache at 1280 px and at 360 px, and scrolled to its end. Fonts are
held back until after the first paint, so that swapping them in counts towards the layout shift.
"""

import argparse
import gzip
import json
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from axe_playwright_python.sync_playwright import Axe  # type: ignore[import-untyped]
from playwright.sync_api import Browser, sync_playwright

from site_builder.timing.chromium import chromium_path

FONT_DELAY_SECONDS = 0.4
FRAME_EVENTS = ("TracingStartedInBrowser", "FrameCommittedInBrowser")
CATEGORIES = ["disabled-by-default-devtools.timeline", "devtools.timeline"]
BUDGETS = {
    "KB gzipped": 100,
    "layout shift": 0.01,
    "tasks over 50 ms": 0,
    "longest task CPU ms": 50,
    "step CPU ms": 16,
    "workers": 2,
    "overflow px": 0,
}

WATCH_SHIFT = """
globalThis.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
"""
COUNT_LONG_TASKS = """
globalThis.longTasks = 0;
new PerformanceObserver((list) => (longTasks += list.getEntries().length))
  .observe({ type: "longtask", buffered: true });
"""
READ_THROUGH = """async () => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await document.fonts.ready;
  for (let y = 0; y < document.documentElement.scrollHeight; y += innerHeight * 0.8) {
    scrollTo(0, y);
    await pause(100);
  }
  for (let n = 0; n < 300 && document.querySelector("[data-state=loading]"); n++) await pause(100);
  const lifeless = ":not(:defined), ply-play:is([data-state=loading], [data-state=error])";
  return [...document.querySelectorAll(lifeless)]
    .map((element) => `<${element.localName}> did not come to life`);
}"""
TAKE_STEPS = """async () => {
  for (const trace of document.querySelectorAll("ply-trace")) {
    trace.scrollIntoView();
    await trace.stepper.isReady();
    await new Promise(requestAnimationFrame); // a reader sees it before pressing
    const next = trace.querySelector('[aria-label="Next step"]');
    for (let n = 0; n < 15; n++) {
      await new Promise(requestAnimationFrame);
      console.timeStamp();
      next.click();
      trace.getBoundingClientRect();
      console.timeStamp();
    }
  }
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@dataclass
class Report:
    figures: dict[str, float] = field(default_factory=lambda: dict.fromkeys(BUDGETS, 0))
    faults: list[str] = field(default_factory=list)

    def note(self, name: str, value: float) -> None:
        self.figures[name] = max(self.figures[name], value)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path.endswith(".woff2"):
            time.sleep(FONT_DELAY_SECONDS)
        super().do_GET()

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(site: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def weight(site: Path, paths: set[str]) -> float:
    """Of all that the page fetched but the engine and fonts, each file gzipped by itself."""
    files = [site / unquote(path) for path in paths if not path.startswith("engine/")]
    files = [file / "index.html" if file.is_dir() else file for file in files]
    counted = [file for file in files if file.suffix != ".woff2" and file.exists()]
    return sum(len(gzip.compress(file.read_bytes())) for file in counted) / 1000


def main_thread_tasks(trace: bytes) -> list[dict[str, Any]]:
    """Of the site's own process: parts of the browser's window are web pages too."""
    events = json.loads(trace)["traceEvents"]
    told = [e["args"]["data"] for e in events if e["name"] in FRAME_EVENTS]
    frames = [frame for data in told for frame in data.get("frames", [data])]
    [process] = {frame["processId"] for frame in frames if frame["url"].startswith("http")}
    named = [event for event in events if event["args"].get("name") == "CrRendererMain"]
    [thread] = {(process, event["tid"]) for event in named if event["pid"] == process}
    return [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == thread]


def step_times(trace: bytes) -> list[float]:
    """The processor time of each step's script and layout, in ms."""
    marks = sorted(e["tts"] for e in json.loads(trace)["traceEvents"] if e["name"] == "TimeStamp")
    return [(end - start) / 1000 for start, end in zip(marks[::2], marks[1::2], strict=True)]


def count_long_tasks(browser: Browser, url: str, width: int) -> int:
    """By the clock, and so in a load of its own: tracing takes the processor from the page."""
    with browser.new_page(viewport={"width": width, "height": 800}) as page:
        page.add_init_script(COUNT_LONG_TASKS)
        page.wait_for_timeout(1000)  # for the new window to finish opening
        page.goto(url)
        page.evaluate(READ_THROUGH)
        return int(page.evaluate("longTasks"))


def visit(browser: Browser, site: Path, root: str, path: str, width: int, report: Report) -> None:
    page = browser.new_page(viewport={"width": width, "height": 800})
    fetched: set[str] = set()
    page.on("request", lambda request: fetched.add(request.url))
    page.on("worker", lambda _: report.note("workers", len(page.workers)))
    page.on("pageerror", lambda error: report.faults.append(error.message))
    page.on("console", lambda log: report.faults.append(log.text) if log.type == "error" else None)
    page.add_init_script(WATCH_SHIFT)
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.goto(root + path)
    report.faults += page.evaluate(READ_THROUGH)
    report.faults += [f"fetched {url}" for url in fetched if not url.startswith(root)]
    report.note("KB gzipped", weight(site, {url.removeprefix(root) for url in fetched}))
    report.note("layout shift", page.evaluate("shift"))
    page.evaluate(TAKE_STEPS)
    trace = browser.stop_tracing()
    report.note("step CPU ms", max(step_times(trace), default=0))
    for task in main_thread_tasks(trace):
        report.note("longest task CPU ms", task.get("tdur", 0) / 1000)
    report.note("overflow px", page.evaluate(OVERFLOW))
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.wait_for_timeout(300)  # for colours that are still fading
        for rule in Axe().run(page).response["violations"]:
            report.faults.append(f"axe, {scheme}: {rule['id']} at {rule['nodes'][0]['target'][0]}")
    page.close()


def print_table(reports: dict[str, Report]) -> None:
    print(
        "| page | " + " | ".join(BUDGETS) + " | faults |\n|---" + "|--:" * (len(BUDGETS) + 1) + "|"
    )
    print("| *budget* | " + " | ".join(map(str, BUDGETS.values())) + " | 0 |")
    for path, report in reports.items():
        cells = [
            ("**{:.4g}**" if value > BUDGETS[name] else "{:.4g}").format(
                round(value, 4 if value < 1 else 0)
            )
            for name, value in report.figures.items()
        ]
        print(f"| /{path} | {' | '.join(cells)} | {len(set(report.faults))} |")
    print("\nThe worse of the two widths. On a busy machine, trust the CPU time.")
    for path, report in reports.items():
        for fault in dict.fromkeys(report.faults):
            print(f"/{path}: {fault}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the built site")
    parser.add_argument(
        "pages", nargs="*", help="such as minimax/; by default, all at the top level"
    )
    arguments = parser.parse_args()
    site: Path = arguments.site
    top_level = ["", *sorted(f"{file.parent.name}/" for file in site.glob("*/index.html"))]
    reports = {path: Report() for path in arguments.pages or top_level}

    with serving(site) as root, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        print(f"Chromium {browser.version}\n")
        for path, report in reports.items():
            print(f"/{path}", file=sys.stderr)
            for width in (1280, 360):
                report.note("tasks over 50 ms", count_long_tasks(browser, root + path, width))
                visit(browser, site, root, path, width, report)
        browser.close()
    print_table(reports)


if __name__ == "__main__":
    main()
