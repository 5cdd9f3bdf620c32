"""Whole games in the real page."""

import re

from playwright.sync_api import expect

from tests.app.player import link_to
from tests.browser.chromium import MOVING, wait_until_ready
from tests.browser.hands import Hands, centre
from tests.browser.playing import click, lose, picture, squares, win

ROWS = ["*...", "....", "...*", "*..."]


def test_a_game_by_mouse_from_the_first_visit_to_the_next(open_game):
    page = open_game(**MOVING)
    expect(page.locator("#intro")).to_have_text(re.compile("Right-click"), use_inner_text=True)
    assert picture(page) == ["?" * 9] * 9
    field = page.locator("#field [role=grid]").bounding_box()
    click(page, 4, 4)
    click(page, *squares(page, "*")[0], button="right")
    expect(page.locator("#counter")).to_have_text("9")
    win(page)
    expect(page.locator("#result")).to_have_text(
        re.compile(r"\d+\.\d s · Goal reached 171 points · ✓ Win a game")
    )
    assert "".join(picture(page)).count("F") == 10
    assert page.locator("#field [role=grid]").bounding_box() == field

    page.click("#size")
    page.reload()
    wait_until_ready(page)
    shown = [page.text_content(name) for name in ("#size", "#score", "#best", "#counter")]
    assert shown == ["Medium", "0", "171", "30"]
    expect(page.locator("#intro")).to_be_hidden()


def test_a_game_by_touch_with_a_hold_a_chord_and_flag_mode(open_game):
    page = open_game(link_to(ROWS), touch=True, **MOVING)
    hands = Hands(page)
    hands.press(centre(page, 1, 0))
    hands.press(centre(page, 0, 0), ms=400)
    hands.press(centre(page, 1, 0))
    assert picture(page) == ["F100", "1111", "????", "????"]

    # One hand switches the mode while the other rests on the field.
    mode = page.locator("#mode").bounding_box()
    hands.land(1, centre(page, 3, 0))
    hands.press((mode["x"] + 20, mode["y"] + 20))
    hands.lift(1)
    expect(page.locator("#mode")).to_have_attribute("aria-pressed", "true")
    hands.press(centre(page, 3, 2), ms=400)
    assert picture(page)[2] == "???F"
    win(page, lambda page, x, y: hands.press(centre(page, x, y), ms=500))
    assert [page.text_content(name) for name in ("#score", "#best")] == ["113", "0"]


def test_a_loss_shows_the_mines_and_wrong_flags_beside_an_unmoved_field(open_game):
    page = open_game(link_to(ROWS), touch=True, viewport={"width": 320, "height": 568}, **MOVING)
    field = page.locator("#field [role=grid]").bounding_box()
    click(page, 3, 0)
    click(page, 1, 3, button="right")
    lose(page)
    assert picture(page) == ["X100", "?111", "???*", "*W??"]
    expect(page.locator("#summary")).to_contain_text("there was a safe move")
    assert page.locator("#field [role=grid]").bounding_box() == field
    assert page.locator("#result").bounding_box()["y"] >= field["y"] + field["height"]


def test_the_clock_runs_pauses_and_ignores_the_system_clock(new_page, site_url):
    page = new_page()
    page.clock.install()
    page.goto(site_url + link_to(ROWS))
    wait_until_ready(page)
    click(page, 3, 0)
    seen = picture(page)

    def seconds():
        return int(page.text_content("#clock"))

    page.clock.fast_forward(200_000)
    page.keyboard.press("p")
    paused_at = seconds()
    assert paused_at >= 190
    assert picture(page) == ["????"] * 4
    page.clock.fast_forward(500_000)
    page.clock.set_system_time("2031-01-01T00:00:00")
    page.click("#paused")
    assert picture(page) == seen
    assert paused_at <= seconds() < paused_at + 100

    hide = """hidden => {
      Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
      document.dispatchEvent(new Event('visibilitychange'));
    }"""
    page.evaluate(hide, True)
    page.clock.fast_forward(500_000)
    page.evaluate(hide, False)
    assert seconds() < paused_at + 200


def test_a_game_begun_by_keyboard_from_a_panel_puts_the_cursor_on_its_start(open_game):
    page = open_game()
    page.keyboard.press("Tab")
    page.press("#menu", "Enter")
    page.locator("dialog").get_by_role("button", name="Daily").press("Enter")
    page.get_by_role("button", name="Play today").press("Enter")
    expect(page.locator("[role=gridcell]:focus")).to_have_accessible_name(re.compile("^empty"))
    page.focus("#menu")
    page.keyboard.press("ArrowDown")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
