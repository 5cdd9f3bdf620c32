"""What only a browser shows of the coach: that it fits, is painted, and takes keys."""

import re

from playwright.sync_api import expect

from minesweeper.core.field import Field
from minesweeper.core.grid import grid_of, mask_of
from minesweeper.formats.link import field_query
from tests.browser.hands import Hands
from tests.browser.playing import axe_violations, small_targets

SMALLEST_PHONE = {"viewport": {"width": 320, "height": 568}, "touch": True}
SCROLLS = """() => [...document.querySelectorAll('html, #tool, #coach, dialog .body')]
  .filter(box => box.scrollHeight > box.clientHeight + 1).length"""
COLOUR_UNDER = """cell => {
  const canvas = cell.closest('.field').querySelector('.field-marks');
  const [box, all] = [cell, canvas].map(each => each.getBoundingClientRect());
  const at = [box.x + box.width * 0.3 - all.x, box.y + box.height * 0.35 - all.y];
  return [...canvas.getContext('2d').getImageData(...at.map(n => n * devicePixelRatio), 1, 1).data];
}"""


def test_a_hint_on_a_huge_field_fits_the_smallest_phone(open_game):
    # The start opens all but the top row, where 1 2 2 1 runs along the mines.
    grid = grid_of(60, 60)
    mines = mask_of(grid.square(x, 0) for x in range(60) if x % 4 in (1, 2))
    page = open_game("?" + field_query(Field(grid, mines, grid.square(30, 30))), **SMALLEST_PHONE)
    page.locator("[data-x='30'][data-y='30']").tap()
    page.keyboard.press("0")
    page.tap("#hint")
    expect(page.locator("#coach")).to_contain_text("pattern")
    for step in "So the striped", "So the ticked":
        page.keyboard.press("h")
        expect(page.locator("#coach")).to_contain_text(step)
        assert page.evaluate(SCROLLS) == 0
    expect(page.locator("#coach-next")).to_have_count(0)
    expect(page.locator("#live")).to_contain_text("column")

    page.keyboard.press("g")
    safe = page.locator("[role=gridcell]:focus")
    expect(safe).to_have_attribute("aria-label", re.compile("^covered.*, safe$"))
    expect(safe).to_be_in_viewport(ratio=1)
    assert safe.bounding_box()["width"] >= 24
    red, green, _, opacity = safe.evaluate(COLOUR_UNDER)
    assert (opacity, green > 2 * red) == (255, True)
    assert page.get_by_role("gridcell", name="in a group that holds").count() == 2


def test_a_position_is_typed_and_asked_about_by_keyboard(open_game):
    page = open_game("?position=4x2x2-h", **SMALLEST_PHONE)
    cells = page.locator("#analysis [role=gridcell]")
    expect(cells.first).to_have_attribute("aria-label", re.compile("^covered.*25%"))
    for key in "ArrowDown", "ArrowDown", "1", "1":
        page.keyboard.press(key)
    expect(cells.nth(5)).to_have_attribute("data-state", "1")
    expect(cells.first).to_have_attribute("aria-label", re.compile("50%"))
    page.keyboard.press("Enter")
    expect(page.locator("#coach")).to_contain_text("the framed square is safe")
    assert (page.evaluate(SCROLLS), small_targets(page), axe_violations(page)) == (0, [], [])
    page.get_by_role("button", name="Edit").tap()
    expect(page.get_by_role("button", name="Covered")).to_be_visible()
    assert (page.evaluate(SCROLLS), small_targets(page), axe_violations(page)) == (0, [], [])

    hands, boxes = Hands(page), [cells.nth(at).bounding_box() for at in range(3)]
    first, *others = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    hands.land(0, first)
    for point in others:
        hands.skip(400)
        hands.move({0: point})
        expect(cells.nth(others.index(point) + 1)).to_have_attribute("data-state", "1")
    hands.lift(0)
    expect(cells.first).to_have_attribute("data-state", "1")
    expect(cells.nth(3)).to_have_attribute("data-state", "covered")
