"""What only a browser shows of the viewer: playback, dragging, painting, focus and fit."""

from pathlib import Path

from playwright.sync_api import expect

from minesweeper.core.picture import picture_rows
from minesweeper.core.size import SMALL, Size
from minesweeper.formats import files
from minesweeper.formats.link import game_query
from tests.app.player import link_to
from tests.app.replays import careless_loss, clairvoyant_win
from tests.browser.chromium import MOVING
from tests.browser.hands import cell, centre
from tests.browser.playing import (
    axe_violations,
    click,
    press,
    small_targets,
    top_panel,
    wait_for_phase,
)
from tests.coach.games import careless_game

LOSS = careless_loss()
SYMBOLS = {"covered": "?", "flagged": "F", "empty": "0", "mine": "*", "exploded": "X"}

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'game.rawvf'));
  document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""
PAINTED = """([x, y]) => {
  const canvas = document.querySelector('.viewer .field-marks');
  if (!canvas || canvas.hidden) return false;
  const side = canvas.width / 6;
  const pixels = canvas.getContext('2d').getImageData(x * side, y * side, side, side).data;
  return pixels.some(value => value > 0);
}"""


def shown(page):
    states = page.eval_on_selector_all(
        ".viewer [role=gridcell]", "all => all.map(cell => cell.dataset.state)"
    )
    return "".join(SYMBOLS.get(state, state) for state in states)


def after(moves):
    return "".join(picture_rows(LOSS.game(moves)))


def test_a_file_plays_with_its_pointer_and_can_be_dragged_through(open_game):
    page = open_game(**MOVING)
    last_press = "3.000 lc 1 4"
    text = files.write(LOSS, "rawvf").decode()
    movements = "2.700 mv 1 5 (7 70)\n2.900 mv 1 4 (6 52)\n"
    page.evaluate(DROP, text.replace(last_press, movements + last_press))
    page.wait_for_selector(".viewer")
    press(page, "Replay")
    page.get_by_label("Speed").select_option(label="8×")
    expect(page.locator(".standing")).to_have_text("3.000 s Move 5 of 5 3 mines left")
    page.wait_for_function(PAINTED, arg=[0, 3])
    assert (shown(page), page.evaluate(PAINTED, [5, 1])) == (after(5), False)

    slider = page.get_by_role("slider", name="Timeline")
    box = slider.bounding_box()
    page.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + 30)
    page.mouse.down()
    assert shown(page) == after(4)
    page.mouse.move(box["x"] + 0.4 * box["width"], box["y"] - 100)
    page.mouse.up()
    assert shown(page) == after(2)
    page.keyboard.press("ArrowRight")
    assert (slider.get_attribute("aria-valuenow"), shown(page)) == ("3", after(3))

    press(page, "Figures")
    page.wait_for_function(PAINTED, arg=[0, 0])  # the wasted click's cost
    assert not page.evaluate(PAINTED, [0, 3])


def test_every_tab_fits_the_smallest_phone(open_game):
    phone = {"touch": True, "viewport": {"width": 320, "height": 568}}
    page = open_game("?" + game_query(LOSS), **phone)
    page.wait_for_selector(".timeline .sign")
    field = page.locator(".viewer .screen").bounding_box()
    for tab, content in (("Figures", ".goal"), ("Replay", ".tools"), ("Summary", ".outcome")):
        press(page, tab)
        page.wait_for_selector(f".viewer {content}")
        expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=1)
        assert (axe_violations(page), small_targets(page)) == ([], [])
        assert page.locator(".viewer .screen").bounding_box() == field
    press(page, "Move 4: Needless guess")
    expect(page.locator("#coach-next")).to_be_in_viewport(ratio=1)
    assert (shown(page), axe_violations(page)) == (after(3), [])
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Move 4: Needless guess")).to_be_focused()
    press(page, "Replay")
    page.keyboard.press(" ")
    expect(page.locator("#play")).to_have_accessible_name("Pause")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    press(page, "Figures")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=1)


def test_a_huge_field_pans_to_the_move_on_show(open_game):
    replay = clairvoyant_win(Size(60, 45, 100))
    page = open_game("?" + game_query(replay), touch=True)
    page.get_by_role("slider", name="Timeline").press("End")
    x, y = replay.field.grid.xy(replay.moves[-1].square)
    expect(page.locator(f'.viewer [data-x="{x}"][data-y="{y}"]')).to_be_in_viewport()


def test_its_field_turns_dark_with_the_system(new_page, site_url):
    page = new_page(color_scheme="light")
    page.clock.set_fixed_time("2026-03-02T09:00:00Z")  # when no holiday has a look of its own
    page.goto(f"{site_url}?{game_query(LOSS)}")
    page.wait_for_selector(".timeline .sign")
    page.evaluate("() => (window.before = document.querySelector('.viewer canvas').toDataURL())")
    page.emulate_media(color_scheme="dark")
    page.wait_for_function("() => document.querySelector('.viewer canvas').toDataURL() !== before")


def test_our_mouses_path_lies_where_it_was_through_a_pause_and_a_scroll(open_game):
    rows = ["." * 20] * 58 + ["*" * 20, "." * 19 + "*"]
    page = open_game(link_to(rows, (5, 5)), viewport={"width": 800, "height": 600})
    click(page, 5, 5)
    for x in (2, 15):
        page.mouse.move(*centre(page, x, 5), steps=6)
        page.wait_for_timeout(80)
    page.keyboard.press("p")
    page.mouse.move(*centre(page, 3, 9))
    page.keyboard.press("p")
    page.mouse.wheel(0, 5000)
    expect(cell(page, 0, 59)).to_be_in_viewport()
    for x in range(19):
        click(page, x, 59)
    wait_for_phase(page, "won")
    page.click("#summary")
    press(page, "Share")
    with page.expect_download() as saved:
        top_panel(page).get_by_text("For other programs").click()
        press(page, "RAWVF")
    path = files.read(Path(saved.value.path()).read_bytes()).pointer
    squares = [(point.x // 16, point.y // 16) for point in path]
    assert {y for _, y in squares} == {5, 59}
    assert {(2, 5), (15, 5), (18, 59)} <= set(squares)


def test_an_explanation_shows_all_of_small_on_the_smallest_phone(open_game):
    replay = careless_game(SMALL, 1)
    page = open_game("?" + game_query(replay), touch=True, viewport={"width": 320, "height": 568})
    page.get_by_role("button", name=f"Move {len(replay.moves)}:").click()
    expect(page.locator("#coach")).to_be_in_viewport(ratio=1)
    cells = page.locator(".viewer [role=gridcell]")
    for corner in cells.first, cells.last:
        expect(corner).to_be_in_viewport(ratio=1)
