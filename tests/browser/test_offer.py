"""The offer of an undo in the real page, on a clock that the test moves."""

import pytest
from playwright.sync_api import expect

from tests.app.player import link_to
from tests.browser.chromium import wait_until_ready
from tests.browser.playing import click, hit_a_mine, picture, wait_for_phase, win

ROWS = ["*...", "....", "...*", "*..."]
HIT = ["X100", "?111", "????", "????"]


@pytest.fixture
def page(new_page, site_url):
    """Stopped at the fatal move."""
    page = new_page()
    page.clock.install(time=1_800_000_000)
    page.goto(site_url + link_to(ROWS))
    wait_until_ready(page)
    page.clock.pause_at(1_800_000_900)
    click(page, 3, 0)
    hit_a_mine(page)
    expect(page.locator("#undo")).to_be_visible()
    return page


def test_accepting_by_key_shows_the_card_and_then_undoes_the_move_once(page):
    expect(page.locator("#live")).to_contain_text("to decline. You hit a mine at column 1, row 1.")
    click(page, 1, 2)
    assert picture(page) == HIT
    page.keyboard.press("u")
    expect(page.locator("dialog[open]")).to_be_visible()
    page.clock.run_for(5500)
    wait_for_phase(page, "playing")
    assert picture(page) == ["F100", *HIT[1:]]
    hit_a_mine(page)
    wait_for_phase(page, "lost")


def test_the_countdown_runs_out_into_an_ordinary_loss(page):
    page.clock.run_for(4100)
    expect(page.locator("#undo b")).to_have_text("1")
    page.clock.run_for(1000)
    wait_for_phase(page, "lost")
    assert picture(page) == ["X100", "?111", "???*", "*???"]
    expect(page.locator("#undo")).to_be_hidden()


def test_taps_just_after_the_end_neither_restart_nor_accept_and_a_dismissed_ad_is_a_loss(page):
    def press(selector, at_ms):
        """A press stamped this long after the fatal move; the page's clock stands there."""
        page.eval_on_selector(
            selector,
            """(button, ms) => {
              const {x, y} = button.getBoundingClientRect();
              const how = {bubbles: true, detail: 1, clientX: x + 9, clientY: y + 9};
              for (const type of ['pointerdown', 'pointerup', 'click']) {
                const event = new PointerEvent(type, how);
                Object.defineProperty(event, 'timeStamp', {value: performance.now() + ms});
                button.dispatchEvent(event);
              }
            }""",
            at_ms,
        )

    for selector in ("#new-game", "#size", "#undo"):
        press(selector, 290)
    assert picture(page) == HIT
    expect(page.locator("#undo")).to_be_visible()
    press("#undo", 310)
    expect(page.locator("dialog[open]")).to_be_visible()
    page.keyboard.press("Escape")
    wait_for_phase(page, "lost")


def test_a_new_game_withdraws_the_offer(page):
    page.keyboard.press("F2")
    expect(page.locator("#undo")).to_be_hidden()
    page.keyboard.press("u")
    page.clock.run_for(6000)
    click(page, 4, 4)
    win(page)
