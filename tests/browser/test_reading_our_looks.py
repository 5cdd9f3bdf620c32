"""The reader of pictures on the game's own looks, none of which it was trained on."""

import json

import pytest

from minesweeper.core.field import Field
from minesweeper.formats.link import field_query
from minesweeper.library.decoding import pixels_in
from minesweeper.pictures.reader import read_picture
from tests.browser.chromium import wait_until_ready
from tests.browser.playing import click, picture

FIELD = Field.from_rows(
    [
        "....*...*",
        "....*.*..",
        "....**...",
        "........*",
        "*......*.",
        ".....*...",
        "..**....*",
        "*...*.*..",
        "..*......",
    ]
)


@pytest.mark.parametrize(
    ("look", "scheme", "touch"),
    [("modern", "light", True), ("classic", "light", False), ("christmas", "dark", False)],
)
def test_a_screenshot_of_the_page(new_page, site_url, look, scheme, touch):
    page = new_page(color_scheme=scheme, touch=touch)
    settings = json.dumps({"version": 2, "look": look})
    page.add_init_script(f"localStorage['minesweeper:settings'] = {json.dumps(settings)}")
    page.goto(f"{site_url}?{field_query(FIELD)}")
    wait_until_ready(page)
    page.wait_for_selector(f"html[data-look={look}]")
    for square in ((0, 0), (5, 1), (7, 7)):
        click(page, *square)
    click(page, 4, 1, button="right")
    page.mouse.move(0, 0)
    rows = picture(page)
    assert set("0123?F") <= set("".join(rows))
    assert list(read_picture(pixels_in(page.screenshot())).rows) == rows
