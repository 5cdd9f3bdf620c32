"""What the view paints, and the labelled cells over it."""

import json

import pytest

from minesweeper.core.field import Field
from minesweeper.formats.link import field_query
from tests.browser.hands import Hands, cell, centre
from tests.browser.stage import covered, next_frame, open_stage, rect_of, show, sprites

pytest_plugins = ["tests.browser.stage"]

ROWS = ["012345", "678?F*", "XW????"]
SQUARES = [(x, y) for y in range(3) for x in range(6)]
COUNT_DRAWS = """() => {
    const {prototype} = CanvasRenderingContext2D;
    const {drawImage} = prototype;
    window.draws = 0;
    prototype.drawImage = function (...args) { draws++; drawImage.apply(this, args) };
}"""
MARK_PIXELS = """squares => squares.map(square => {
    const {side} = stage.view.viewport;
    const context = document.querySelector(".field-marks").getContext("2d");
    const {data} = context.getImageData(...stage.view.viewport.corner(square), side, side);
    return data.filter((_, index) => index % 4 === 3).map(alpha => alpha > 127).join("");
})"""


@pytest.fixture
def page(stage):
    return stage(ROWS, (300, 260))


def labels(page):
    return page.get_by_role("gridcell").evaluate_all("all => all.map(cell => cell.ariaLabel)")


def test_labels_give_the_state_and_then_the_place(page):
    show(page, ROWS, start=17)
    found = labels(page)
    assert [label.split(",")[0] for label in found[:14]] == [
        *["empty", *"12345678"],
        *["covered", "flagged", "mine", "exploded", "wrong flag"],
    ]
    states = page.get_by_role("gridcell").evaluate_all("all => all.map(c => c.dataset.state)")
    assert states == [label.split(",")[0] for label in found]
    assert found[17] == "covered, column 6, row 3, start here"
    assert sprites(page, (5, 2)) == ["start"]
    show(page, ROWS)
    assert (labels(page)[17], sprites(page, (5, 2))) == ("covered, column 6, row 3", ["?"])


@pytest.mark.parametrize(("ratio", "touch"), [(1.1, False), (1.5, False), (2.625, True)])
def test_cells_lie_over_whole_sprites_on_whole_pixels(stage, ratio, touch):
    page = stage(ROWS, (201, 333), touch=touch, ratio=ratio)
    assert sprites(page, *SQUARES) == list("".join(ROWS))
    canvas = page.locator(".field-canvas")
    width, height, *box = canvas.evaluate("""canvas => {
        const {x, y, width, height} = canvas.getBoundingClientRect();
        return [canvas.width, canvas.height, x, y, width, height];
    }""")
    assert (width < height) == touch
    pixels = [length * ratio for length in box]
    assert pixels == pytest.approx([round(pixels[0]), round(pixels[1]), width, height], abs=0.1)
    drawn = rect_of(page, 17)
    for name, length in cell(page, 5, 2).bounding_box().items():
        assert length == pytest.approx(drawn[name], abs=0.05)


def test_zooming_the_browser_repaints_at_the_new_ratio(new_page, source_url):
    page = open_stage(new_page(viewport={"width": 300, "height": 260}), source_url, ROWS)
    before = page.evaluate("() => stage.view.viewport.side")
    zoomed = {"width": 150, "height": 260, "deviceScaleFactor": 4, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoomed)
    page.wait_for_function("before => stage.view.viewport.side > 1.8 * before", arg=before)
    assert sprites(page, (1, 0)) == ["1"]


def test_only_what_changed_is_painted(page):
    next_frame(page)
    page.evaluate(COUNT_DRAWS)
    show(page, ROWS)
    next_frame(page)
    assert page.evaluate("() => draws") == 0
    show(page, [*ROWS[:2], "XW??F?"])
    next_frame(page)
    assert page.evaluate("() => draws") == 1
    assert sprites(page, (4, 2)) == ["F"]


def test_the_field_shows_flag_mode_and_a_waiting_tap(page):
    page.evaluate("() => { stage.view.setFlagMode(true); stage.view.keepPressed(17) }")
    assert sprites(page, (3, 1), (4, 1), (5, 2)) == ["flag-mode", "F", "pressed"]
    page.evaluate("() => { stage.view.setFlagMode(false); stage.view.keepPressed(null) }")
    assert sprites(page, (3, 1), (5, 2)) == ["?", "?"]


def test_marks_differ_in_shape_and_are_in_the_labels(page):
    show(page, covered(6, 3))
    kinds = ["clues", "safe", "mines", "guess", "wrong", "click"]
    marks = {kind: [square] for square, kind in enumerate(kinds)}
    marks["odds"] = [{"cells": [15], "chance": 0.5, "figure": "50", "label": "50%"}]
    page.evaluate("marks => stage.view.setMarks(marks)", marks)
    assert len(set(page.evaluate(MARK_PIXELS, list(range(7))))) == 7
    found = labels(page)
    assert found[1] == "covered, column 2, row 1, safe"
    assert found[15] == "covered, column 4, row 3, 50%"
    page.evaluate("() => stage.view.setMarks(null)")
    assert all(label.count(",") == 2 for label in labels(page))
    assert page.locator(".field-marks").is_hidden()


def test_the_square_size_enlarges_and_the_start_square_is_brought_into_view(page):
    page.evaluate("() => stage.view.setSquareSize(56)")
    show(page, covered(20, 20), start=399)
    box = cell(page, 19, 19).bounding_box()
    assert box["width"] == 56
    assert (box["x"] + 56, box["y"] + 56) == pytest.approx((293, 246), abs=2)
    assert page.get_by_role("gridcell").count() == 400


def test_each_panned_game_comes_back_where_it_was_left(page, source_url):
    field = covered(60, 60)
    show(page, field, game="one")
    page.evaluate("""() => stage.view.moveViewport(viewport => {
        viewport.zoomBy(1.5, 0, 0);
        viewport.panBy(311, -207);
    })""")
    left = rect_of(page, 0)
    page.wait_for_function("() => localStorage['minesweeper:panned']")
    show(page, field, start=0, game="two")
    assert rect_of(page, 0)["x"] > 0
    show(page, field, game="one")
    assert rect_of(page, 0) == pytest.approx(left, abs=1)
    open_stage(page, source_url, ROWS)
    show(page, field, game="one")
    assert rect_of(page, 0) == pytest.approx(left, abs=1)

    place = {"game": "kept", "x": 20.5, "y": 10.5, "side": 30, "asked": None}
    for text in ("{", '{"version": 1, "places": [{"game": "kept"}]}', ""):
        stored = text or json.dumps({"version": 1, "places": [place]})
        page.evaluate("text => { localStorage['minesweeper:panned'] = text }", stored)
        show(page, ROWS)
        show(page, field, game="kept")
        assert page.evaluate("() => stage.view.cellAt(150, 140)") == (1830 if text else 620)


def test_a_picture_for_a_panel_is_an_image_that_waits_for_room(page):
    page.evaluate("""() => {
        const {view, look} = stage;
        const host = view.frame.root.parentElement;
        view.destroy();
        host.hidden = true;
        stage.view = new view.constructor(host, {label: "A pattern", interactive: false});
        stage.view.show(view.picture);
        stage.view.setLook(look);
        host.hidden = false;
    }""")
    page.wait_for_function("() => stage.view.viewport")
    assert page.get_by_role("img", name="A pattern").bounding_box()["width"] > 270
    assert page.get_by_role("grid").count() == 0


def test_a_hidden_view_takes_a_smaller_field_and_shows_it_later(page):
    page.evaluate("() => { document.querySelector('main').hidden = true }")
    show(page, ["1?"])
    page.evaluate("""() => {
        stage.view.setLook(stage.look);
        document.querySelector("main").hidden = false;
    }""")
    page.wait_for_function("() => stage.view.viewport")
    assert sprites(page, (0, 0), (1, 0)) == ["1", "?"]


def resize(page, width, height):
    """Turn or swap the screen, and give a square's side if the whole field is on it."""
    page.set_viewport_size({"width": width, "height": height})
    next_frame(page)
    box = page.get_by_role("grid").bounding_box()
    fits = 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
    assert fits == (page.locator(".field-more:visible").count() == 0)
    return cell(page, 0, 0).bounding_box()["width"] if fits else 0


def test_in_the_game_the_sizes_fit_and_rotating_disturbs_nothing(open_game):
    page = open_game(touch=True, device_scale_factor=1)
    for _ in range(2):
        assert resize(page, 320, 568) >= 20
        page.click("#size")
    Hands(page).press(centre(page, 3, 4))
    played = labels(page)
    assert played[4 * 14 + 3] == "empty, column 4, row 5"
    for screen in [(568, 320), (320, 568), (844, 390)]:
        assert resize(page, *screen) >= 16
        assert labels(page) == played
    assert page.get_attribute("html", "data-game") == "playing"


def test_in_the_game_expert_fits_a_tablet_and_pans_on_a_small_phone(open_game):
    field = Field.from_rows(["*" + "." * 29] * 16)
    page = open_game(f"?{field_query(field)}", touch=True, device_scale_factor=1)
    assert resize(page, 768, 1024) >= 24
    assert resize(page, 1024, 768) >= 24
    assert resize(page, 320, 568) == 0
