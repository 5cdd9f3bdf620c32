"""Real touches on the field. tests/web/fingers.test.js goes through the rarer orders of events."""

import random

import pytest

from tests.browser.hands import FastHands, Hands, cell, centre
from tests.browser.stage import (
    covered,
    intents,
    is_pressing,
    next_frame,
    rect_of,
    sprites,
)

pytest_plugins = ["tests.browser.stage"]

MIDDLE = (195, 420)


@pytest.fixture
def page(stage):
    return stage(covered(9, 9), touch=True)


@pytest.fixture
def huge(stage):
    return stage(covered(100, 100), touch=True)


def test_taps_and_holds_act_once_and_the_browsers_click_adds_nothing(page):
    hands = Hands(page)
    for ms, kind in [(60, "tap"), (300, "hold"), (700, "hold"), (3000, "hold")]:
        hands.press(centre(page, 2, 3), ms)
        cell(page, 2, 3).dispatch_event("click", {"detail": 1})
        assert intents(page) == [f"{kind} 2,3"]


def test_a_hold_has_a_wide_cue_and_acts_before_the_finger_lifts(page):
    x, y = centre(page, 4, 4)
    hands = Hands(page)
    hands.land(0, (x, y))
    cue = page.locator(".hold-cue").bounding_box()
    assert cue["width"] >= 80
    assert cue["x"] + cue["width"] / 2 == pytest.approx(x, abs=1)
    assert sprites(page, (4, 4), (4, 5)) == ["pressed", "?"]
    hands.cancel()
    assert not is_pressing(page)

    hands = Hands(page, ahead=0)
    hands.land(0, (x, y))
    page.wait_for_function("() => stage.intents.length")
    hands.lift(0)
    assert intents(page) == ["hold 4,4"]
    page.wait_for_selector(".hold-cue", state="detached")


def test_a_covered_square_has_its_own_hold_time(stage):
    page = stage(["1?", "??"], touch=True)
    page.evaluate("() => { stage.options.holdCoveredMs = 450 }")
    hands = Hands(page)
    for x, ms in [(0, 300), (1, 440), (1, 460)]:
        hands.press(centre(page, x, 0), ms)
    assert intents(page) == ["hold 0,0", "tap 1,0", "hold 1,0"]


def test_androids_menu_and_cancel_make_one_hold(page):
    hands = Hands(page)
    hands.land(0, centre(page, 1, 1))
    hands.skip(200)
    menu = "new MouseEvent('contextmenu', {bubbles: true, cancelable: true})"
    assert not cell(page, 1, 1).evaluate(f"cell => cell.dispatchEvent({menu})")
    hands.cancel()
    assert intents(page) == ["hold 1,1"]


def test_a_stall_during_a_tap_leaves_it_a_tap(page):
    # The lift is queued by the page itself, behind the overdue timer: the worst order there is.
    cell(page, 5, 5).evaluate("""cell => new Promise(done => {
        const {x, y} = cell.getBoundingClientRect();
        const touch = {bubbles: true, pointerType: "touch", clientX: x + 9, clientY: y + 9};
        const [down, up] = ["pointerdown", "pointerup"].map(type => new PointerEvent(type, touch));
        cell.dispatchEvent(down);
        while (performance.now() < down.timeStamp + 400);
        setTimeout(() => done(cell.dispatchEvent(up)));
    })""")
    assert intents(page) == ["tap 5,5"]


def test_the_landing_square_acts(page):
    (x, y), (next_x, _) = centre(page, 3, 3), centre(page, 4, 3)
    hands = Hands(page)
    hands.land(0, (x + 15, y))
    hands.move({0: (next_x, y)})
    hands.lift(0)
    assert intents(page) == ["tap 3,3"]


def test_ten_fingers_each_act_and_none_stays_pressed(page):
    squares = [(finger % 5 * 2, finger // 5 * 4) for finger in range(10)]
    hands = Hands(page)
    for finger, square in enumerate(squares):
        hands.land(finger, centre(page, *square))
    assert sprites(page, *squares) == ["pressed"] * 10
    for finger in reversed(range(10)):
        hands.lift(finger)
    assert intents(page) == [f"tap {x},{y}" for x, y in reversed(squares)]
    assert sprites(page, *squares) == ["?"] * 10


def test_no_tap_is_dropped_or_doubled_in_a_thousand_with_two_hands(page):
    rng = random.Random(7)
    first = rect_of(page, 0)
    squares = [(rng.randrange(9), rng.randrange(9)) for _ in range(1000)]
    hands = FastHands(page)
    # A finger lands every 50 ms and stays for 75, so each tap overlaps the next.
    for count, (x, y) in enumerate(squares):
        side = first["width"]
        hands.land(count % 2, (first["x"] + (x + 0.5) * side, first["y"] + (y + 0.5) * side))
        hands.skip(25)
        if count:
            hands.lift(1 - count % 2)
        hands.skip(25)
    hands.lift(1)
    page.wait_for_function("() => stage.intents.length >= 1000")
    assert intents(page) == [f"tap {x},{y}" for x, y in squares]
    assert not is_pressing(page)
    assert page.evaluate("() => [visualViewport.scale, `${getSelection()}`]") == [1, ""]


def test_a_finger_whose_lift_was_lost_does_not_stay_pressed(page):
    page.evaluate(
        "() => addEventListener('pointerup', e => e.stopPropagation(), {capture: true, once: true})"
    )
    hands = Hands(page)
    hands.press(centre(page, 0, 0))
    assert is_pressing(page)
    hands.press(centre(page, 3, 3))
    assert intents(page) == ["tap 3,3"]
    assert not is_pressing(page)


def test_acting_on_contact(page):
    page.evaluate("() => { stage.options.onContact = true }")
    hands = Hands(page)
    hands.land(0, centre(page, 1, 2))
    assert intents(page) == ["tap 1,2"]
    hands.skip(900)
    hands.lift(0)
    assert intents(page) == []


def test_rotating_during_a_press_does_nothing(page):
    hands = Hands(page)
    hands.land(0, centre(page, 1, 1))
    page.set_viewport_size({"width": 844, "height": 390})
    page.wait_for_function("() => !stage.pressing")
    hands.lift(0)
    assert intents(page) == []
    assert sprites(page, (1, 1)) == ["?"]


def test_mouse_and_touch_work_side_by_side(page):
    hands = Hands(page)
    hands.land(0, centre(page, 0, 0))
    page.mouse.click(*centre(page, 5, 5), button="right")
    hands.lift(0)
    page.mouse.click(*centre(page, 6, 6))
    assert intents(page) == ["secondary 5,5", "tap 0,0", "click 6,6"]


def test_a_press_begun_while_moves_are_refused_never_acts(page):
    page.evaluate("() => { stage.enabled = false }")
    hands = Hands(page)
    hands.land(0, centre(page, 0, 0))
    assert not is_pressing(page)
    page.evaluate("() => { stage.enabled = true }")
    hands.lift(0)
    assert intents(page) == []


def test_a_pan_follows_the_finger_and_opens_nothing(huge):
    huge.evaluate("() => { stage.options.onContact = true }")
    x, y = centre(huge, 50, 50)
    hands = Hands(huge)
    hands.land(0, (x, y))
    hands.move({0: (x - 100, y + 200)})
    hands.skip(500)
    hands.lift(0)
    assert intents(huge) == []
    assert centre(huge, 50, 50) == pytest.approx((x - 100, y + 200), abs=1)
    hands.press(centre(huge, 57, 36))
    assert intents(huge) == ["tap 57,36"]


def test_a_pinch_zooms_the_field_not_the_page_and_opens_nothing(huge):
    x, y = MIDDLE
    hands = Hands(huge)
    hands.land(0, (x - 50, y))
    hands.land(1, (x + 50, y))
    for reach in (70, 85, 100):
        hands.move({0: (x - reach, y), 1: (x + reach, y)})
    hands.lift(0)
    hands.lift(1)
    assert intents(huge) == []
    assert rect_of(huge, 0)["width"] == 64
    assert huge.evaluate("() => visualViewport.scale") == 1


def test_a_flick_glides_and_the_tap_that_stops_it_opens_nothing(huge):
    x, y = MIDDLE
    hands = Hands(huge)
    hands.land(0, (x, y))
    for step in range(1, 5):
        hands.skip(16)
        hands.move({0: (x, y - 20 * step)})
    next_frame(huge)
    # The glide gets a frame only when the test gives it one.
    huge.evaluate(
        "() => { window.requestAnimationFrame = step => { window.step = step; return 1 } }"
    )
    hands.lift(0)
    before = rect_of(huge, 0)["y"]
    huge.evaluate("() => step()")
    assert rect_of(huge, 0)["y"] < before
    hands.press(MIDDLE)
    assert huge.evaluate("() => stage.intents") == []
    hands.press(MIDDLE)
    assert huge.evaluate("() => stage.intents.length") == 1
