"""How soon the game is ready and how much it downloads, beside stock Pyodide and the release."""

import re
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from minesweeper.site.assemble import build_site
from minesweeper.site.page import HEAD_START
from tests.bench.released import released_site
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

FIRST_VISITS, RETURN_VISITS, STAYS = 3, 31, 3
# Chromium keeps compiled WebAssembly only once a page has stayed open for some seconds.
GLANCE_MS, STAY_MS = 500, 6000
SLOW_LINK = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": -1}

STOCK_PAGE = """<!doctype html><html data-engine="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.python = await loadPyodide();
document.documentElement.dataset.engine = "ready";
</script>"""

# Our runtime from a service worker's cache, and nothing of the game.
BARE_PAGE = """<!doctype html><html data-engine="loading">{build}<script>{head_start}</script>
<script type="module" src="assets/bare.js"></script>"""
BARE_SCRIPT = """import { fetchPython } from "./web/engine/runtime.js";
const { runtime } = JSON.parse(document.querySelector("#build").text);
window.python = await (await fetchPython(runtime, "whole"))();
document.documentElement.dataset.engine = "ready";
navigator.serviceWorker.register("service-worker.js");"""
BARE_WORKER = """onactivate = () => clients.claim();
onfetch = (event) => event.respondWith(caches.open("bare").then(async (cache) =>
  (await cache.match(event.request)) ??
  cache.add(event.request.url).then(() => cache.match(event.request))));"""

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


def write_bare_site(folder: Path, ours: Path):
    shutil.copytree(ours, folder)
    build = re.search('<script [^>]*id="build">.*?</script>', (ours / "index.html").read_text())[0]
    (folder / "index.html").write_text(BARE_PAGE.format(build=build, head_start=HEAD_START))
    (folder / "service-worker.js").write_text(BARE_WORKER)
    esbuild = [WORKSPACE.node_home / "node_modules/.bin/esbuild", "--bundle", "--format=esm"]
    script = subprocess.check_output(esbuild, input=BARE_SCRIPT.encode(), cwd=WORKSPACE.root)
    (folder / "assets/bare.js").write_bytes(script)


def compared(name, took, peer, target=""):
    ours, theirs = (statistics.median(took[key]) for key in ("ours", peer))
    return Row(name, f"{ours:.0f} ms", f"{theirs:.0f} ms ({peer})", ours / theirs, target)


def first_visits(playwright, hosts) -> Iterator[Row]:
    took, painted = {name: [] for name in hosts}, []
    for _ in range(FIRST_VISITS):
        for name, host in hosts.items():
            with visitor(playwright, host.url) as newcomer:
                host.sent.clear()
                took[name].append(newcomer.visit(link=SLOW_LINK))
                if name == "ours":
                    painted.append(newcomer.page.evaluate("paintedAt"))
    yield compared("First visit, 10 Mbit/s: ready", took, "stock", "at most 0.30")
    yield compared("First visit, 10 Mbit/s: ready", took, "released")
    yield Row("First visit, 10 Mbit/s: field painted", f"{statistics.median(painted):.0f} ms")


def weights(playwright, hosts) -> Iterator[Row]:
    stock = sum(size for _, size in hosts["stock"].sent)
    with playwright.chromium.launch(**launch_options()) as browser:
        paint, move = (
            count(browser.new_page(service_workers="block"), hosts["ours"])
            for count in (bytes_before_first_paint, bytes_before_first_move)
        )
        before = bytes_before_first_move(
            browser.new_page(service_workers="block"), hosts["released"]
        )
    yield Row("Gzipped, before the field is painted", f"{paint / 1e3:.1f} KB", target="at most 40")
    sizes = f"{move / 1e6:.2f} MB", f"{stock / 1e6:.2f} MB (stock)"
    yield Row("Gzipped, before the first move", *sizes, move / stock, "aim 1.5 MB")
    yield Row("The same", sizes[0], f"{before / 1e6:.2f} MB (released)", move / before, "at most 1")


def return_visits(playwright, hosts) -> Iterator[Row]:
    with ExitStack() as stack:
        visitors = {n: stack.enter_context(visitor(playwright, hosts[n].url)) for n in hosts}

        def rounds(count, stay_ms=GLANCE_MS, **conditions):
            took = {name: [] for name in visitors}
            for _ in range(count):
                for name, one in visitors.items():
                    took[name].append(one.visit(**conditions))
                    if name != "stock":
                        wait_until_cached(one.page)
                    one.rest(stay_ms)
            return took

        rounds(1)
        rounds(STAYS, STAY_MS)
        took = rounds(RETURN_VISITS)
        yield compared("Return visit: ready", took, "released", "at most 1")
        yield compared("Return visit: ready", took, "bare", "aim 1.15")
        yield compared("Return visit: ready", took, "stock")
        yield compared("Return visit, 4x CPU throttle: ready", rounds(1, slowdown=4), "stock")


def run() -> Iterator[Row]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        build_site(WORKSPACE, folder / "site")
        write_stock_site(folder / "stock")
        sites = {"ours": folder / "site", "released": released_site(), "stock": folder / "stock"}
        hosts = {name: stack.enter_context(Host(sites[name], compress=True)) for name in sites}
        playwright = stack.enter_context(sync_playwright())
        yield from first_visits(playwright, hosts)
        yield from weights(playwright, hosts)
        write_bare_site(folder / "bare", folder / "site")
        hosts["bare"] = stack.enter_context(Host(folder / "bare", compress=True))
        yield from return_visits(playwright, hosts)
