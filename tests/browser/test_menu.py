"""The renderer, the dialogs and the worker, through the menu."""

import re

from playwright.sync_api import expect

from minesweeper.core.field import Field
from minesweeper.fields.no_guess import grade_of
from tests.browser.chromium import wait_until_ready
from tests.browser.playing import (
    choose,
    click,
    peek,
    picture,
    press,
    top_panel,
    wait_for_drawing,
    wait_for_phase,
    win,
)


def type_custom(page, width, height, mines):
    panel = top_panel(page)
    panel.get_by_text("Custom size").click()
    for name, value in (("Columns", width), ("Rows", height), ("Mines", mines)):
        panel.get_by_role("textbox", name=name).fill(str(value))
    return panel


def test_drawing_again_keeps_focus_scroll_and_typed_text_and_back_closes_a_panel(open_game):
    page = open_game(viewport={"width": 568, "height": 320})
    for control in choose(page).get_by_role("button").all():
        expect(control).to_be_in_viewport(ratio=0.9)
    press(page, "New game")
    top_panel(page).get_by_text("More kinds").click()
    panel = type_custom(page, 5, 5, 17)
    body, mines = panel.locator(".body"), panel.get_by_role("textbox", name="Mines")
    page.keyboard.press("Enter")
    expect(panel.locator(".message")).to_contain_text("16")
    # No-guess adds a row above the form.
    panel.get_by_role("button", name="No-guess").dispatch_event("click")
    expect(panel.get_by_label("Hardest step")).to_be_attached()
    expect(mines).to_be_focused()
    expect(mines).to_have_value("17")
    assert body.evaluate("body => body.scrollTop") > 100

    address = page.url
    page.go_back()
    expect(top_panel(page)).to_have_accessible_name("Menu")
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_focused()
    assert (page.url, page.workers) == (address, [])


def test_a_search_runs_in_the_worker_and_can_be_cancelled(open_game):
    page = open_game()
    choose(page, "New game", "No-guess")
    type_custom(page, 14, 14, 55)
    page.keyboard.press("Enter")
    wait_for_drawing(page)
    # A worker that never answers, since a real search could end before the click.
    page.evaluate(
        "() => { window.post = Worker.prototype.postMessage;"
        " Worker.prototype.postMessage = () => {} }"
    )
    click(page, 6, 6)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#tool")).to_be_hidden()
    assert picture(page) == ["?" * 14] * 14

    page.evaluate("() => { Worker.prototype.postMessage = window.post }")
    click(page, 6, 6)
    wait_for_phase(page, "playing")
    field = Field.from_rows(peek(page))
    assert grade_of(field, field.grid.square(6, 6)) is not None


def test_the_daily_by_the_local_date_to_the_clipboard_and_past_midnight(new_page, site_url):
    permissions = ["clipboard-read", "clipboard-write"]
    page = new_page(timezone_id="Pacific/Auckland", permissions=permissions)
    page.clock.install(time="2027-01-01T21:30:00+13:00")
    page.goto(site_url + "?daily=2026-12-25")
    expect(page.locator("html")).to_have_attribute("data-look", "christmas")
    wait_until_ready(page)
    assert (page.url, peek(page)[:2]) == (site_url, ["....*.......", "*......*...*"])
    win(page)
    page.click("#next")
    press(page, "Share")
    expect(top_panel(page).locator(".message")).to_contain_text("Copied")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[0] == "Minesweeper daily 2026-12-25"
    assert lines[-1].startswith(site_url + "?daily=2026-12-25&race=")

    press(page, "Close")
    choose(page, "Daily")
    expect(top_panel(page)).to_contain_text(re.compile(r"Jan 1, 2027 · next in 2\xa0h \d+\xa0min"))
    page.clock.fast_forward("03:00:00")
    expect(top_panel(page)).to_contain_text("Jan 2, 2027")
    expect(page.locator("html")).to_have_attribute("data-look", "modern")
