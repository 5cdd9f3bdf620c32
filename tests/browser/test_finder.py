"""The field finder, with numpy in the real worker."""

from playwright.sync_api import expect

from minesweeper.core.field import Field
from minesweeper.metrics.bbbv import bbbv
from tests.browser.caching import cacheable, wait_for_cache
from tests.browser.chromium import PATIENCE_MS, wait_until_ready
from tests.browser.host import Host
from tests.browser.playing import axe_violations, choose, peek, small_targets


def test_the_finder_refuses_cancels_and_finds_with_the_host_gone(new_page, site):
    page = new_page(service_workers="allow", viewport={"width": 320, "height": 568})
    with Host(site, "/games/mines/") as host:
        page.goto(host.url)
        wait_until_ready(page)
        wait_for_cache(page, cacheable(site).issubset)
    page.reload()
    wait_until_ready(page)
    panel = choose(page, "New game", "Find a field")
    status = panel.get_by_role("status")

    def search(size, low, high):
        panel.get_by_label("Size").select_option(label=size)
        panel.get_by_label("From").fill(low)
        panel.get_by_label("To", exact=True).fill(high)
        panel.get_by_role("button", name="Find").click()

    search("Small", "70", "80")
    expect(status).to_contain_text("No such field exists", timeout=PATIENCE_MS)
    search("Expert", "1", "2")
    panel.get_by_role("button", name="Cancel").press("Enter")  # a click could be a double one
    expect(status).to_contain_text("cancelled")
    search("Medium", "30", "30")
    expect(status).to_have_text("Found a field with 3BV 30.", timeout=PATIENCE_MS)
    assert axe_violations(page) == small_targets(page) == []

    panel.get_by_role("button", name="Play it").click()
    expect(page.locator("#kind")).to_have_text("Practice")
    assert bbbv(Field.from_rows(peek(page))) == 30
