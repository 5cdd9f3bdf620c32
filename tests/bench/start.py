"""How soon the game is ready and how much it downloads, beside stock `loadPyodide()`."""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from minesweeper.site.assemble import build_site
from tests.bench.report import Row
from tests.browser.chromium import (
    PATIENCE_MS,
    PHONE,
    launch_options,
    wait_until_cached,
)
from tests.browser.host import Host
from tests.browser.weight import bytes_before_first_move, bytes_before_first_paint
from tests.pyodide import WORKSPACE

RETURN_VISITS, STAYS = 5, 3
# Chromium keeps compiled WebAssembly only once a page has stayed open for some seconds.
GLANCE_MS, STAY_MS = 500, 6000
SLOW_LINK = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": -1}

STOCK_PAGE = """<!doctype html><html data-engine="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.python = await loadPyodide();
document.documentElement.dataset.engine = "ready";
</script>"""

# Playwright's own waiting runs a large script in the page, which would be timed too.
STOPWATCH = """window.readyAt = new Promise((resolve, reject) => new MutationObserver(() => {
  if (document.querySelector("[role=gridcell]")) window.paintedAt ??= performance.now();
  const state = document.documentElement?.dataset.engine;
  if (state === "ready") resolve(performance.now());
  if (state === "failed") reject(new Error(document.body.innerText));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-engine"] }));"""


class Visitor:
    """A browser with a profile on disk, as a player has: a private one keeps no compiled code."""

    def __init__(self, context, url):
        self.context, self.url = context, url
        self.page = None

    def visit(self, *, slowdown=1, link=None):
        """Milliseconds until ready, in a new tab."""
        if self.page:
            self.page.close()
        self.page = self.context.new_page()
        devtools = self.devtools = self.context.new_cdp_session(self.page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        if link:
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", link)
        self.page.goto(self.url)
        return self.page.evaluate("readyAt")

    def busy_ms(self):
        """The main thread's CPU time so far, which other programs disturb less than the clock."""
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    def rest(self, ms):
        """Let the background work of a visit end, and leave the cores to the other browser."""
        self.page.wait_for_timeout(ms)
        self.page.close()


@contextmanager
def visitor(playwright, url):
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, **launch_options(), **PHONE
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STOPWATCH)
        yield Visitor(context, url)
        context.close()


def write_stock_site(folder: Path):
    shutil.copytree(WORKSPACE.node_home / "node_modules/pyodide", folder)
    (folder / "index.html").write_text(STOCK_PAGE)


def times(name, ours, stock, target=""):
    return Row(name, f"{ours:.0f} ms", f"{stock:.0f} ms", ours / stock, target)


def measure(playwright, host, stock_host) -> Iterator[Row]:
    with visitor(playwright, host.url) as ours, visitor(playwright, stock_host.url) as stock:

        def pair(stay_ms=GLANCE_MS, **conditions):
            took = ours.visit(**conditions)
            wait_until_cached(ours.page)
            painted.append(ours.page.evaluate("paintedAt"))
            ours.rest(stay_ms)
            stock_took = stock.visit(**conditions)
            stock.rest(stay_ms)
            return took, stock_took

        def return_visits():
            pairs = [pair() for _ in range(RETURN_VISITS)]
            return map(statistics.median, zip(*pairs, strict=True))

        painted = []
        yield times("First visit, 10 Mbit/s: ready", *pair(link=SLOW_LINK))
        yield Row("First visit, 10 Mbit/s: field painted", f"{painted.pop():.0f} ms")
        stock_bytes = sum(size for _, size in stock_host.sent)
        target = "at most 0.33, aim 0.20"
        yield times("Return visit after glances: ready", *return_visits(), target)
        for _ in range(STAYS):
            pair(STAY_MS)
        yield times("Return visit: ready", *return_visits(), target)
        yield Row("Return visit: field painted", f"{statistics.median(painted):.0f} ms")
        yield times("Return visit, 4x CPU throttle: ready", *pair(slowdown=4))

    browser = playwright.chromium.launch(**launch_options())
    size = bytes_before_first_paint(browser.new_page(service_workers="block"), host)
    yield Row("Gzipped, before the field is painted", f"{size / 1e3:.1f} KB", target="at most 40")
    size = bytes_before_first_move(browser.new_page(service_workers="block"), host)
    browser.close()
    yield Row(
        "Gzipped, before the first move",
        f"{size / 1e6:.2f} MB",
        f"{stock_bytes / 1e6:.2f} MB",
        size / stock_bytes,
        "at most 5.2 MB, aim 4.5",
    )


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, stock = Path(folder, "site"), Path(folder, "stock")
        build_site(WORKSPACE, site)
        write_stock_site(stock)
        with Host(site, compress=True) as host, Host(stock, compress=True) as stock_host:
            yield from measure(playwright, host, stock_host)
