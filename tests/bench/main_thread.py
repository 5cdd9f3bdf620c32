"""Chromium's own count of the main thread's time for a real press, its release and their frames."""

import json
import statistics
from collections.abc import Iterator
from contextlib import ExitStack

from minesweeper.formats.link import field_query
from tests.bench.released import released_site
from tests.bench.report import Row
from tests.browser.caching import HAS_WHOLE
from tests.browser.chromium import PATIENCE_MS, wait_until_ready
from tests.browser.hands import centre
from tests.browser.host import Host

MOVES = 150
TURN = 10  # the pages take turns, so that a busy moment of the machine falls on all of them
AIM_MS, PRESS_MS = 35, 50
AFTER_MS = 50  # at this pace of play no look animates
SCREEN = {"width": 1440, "height": 900}


class Table:
    """One page, and what each move cost it."""

    def __init__(self, browser, url, look):
        self.page = browser.new_page(viewport=SCREEN, service_workers="block")
        self.page.add_init_script(HAS_WHOLE)
        self.page.set_default_timeout(PATIENCE_MS)
        settings = json.dumps(json.dumps({"version": 1, "look": look, "intro_seen": True}))
        self.page.add_init_script(f"localStorage['minesweeper:settings'] ??= {settings}")
        self.page.goto(url)
        wait_until_ready(self.page)
        assert self.page.get_attribute("html", "data-look") == look
        self._cdp = self.page.context.new_cdp_session(self.page)
        # The thread's own clock leaves out the time when it was waiting for a core.
        self._cdp.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.costs = []

    def click(self, x, y, button):
        page = self.page
        page.mouse.move(*centre(page, x, y))
        page.wait_for_timeout(AIM_MS)
        before = self._busy_ms()
        page.mouse.down(button=button)
        page.wait_for_timeout(PRESS_MS)
        page.mouse.up(button=button)
        page.wait_for_timeout(AFTER_MS)
        self.costs.append(self._busy_ms() - before)

    def _busy_ms(self):
        metrics = self._cdp.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration") * 1000


def beside_the_release(browser, url, field, clicks) -> Iterator[Row]:
    """`clicks` are (x, y, button), and must not end the game within the first 150."""
    query = f"?{field_query(field)}"
    with ExitStack() as stack:
        released_url = stack.enter_context(Host(released_site())).url
        released = Table(browser, released_url + query, "classic")
        ours = {look: Table(browser, url + query, look) for look in ("classic", "modern")}
        tables = [released, *ours.values()]
        for table in tables:
            stack.callback(table.page.close)
        for first in range(0, MOVES, TURN):
            for table in tables:
                for click in clicks[first : first + TURN]:
                    table.click(*click)
        assert len({table.page.text_content("#score") for table in tables}) == 1
    peer = statistics.median(released.costs)
    for look, table in ours.items():
        assert len(table.costs) == MOVES
        cost = statistics.median(table.costs)
        name = f"Press, release and their frames on Expert, {look} look, p50"
        yield Row(name, f"{cost:.2f} ms", f"{peer:.2f} ms (release)", cost / peer, "0.9; aim 0.65")
