"""The game with a mouse and a keyboard."""

from playwright.sync_api import expect

from minesweeper.core.field import Field
from minesweeper.formats.link import field_query
from tests.browser.chromium import wait_until_ready
from tests.browser.hands import cell
from tests.browser.playing import click, hit_a_mine, picture, wait_for_phase
from tests.browser.stage import covered, next_frame

EXPERT = "?" + field_query(Field.from_rows(["*" + "." * 29] * 16))


def side(page):
    return cell(page, 0, 0).bounding_box()["width"]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.get_attribute("html", "data-game")


def test_keys_size_the_squares_and_fit_them_or_say_why_not(open_game):
    page = open_game()
    assert side(page) == 40
    for keys, pixels in [("+=", 44), ("-" * 20, 16), ("+" * 40, 80), ("0", 40), ("--", 36)]:
        press(page, *keys)
        assert side(page) == pixels
    page.goto(page.url + EXPERT)
    assert side(page) == 36  # from the first paint
    wait_until_ready(page)
    page.set_viewport_size({"width": 400, "height": 600})
    next_frame(page)
    assert page.locator("#notice").is_hidden()
    press(page, "0")
    expect(page.locator("#notice")).to_contain_text("too small to play")


def test_space_starts_a_game_unless_the_cursor_is_in_use(open_game):
    page = open_game()
    page.click("#mode")
    page.click("#mode")
    press(page, "Space")
    assert page.get_attribute("#mode", "aria-pressed") == "false"
    click(page, 4, 4)
    assert press(page, "p", "Space") == "playing"
    assert page.locator("#paused").is_hidden()
    hit_a_mine(page)
    wait_for_phase(page, "offer")
    assert (press(page, "Space", "Space"), picture(page)) == ("new", covered(9, 9))
    assert page.locator("#undo").is_hidden()

    assert press(page, "ArrowDown") == "new"
    assert press(page, "Space") == "playing"
    # N on a Russian keyboard.
    russian = {"type": "keyDown", "key": "\u0442", "code": "KeyN"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", russian)
    assert press(page) == "new"
    assert press(page, "Enter") == "playing"


def test_a_keyboard_player_is_told_the_keys_and_back_closes_a_panel(open_game):
    page = open_game()
    press(page, "ArrowDown")
    assert "Enter" in page.inner_text("#intro")
    assert "Enter" in page.text_content("#live")
    press(page, "Enter")
    played, address, panels = picture(page), page.url, page.locator("dialog[open]")
    page.click("#menu")
    page.get_by_role("button", name="Settings").click()
    expect(panels).to_have_count(2)
    for count in (1, 0):
        page.go_back()
        expect(panels).to_have_count(count)
    assert (picture(page), page.url) == (played, address)

    # A panel closed in another way leaves no step behind for Back to waste.
    press(page, "?")
    expect(panels).to_contain_text("Read out the row")
    with page.expect_navigation():
        press(page, "Escape")
    page.go_back()
    assert page.url == "about:blank"
