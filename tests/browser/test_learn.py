"""Exercises in the real page: by finger and by key, and with clumsy taps."""

import json
import time

from playwright.sync_api import expect

from minesweeper.app.stored.deck import DRILLS
from minesweeper.coach.drills import Deck
from minesweeper.coach.exercises.puzzles import puzzle
from minesweeper.coach.patterns import Pattern
from tests.app.player import link_to
from tests.browser.chromium import wait_until_ready
from tests.browser.hands import Hands
from tests.browser.playing import (
    axe_violations,
    picture,
    small_targets,
    stored,
    top_panel,
    wait_for_phase,
)

SMALLEST = {"width": 320, "height": 568}


def square(scope, x, y):
    return scope.locator(f'[role=gridcell][data-x="{x}"][data-y="{y}"]')


def named(panel, name):
    return panel.get_by_role("button", name=name).first


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(hands, control, ms=60):
    """After a pause, so that it is no tail of the tap before."""
    control.click(trial=True)
    hands.skip(1000)
    hands.press(middle(control), ms)


def fits(box):
    return box.evaluate("box => box.scrollHeight <= box.clientHeight + 1")


def test_the_first_lesson_by_finger_fits_the_smallest_phone(open_game):
    page = open_game("?learn", touch=True, viewport=SMALLEST)
    hands, panel = Hands(page), top_panel(page)
    assert small_targets(page) == axe_violations(page) == []
    tap(hands, named(panel, "First lesson"))
    for x, y, ms in (2, 2, 60), (4, 0, 60), (2, 1, 600), (1, 2, 60), (1, 1, 60):
        expect(panel.locator(".words .muted")).to_contain_text("Tap a square")
        assert fits(panel.locator(".body"))
        tap(hands, square(panel, x, y), ms)
        expect(panel.locator("p.right")).to_be_visible()
        tap(hands, panel.locator(".primary"))
    expect(panel).to_have_count(0)
    assert picture(page) == ["?" * 9] * 9


def test_the_first_lesson_by_keys_moves_the_focus_and_speaks(open_game):
    page = open_game("?learn")
    panel = top_panel(page)
    named(panel, "First lesson").press("Enter")
    for x, y, key in (0, 0, "Enter"), (4, 0, "Enter"), (2, 1, "f"), (1, 2, "Enter"), (1, 1, " "):
        expect(panel.locator("[role=gridcell]:focus")).to_have_count(1)
        for arrow in ["Left"] * 5 + ["Up"] * 4 + ["Right"] * x + ["Down"] * y:
            page.keyboard.press(f"Arrow{arrow}")
        page.keyboard.press(key)
        expect(panel.locator(".primary")).to_be_focused()
        expect(panel.locator(".live")).to_contain_text(panel.locator("p.right").inner_text())
        if key == " ":
            assert axe_violations(page) == []
        page.keyboard.press("Shift")  # or this would be a double Enter
        page.keyboard.press("Enter")
    expect(panel).to_have_count(0)
    assert stored(page, "learning")["first_lesson_done"]


def test_a_double_tap_on_next_drill_gives_nothing_up(new_page, site_url):
    drills = Deck()
    for seed in range(2):
        drills = drills.adding(puzzle(Pattern.ONE_ONE, seed).position, Pattern.ONE_ONE, seed)
    text = json.dumps(DRILLS.form.write(DRILLS.dump(drills)))
    page = new_page(touch=True)
    page.add_init_script(f"localStorage['minesweeper:drills'] = {text}")
    page.goto(site_url + "?learn")
    wait_until_ready(page)
    panel = top_panel(page)
    named(panel, "Your mistakes").press("Enter")
    named(panel, "Show me").press("Enter")
    # At its inner end, where "Show me" is about to be.
    box = named(panel, "Next drill").bounding_box()
    hands = Hands(page, ahead=0)
    for _ in range(2):
        hands.press((box["x"] + 10, box["y"] + 10))
        hands.skip(50)
    expect(panel.locator(".status")).to_contain_text("1 drill is due")
    page.wait_for_timeout(400)
    assert sorted(drill["tries"] for drill in stored(page, "drills")["drills"]) == [0, 1]


def test_the_tip_fits_and_a_late_tap_on_it_does_not_reach_the_field(open_game):
    page = open_game(link_to(["*...", "....", "...*", "*..."]), touch=True, viewport=SMALLEST)
    hands, card = Hands(page), top_panel(page)
    tap(hands, square(page, 3, 0))
    tap(hands, square(page, 0, 0))
    expect(page.locator("#undo")).to_be_visible()
    page.evaluate(
        """new MutationObserver(() => { window.resumedAt = Date.now(); })
        .observe(document.documentElement, { attributeFilter: ['data-game'] })"""
    )
    page.keyboard.press("u")
    expect(card.get_by_role("img")).to_be_visible()
    page.keyboard.press("Enter")
    assert fits(card)
    wait_for_phase(page, "playing")
    before, point = picture(page), middle(square(page, 1, 2))
    hands = Hands(page, ahead=page.evaluate("resumedAt") / 1000 + 0.1 - time.time())
    hands.press(point)
    assert picture(page) == before
    tap(hands, square(page, 1, 2))
    expect(square(page.locator("#field"), 1, 2)).to_have_attribute("data-state", "1")
