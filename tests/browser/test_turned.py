"""A field that a phone turns is turned wherever the same game is shown again."""

import pytest
from playwright.sync_api import expect

from tests.app.player import link_to
from tests.browser.hands import cell
from tests.browser.playing import press, top_panel, wait_for_phase

WIDE = ["*" + "." * 29, *["." * 30] * 13, "." * 28 + "**", "." * 28 + "*."]
# Whether the first row runs downwards.
RUNS_DOWN = """field => {
  const [one, next] = [0, 1].map(x => field.querySelector(`[data-x="${x}"][data-y="0"]`));
  return next.getBoundingClientRect().y > one.getBoundingClientRect().y;
}"""


def turned(field):
    expect(field.locator("[role=gridcell]").first).to_be_attached()
    return field.evaluate(RUNS_DOWN)


@pytest.fixture
def page(open_game):
    page = open_game(link_to(WIDE, (9, 9)), touch=True)
    cell(page, 9, 9).tap()
    assert turned(page.locator("#field"))
    return page


def hit_the_mine(page):
    cell(page, 0, 0).tap()
    page.wait_for_function("() => localStorage.getItem('minesweeper:drills')")  # it is judged
    wait_for_phase(page, "offer")


def test_the_tip_is_turned(page):
    hit_the_mine(page)
    page.keyboard.press("u")
    expect(top_panel(page)).to_contain_text("The ringed 1 has just enough")
    box = top_panel(page).locator(".diagram .field-pane").bounding_box()
    assert box["height"] > box["width"]  # upright, it is three columns of two rows


def test_the_reasons_and_the_drill_are_turned(page):
    hit_the_mine(page)
    page.keyboard.press("Escape")
    page.wait_for_selector("#summary")
    page.keyboard.press("h")
    expect(page.locator("#coach")).to_be_visible()
    assert turned(top_panel(page))
    page.goto(page.url.split("?")[0] + "?learn")
    press(page, "Your mistakes")
    assert turned(top_panel(page))


def test_the_analysis_of_the_game_is_turned(page):
    page.keyboard.press("h")
    page.get_by_role("button", name="Odds").click()
    page.get_by_role("button", name="Analyse").click()
    assert turned(page.locator("#analysis"))
