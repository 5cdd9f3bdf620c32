"""The built site on a local host, and Chromium pages that must stay clean."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from minesweeper.site.assemble import build_site
from minesweeper.site.serve import LOOPBACK
from minesweeper.site.workspace import locked
from tests.browser.caching import HAS_WHOLE
from tests.browser.chromium import (
    DESKTOP,
    PATIENCE_MS,
    PHONE,
    SHORT_LIVED,
    launch_options,
    wait_until_ready,
)
from tests.browser.host import Host
from tests.pyodide import WORKSPACE

expect.set_options(timeout=PATIENCE_MS)

LAG_S = 0.25

# A seed for each load of the game in a profile, so that a test always meets the same fields.
SEEDS = """{
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = into => {
    if (!(into instanceof BigUint64Array)) return real(into);
    const loads = +(document.cookie.split('=')[1] ?? 0) + 1;
    document.cookie = `loads=${loads}; path=/`;
    return into.fill(BigInt(SEED * 1e6 + loads));
  };
}"""


@pytest.fixture(scope="session", autouse=True)
def lag(request):
    lagging = request.config.getoption("--lag")
    Host.latency_s = LAG_S * lagging
    return lagging


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the default build, made once for all of a run's workers."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with locked(shared / "site.lock"):
        if not (shared / "site/service-worker.js").exists():
            build_site(WORKSPACE, shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site_url(site):
    with Host(site) as host:
        yield host.url


@pytest.fixture(scope="session")
def source_url():
    """The checkout as it is, for pages that try a module of web/ without the engine."""
    with Host(WORKSPACE.root) as host:
        yield host.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    """Chromium's headless shell where it is installed: the same engine, for a sixth less time."""
    options = launch_options(SHORT_LIVED)
    if shell := "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell"):
        options["executable_path"] = shell
    chromium = playwright.chromium.launch(**options)
    yield chromium
    chromium.close()


@pytest.fixture
def full_browser(playwright):
    """For what the headless shell lacks, such as installing an app."""
    with playwright.chromium.launch(**launch_options(SHORT_LIVED)) as chromium:
        yield chromium


@pytest.fixture
def problems():
    """Page errors, policy violations and requests to other origins. Any left fail the test."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_page(browser, problems, lag):
    """Makes a blank page in a profile of its own. Options are those of `new_context`.

    Two things are off unless a test asks, for their cost: the service worker, which downloads
    everything (`service_workers="allow"`), and animations (`**MOVING`).
    """
    contexts = []

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname != LOOPBACK:
            problems.append(f"Request to {request.url}")

    def check_message(message):
        # A fault in Python restarts the engine, and leaves only this warning.
        if "Content Security Policy" in message.text or "Traceback" in message.text:
            problems.append(message.text)

    def make(*, touch=False, seed=0, browser=browser, **options):
        defaults = (PHONE if touch else DESKTOP) | {
            "service_workers": "block",
            "reduced_motion": "reduce",
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SEEDS.replace("SEED", str(seed or len(contexts))))
        context.add_init_script(HAS_WHOLE)
        if lag:
            context.add_init_script(path=Path(__file__).with_name("lag.js"))
        context.on("weberror", lambda event: problems.append(event.error.stack or event.error))
        context.on("request", check_request)
        context.on("console", check_message)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def open_game(new_page, site_url):
    """Opens the game, with a query such as "?b=...", and waits until it is ready."""

    def visit(query="", **options):
        page = new_page(**options)
        page.goto(site_url + query)
        wait_until_ready(page)
        return page

    return visit
