"""The page's memory with and without the worker, and over 1,000 games."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from minesweeper.site.assemble import build_site
from tests.bench.report import Row
from tests.bench.start import write_stock_site
from tests.browser.chromium import PATIENCE_MS, launch_options, wait_until_ready
from tests.browser.host import Host
from tests.browser.playing import choose, top_panel
from tests.pyodide import WORKSPACE

WARM_UP, GAMES = 100, 1000


def visit(browser, host, wait=wait_until_ready):
    page = browser.new_page(service_workers="block", reduced_motion="reduce")
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    page.goto(host.url)
    wait(page)
    return page


def wait_for_stock(page):
    page.wait_for_selector("html[data-engine=ready]", state="attached")


def megabytes(page):
    """What stays resident. After one collection the garbage's pages are sometimes still there."""
    for _ in range(3):
        page.request_gc()
        page.wait_for_timeout(500)
    return resident_megabytes(page)


def resident_megabytes(page):
    """Of the page's process, which its workers share."""
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = [str(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer"]
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)])
    return max(map(int, sizes.split())) * 1024 / 1e6


def blink_heap_megabytes(page):
    """The pages that Blink's collector holds. One surviving object keeps a whole page."""
    devtools = page.context.browser.new_browser_cdp_session()
    events, ended = [], []
    devtools.on("Tracing.dataCollected", lambda data: events.extend(data["value"]))
    devtools.on("Tracing.tracingComplete", lambda _: ended.append(True))
    wanted = {
        "includedCategories": ["disabled-by-default-memory-infra"],
        "excludedCategories": ["*"],
        "memoryDumpConfig": {"triggers": []},
    }
    devtools.send("Tracing.start", {"traceConfig": wanted})
    devtools.send("Tracing.requestMemoryDump", {"levelOfDetail": "detailed"})
    devtools.send("Tracing.end")
    while not ended:
        page.wait_for_timeout(50)
    dumps = (event.get("args", {}).get("dumps", {}).get("allocators", {}) for event in events)
    sizes = (dump["blink_gc"]["attrs"]["size"]["value"] for dump in dumps if "blink_gc" in dump)
    return max(int(size, 16) for size in sizes) / 1e6


def holdings(page):
    """What would grow if something leaked."""
    devtools = page.context.new_cdp_session(page)
    return {
        "Process with its garbage, MB": resident_megabytes(page),
        "Process, MB": megabytes(page),
        "Blink's heap, MB": blink_heap_megabytes(page),
        "JavaScript's heap, MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "Top of Python's heap, MB": page.evaluate("pythonExports.sbrk(0)") / 1e6,
        "JavaScript objects held by Python": page.evaluate("pythonExports.hiwire_num_refs()"),
        "Nodes": devtools.send("Memory.getDOMCounters")["nodes"],
    }


def measure(page, stock) -> Iterator[Row]:
    def row(name):
        ours = megabytes(page)
        return Row(name, f"{ours:.0f} MB", f"{stock:.0f} MB (stock Pyodide)", ours / stock)

    def leave_panels():
        with page.workers[0].expect_event("close"):
            while page.locator("dialog[open]").count():
                page.keyboard.press("Escape")

    yield row("First visit, ready")
    choose(page, "Settings").get_by_role("heading", name="Settings").wait_for()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    yield row("First visit, on the whole runtime")
    page.reload()
    wait_until_ready(page)
    yield row("Return visit, ready")
    yield Row("Workers at the start", str(len(page.workers)), target="0")
    choose(page, "New game", "Find a field", "Find a field")
    top_panel(page).get_by_role("button", name="Play it").wait_for()
    yield row("With the worker and numpy")
    leave_panels()
    yield row("After the worker has shut down")

    page.evaluate("count => playGames(count)", WARM_UP)
    before = holdings(page)
    page.evaluate("count => playGames(count)", GAMES)
    for name, after in holdings(page).items():
        earlier = f"{before[name]:.4g} (before them)"
        yield Row(
            f"{name}, after {GAMES:,} games", f"{after:.4g}", earlier, after / before[name], "flat"
        )


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, stock = Path(folder, "site"), Path(folder, "stock")
        build_site(WORKSPACE, site)
        write_stock_site(stock)
        with playwright.chromium.launch(**launch_options()) as browser:
            with Host(stock) as host, visit(browser, host, wait_for_stock) as page:
                stock_megabytes = megabytes(page)
            with Host(site) as host:
                yield from measure(visit(browser, host), stock_megabytes)
