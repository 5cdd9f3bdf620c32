"""The longest task as each screen opens for the first time in a visit, on a slow phone."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean, median

from playwright.sync_api import sync_playwright

from minesweeper.core.size import EXPERT
from minesweeper.formats.files import write
from minesweeper.formats.link import game_query
from minesweeper.site.assemble import build_site
from tests.app.replays import clairvoyant_win
from tests.bench.released import released_site
from tests.bench.report import Row
from tests.browser.caching import HAS_WHOLE
from tests.browser.chromium import PATIENCE_MS, PHONE, launch_options, wait_until_ready
from tests.browser.host import Host
from tests.browser.opening import CLASSIC, drop, paste
from tests.pyodide import WORKSPACE

VISITS, SLOWDOWN = 5, 4
ARRIVAL_MS, SETTLE_MS = 5000, 900
TASKS = ["disabled-by-default-devtools.timeline", "blink.user_timing"]
# Playwright's own locators run a large script in the page, which would be timed too.
PLACE = """(name) => {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const button = name[0] === '#' ? document.querySelector(name)
    : [...scope.querySelectorAll('button')].find((it) => it.textContent.trim().startsWith(name));
  button.closest('details')?.setAttribute('open', '');
  button.scrollIntoView({block: 'nearest'});
  const {x, y, width, height} = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Tour:
    def __init__(self, page, ours):
        self.page, self.ours, self.shot = page, ours, page.screenshot()

    def timed(self, name, act, until=""):
        page = self.page
        page.evaluate("name => void performance.mark(name)", f"begin {name}")
        act()
        while until and not page.evaluate("it => !!document.querySelector(it)", until):
            page.wait_for_timeout(200)
        page.wait_for_timeout(SETTLE_MS)
        page.evaluate("name => void performance.mark(name)", f"end {name}")

    def tap(self, button, name=None, until=""):
        place = self.page.evaluate(PLACE, button)
        self.page.wait_for_timeout(100)
        self.timed(name or button, lambda: self.page.touchscreen.tap(*place), until)

    def back(self, times=1):
        for _ in range(times):
            self.page.keyboard.press("Escape")
            self.page.wait_for_timeout(400)

    def run(self):
        page, game = self.page, clairvoyant_win(EXPERT)
        self.tap("#size", "Changing size to Medium")
        self.tap("#menu", "Menu")
        for name in ("Daily", "Learn", "Statistics", "Settings"):
            self.tap(name)
            self.back()
        self.tap("Analyse")
        self.tap("Analysis board")
        self.back(2)
        self.tap("New game")
        self.tap("Expert", "Changing size to Expert")
        self.timed("A pasted Expert game", lambda: paste(page, game_query(game)), ".timeline .sign")
        if not self.ours:
            return
        self.tap("Replay", "Its running figures and chart", ".plot")
        self.tap("Figures", "Its figures and fewest clicks", ".fewest")
        self.back(2)
        files = {f"{n}.evf": write(clairvoyant_win(EXPERT, n), "evf") for n in range(20)}
        self.timed("A folder of 20 games", lambda: drop(page, files), ".by-bbbv")
        self.back(2)
        self.timed("A screenshot", lambda: drop(page, {"it.png": self.shot}), "#analysis")


def trace_of(browser, url, ours, slowdown=SLOWDOWN, categories=TASKS):
    """The events of the page's main thread, and when each step began and ended."""
    page = browser.new_page(**PHONE, service_workers="block")
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(HAS_WHOLE + CLASSIC)
    page.goto(url + "?daily=2026-03-10")
    wait_until_ready(page)
    tour = Tour(page, ours)
    page.click("#new-game")
    page.reload()
    wait_until_ready(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser.start_tracing(page=page, categories=categories)
    tour.timed("Idle after the start", lambda: page.wait_for_timeout(ARRIVAL_MS))
    tour.run()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.close()
    marks = {one["name"]: one for one in events if one["name"].startswith(("begin ", "end "))}
    thread = next((mark["pid"], mark["tid"]) for mark in marks.values())
    names = [name.removeprefix("begin ") for name in marks if name.startswith("begin ")]
    spans = {name: (marks[f"begin {name}"]["ts"], marks[f"end {name}"]["ts"]) for name in names}
    return [one for one in events if (one["pid"], one["tid"]) == thread], spans


def longest_tasks(events, spans):
    tasks = [one for one in events if one["name"] == "RunTask" and "dur" in one]
    return {
        name: max(task["dur"] for task in tasks if begin < task["ts"] < end) / 1000
        for name, (begin, end) in sorted(spans.items(), key=lambda span: span[1])
    }


def run() -> Iterator[Row]:
    visits = {True: [], False: []}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(WORKSPACE, Path(folder))
        with Host(Path(folder)) as host, Host(released_site()) as released:
            for _ in range(VISITS):
                for ours, url in ((True, host.url), (False, released.url)):
                    with playwright.chromium.launch(**launch_options()) as browser:
                        visits[ours].append(longest_tasks(*trace_of(browser, url, ours)))
    ratios = []
    for name in visits[True][0]:
        took = median(visit[name] for visit in visits[True])
        if name not in visits[False][0]:
            yield Row(name, f"{took:.0f} ms", target="aim 100 ms")
            continue
        peer = median(visit[name] for visit in visits[False])
        ratios += [took / peer] * (not name.startswith("Idle"))
        yield Row(name, f"{took:.0f} ms", f"{peer:.0f} ms (released)", took / peer, "aim 100 ms")
    yield Row("Geometric mean, without the idle time", "", "", geometric_mean(ratios), "0.5")
