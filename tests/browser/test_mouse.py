"""A real mouse on the field. tests/web/mouse.test.js goes through the rarer orders of buttons."""

from itertools import product

import pytest

from tests.browser.hands import cell, centre
from tests.browser.stage import covered, intents, is_pressing, rect_of, sprites

pytest_plugins = ["tests.browser.stage"]

ROWS = ["?????", "?1???", "?F???", "?????"]
BUTTONS = ("left", "right")


@pytest.fixture
def page(stage):
    return stage(ROWS, (400, 260))


def test_each_button_acts_once(page):
    for button in (*BUTTONS, "middle"):
        cell(page, 3, 2).click(button=button)
    cell(page, 4, 0).dblclick()
    assert intents(page) == ["click 3,2", "secondary 3,2", "chord 3,2", "click 4,0", "click 4,0"]


def test_both_buttons_make_one_chord_in_every_order(page):
    page.mouse.move(*centre(page, 1, 1))
    for downs, ups in product([BUTTONS, BUTTONS[::-1]], repeat=2):
        for button in downs:
            page.mouse.down(button=button)
        for button in ups:
            page.mouse.up(button=button)
        assert intents(page) == ["chord 1,1"]


def test_flagging_and_sliding_into_a_chord(page):
    page.mouse.move(*centre(page, 2, 2))
    page.mouse.down(button="right")
    page.mouse.down()
    page.mouse.move(*centre(page, 1, 1))
    page.mouse.up()
    page.mouse.up(button="right")
    assert intents(page) == ["secondary 2,2", "chord 1,1"]


def test_the_press_follows_the_pointer_and_spreads_round_a_number(page):
    page.mouse.move(*centre(page, 4, 3))
    page.mouse.down()
    assert sprites(page, (4, 3), (3, 3)) == ["pressed", "?"]
    page.mouse.move(*centre(page, 1, 1))
    shown = sprites(page, (4, 3), (0, 0), (2, 2), (1, 1), (1, 2), (3, 1))
    assert shown == ["?", "pressed", "pressed", "1", "F", "?"]
    page.mouse.move(*centre(page, 3, 2))
    page.mouse.down(button="right")
    assert sprites(page, (0, 0), (2, 1), (4, 3)) == ["?", "pressed", "pressed"]


def test_a_release_outside_the_window_counts_but_acts_on_no_square(page):
    page.mouse.move(*centre(page, 0, 0))
    page.mouse.down()
    assert is_pressing(page)
    page.mouse.move(-40, -40)
    assert not is_pressing(page)
    page.mouse.up()
    assert intents(page) == ["click off"]


@pytest.mark.parametrize("loss", ["dispatchEvent(new Event('blur'))", "stage.view.destroy()"])
def test_losing_the_window_or_the_input_cancels_a_press(page, loss):
    page.mouse.move(*centre(page, 0, 0))
    page.mouse.down()
    page.evaluate(f"() => {loss}")
    assert not is_pressing(page)
    page.mouse.up()
    assert intents(page) == []


def test_a_mouse_never_holds(page):
    page.evaluate("() => Object.assign(stage.options, {holdMs: 1, holdCoveredMs: 1})")
    cell(page, 0, 0).click(delay=100)
    assert intents(page) == ["click 0,0"]


def test_control_click_flags_only_on_a_mac(page):
    for platform, kind in [("MacIntel", "secondary"), ("Win32", "click")]:
        page.evaluate(
            "name => navigator.__defineGetter__('platform', () => name)",
            platform,
        )
        cell(page, 0, 0).click(modifiers=["Control"])
        assert intents(page) == [f"{kind} 0,0"]


def test_the_wheel_pans_and_zooms_and_arrows_show_where_there_is_more(stage):
    page = stage(covered(100, 100))
    more = page.locator(".field-more:visible")
    assert more.count() == 4
    page.mouse.move(600, 400)
    page.mouse.wheel(-5000, -5000)
    cell(page, 0, 0).click()
    assert intents(page) == ["click 0,0"]
    assert more.evaluate_all("all => all.map(one => one.classList[1])") == ["right", "bottom"]
    side = rect_of(page, 0)["width"]
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.wait_for_function("side => stage.view.rectOf(0).width > side", arg=side)
