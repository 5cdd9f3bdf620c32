"""What has just appeared under a finger ignores the tail of that gesture, and nothing else does."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import wait_until_ready
from tests.browser.hands import Hands, cell, centre
from tests.browser.playing import (
    choose,
    click,
    hit_a_mine,
    picture,
    press,
    state_of,
    top_panel,
    wait_for_phase,
)
from tests.browser.stage import covered, intents, next_frame

pytest_plugins = ["tests.browser.stage"]

# Two mines in the top row of 5 x 4.
KNOWN = "?b=54&m=a000"
SETTLED = "() => document.getAnimations().every(one => one.playState !== 'running')"

# A button that counts its clicks, and after each takes the next of these words or leaves.
BUTTON = """words => {
    const button = document.body.appendChild(document.createElement("button"));
    button.style.cssText = "position: fixed; z-index: 9; inset: 400px 100px";
    button.textContent = words.shift();
    stage.clicks = [];
    button.onclick = () => {
        stage.clicks.push(button.textContent);
        if (words.length) button.textContent = words.shift();
        else button.remove();
    };
}"""


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pause(page, hands):
    """Long enough for the next tap to be a gesture of its own."""
    next_frame(page)
    page.wait_for_timeout(350)
    page.wait_for_function(SETTLED)
    hands.skip(1000)


def test_a_button_takes_every_tap_until_it_changes_and_the_field_beneath_none(stage):
    page = stage(covered(9, 9), touch=True)
    page.evaluate("async () => { (await import('/web/input/tail.js')).ignoreTails() }")
    page.evaluate(BUTTON, ["Next", "Next", "Next", "Give up"])
    hands = Hands(page)
    for _ in range(5):
        hands.press((195, 420))
    next_frame(page)
    assert page.evaluate("() => stage.clicks") == ["Next"] * 3

    pause(page, hands)
    hands.press((195, 420))
    page.wait_for_function("() => stage.clicks.length === 4")
    hands.press((205, 430))
    assert intents(page) == []
    for place in [(4, 0), (4, 0), (4, 1)]:
        hands.press(centre(page, *place))
    assert intents(page) == ["tap 4,0", "tap 4,0", "tap 4,1"]


def test_double_taps_in_the_game(open_game):
    page = open_game(touch=True, device_scale_factor=1)
    hands, panels = Hands(page), page.locator("dialog[open]")

    def tap_twice(locator, count):
        point = middle_of(locator)
        hands.press(point)
        expect(panels).to_have_count(count)
        hands.skip(110)
        hands.press(point)
        pause(page, hands)
        assert panels.count() == count

    tap_twice(page.locator("#menu"), 1)
    tap_twice(page.get_by_role("button", name="New game").last, 2)
    tap_twice(page.get_by_role("button", name="Back"), 1)
    tap_twice(page.get_by_role("button", name="Close"), 0)
    assert picture(page) == covered(9, 9)

    # The size button changes its words, and is still the same button.
    for size in ("Medium", "Large"):
        hands.press(middle_of(page.locator("#size")))
        expect(page.locator("#size")).to_have_text(size)
    next_frame(page)  # the bar takes its place over the larger field
    hands.press(middle_of(page.locator("#new-game")))
    hands.press(centre(page, 7, 0))
    wait_for_phase(page, "playing")


def test_a_late_tap_after_a_mine_or_a_tip_does_nothing(open_game):
    page = open_game(KNOWN)
    # The press is made as soon as the page has seen the change, however slow the machine.
    press_on = """([phase, selector]) => new MutationObserver((_, observer) => {
        if (document.documentElement.dataset.game !== phase) return;
        observer.disconnect();
        const target = document.querySelector(selector);
        const {x, y} = target.getBoundingClientRect();
        const how = {bubbles: true, cancelable: true, pointerType: "mouse", detail: 1,
                     clientX: x + 9, clientY: y + 9};
        const events = [new PointerEvent("pointerdown", {...how, buttons: 1}),
                        new PointerEvent("pointerup", how), new PointerEvent("click", how)];
        for (const event of events) target.dispatchEvent(event);
    }).observe(document.documentElement, {attributeFilter: ["data-game"]})"""
    cell(page, 0, 3).click()
    mine = next(x for x in range(5) if state_of(page, x, 0) == "covered" and x)
    page.evaluate(press_on, ["offer", "#new-game"])
    page.evaluate(press_on, ["playing", '[data-x="0"][data-y="0"]'])
    cell(page, mine, 0).click()
    page.click("#undo")
    wait_for_phase(page, "playing")
    assert (state_of(page, mine, 0), state_of(page, 0, 0)) == ("flagged", "covered")


@pytest.fixture
def stopped(new_page, site_url):
    """A game under way, on a clock that only the test moves."""
    page = new_page()
    page.clock.install(time=1_800_000_000)
    page.goto(site_url)
    wait_until_ready(page)
    page.clock.pause_at(1_800_000_900)
    click(page, 4, 4)
    return page


def test_no_second_press_skips_the_warning_or_answers_a_puzzle_unseen(stopped):
    page = stopped
    page.mouse.click(*middle_of(page.locator("#hint")))
    for again in lambda: page.click("#hint"), lambda: page.keyboard.press("h"):
        page.clock.run_for(300)
        again()
        expect(page.locator("#tool")).to_contain_text("sets no record")
    page.clock.run_for(1000)
    page.keyboard.press("h")
    page.clock.run_for(100)
    expect(page.locator("#coach")).to_be_visible()

    page.click("#menu")
    for name in "Learn", "Timed practice", "Start":
        page.clock.run_for(500)
        top_panel(page).get_by_role("button", name=name).press("Enter")
    page.keyboard.press("Tab")
    top_panel(page).get_by_role("button", name="Show me").press("Enter")
    page.clock.run_for(200)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()

    page.clock.run_for(500)
    page.keyboard.press("Enter")
    top_panel(page).get_by_role("gridcell", name="covered").first.focus()
    # The second is held, and repeats long after.
    for ms in 200, 600:
        page.clock.run_for(ms)
        page.keyboard.down("Enter")
        expect(page.get_by_role("button", name="Next puzzle")).to_be_hidden()
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_visible()


def test_a_tap_that_comes_too_late_for_the_undo_does_nothing(stopped):
    page = stopped
    hit_a_mine(page)
    page.clock.run_for(5050)
    wait_for_phase(page, "lost")
    page.clock.run_for(600)
    summary = middle_of(page.locator("#summary"))
    page.mouse.click(*summary)
    page.clock.run_for(500)
    assert top_panel(page).count() == 0
    page.mouse.click(*summary)
    expect(top_panel(page)).to_be_visible()


@pytest.mark.parametrize("touch", [True, False], ids=["sheet", "window"])
def test_a_button_that_is_pressed_again_and_again_stays_where_it_is(open_game, touch):
    page = open_game(touch=touch, device_scale_factor=1)

    def places(*names):
        """How high the row of these buttons is, as they are pressed in turn."""
        found = set()
        for name in names:
            button = top_panel(page).get_by_role("button", name=name)
            row = button.locator("..")
            found.add(round(row.bounding_box()["y"]))
            button.dispatch_event("click")
            found.add(round(row.bounding_box()["y"]))
        return found

    choose(page, "Daily")
    # Any eight months running have one of six weeks.
    assert len(places(*["Earlier month"] * 8)) == 1
    press(page, "Back")
    press(page, "New game")
    assert len(places("No-guess", "Standard", "No-guess")) == 1
    top_panel(page).get_by_text("More kinds").dispatch_event("click")
    assert len(places("Fair", "Tournament")) == 1


def test_a_key_or_back_as_a_panel_is_on_its_way_reaches_that_panel(open_game):
    page = open_game()
    page.click("#menu")
    page.evaluate("() => { scheduler.postTask = () => new Promise(() => {}) }")  # a very slow phone
    for close in lambda: page.keyboard.press("Escape"), page.go_back:
        page.get_by_role("button", name="Settings").press("Enter")
        close()
        page.keyboard.press("Shift")  # would bring in a panel that is still on its way
        expect(page.locator("dialog[open] h2")).to_have_text(["Menu"])


def test_clicks_that_a_stalled_page_gets_together_are_all_ignored(open_game):
    page = open_game(touch=True)
    page.tap("#menu")
    expect(page.locator("dialog[open]")).to_be_visible()
    clicks = page.evaluate(
        """() => {
          const {x, y} = document.querySelector('#menu').getBoundingClientRect();
          const place = {clientX: x + 20, clientY: y + 20, bubbles: true, cancelable: true};
          const row = document.querySelector('dialog .row');
          for (const type of ['pointerdown', 'pointerup']) {
            document.querySelector('#menu').dispatchEvent(new PointerEvent(type, place));
          }
          row.closest('dialog').close();
          const click = detail => new MouseEvent('click', {...place, detail});
          return [2, 3].map(detail => row.dispatchEvent(click(detail)));
        }"""
    )
    assert clicks == [False, False]
