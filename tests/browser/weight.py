"""What a first visit costs, counted by a host that compresses. Give each a new profile."""

import re

from tests.browser.caching import FIRST_VISIT
from tests.browser.chromium import wait_until_ready

RUNTIME = re.compile(r"assets/(pyodide.*|.*\.bin)$")


def bytes_before_first_paint(page, host) -> int:
    """All that the page fetches to show a field while Python's files never arrive."""
    host.sent.clear()
    held = []
    page.route(RUNTIME, lambda route: held.append(route))
    page.goto(host.url)
    page.wait_for_selector("[role=gridcell]")
    size = sum(size for _, size in host.sent)
    for route in held:
        route.abort()
    page.unroute_all(behavior="ignoreErrors")
    page.close()
    return size


def bytes_before_first_move(page, host) -> int:
    """The whole runtime and the service worker follow, so here they never come."""
    host.sent.clear()
    page.add_init_script(FIRST_VISIT)
    page.route(re.compile(r"\.wasm$|/(library|engine)-.*bin$"), lambda route: route.abort())
    page.goto(host.url)
    wait_until_ready(page)
    return sum(size for _, size in host.sent)
