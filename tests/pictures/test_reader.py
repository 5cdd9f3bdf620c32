"""The reader on drawn skins. Their seeds and their font are not among those that trained it."""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from minesweeper.core.errors import InputError
from minesweeper.pictures.flags import faint_flags
from minesweeper.pictures.network import FLAG, NO_SQUARE
from minesweeper.pictures.reader import read_picture
from minesweeper.pictures.reading import read_squares
from minesweeper.pictures.scan import MAX_PIXELS
from tests.pictures import scenes
from tests.pictures.measure import compare, drawn
from tests.pictures.plain import BOX, PITCH, ROWS, plain_picture

FONTS = [None]


def read(image):
    return read_picture(np.asarray(image))


def test_a_field_in_a_window():
    scan = read(plain_picture())
    assert (scan.rows, scan.cut, scan.unsure) == (ROWS, (), ())
    assert scan.box == pytest.approx(BOX, abs=2)


@pytest.mark.parametrize("colours", [("#777", "#ddd"), ("#ddd", "#aaa"), ("#234", "#bdf")])
def test_covered_may_be_the_darker_or_the_lighter(colours):
    assert read(plain_picture(colours=colours)).rows == ROWS


def test_squares_that_look_alike_share_a_group():
    scan = read(plain_picture())
    assert len(set(zip(scan.groups, "".join(ROWS), strict=True))) == len(set("".join(ROWS)))
    assert len(set(scan.groups)) == len(set("".join(ROWS)))


def test_a_small_field_on_a_large_desktop():
    desktop = scenes.prose(Random(1), FONTS, 14).resize((2560, 1440))
    desktop.paste(plain_picture(), (1900, 800))
    assert read(desktop).rows == ROWS


def test_a_field_on_a_woven_backdrop():
    weave = (np.indices((800, 1280)) // 4).sum(axis=0) % 2 * 4 + 136
    desktop = Image.fromarray(weave.astype(np.uint8)).convert("RGB")
    desktop.paste(plain_picture(), (440, 200))
    assert read(desktop).rows == ROWS


def test_a_phone_scales_unevenly():
    phone = Image.new("RGB", (1170, 2532), "white")
    phone.paste(plain_picture().resize((1170, 1400), Image.Resampling.BICUBIC), (0, 500))
    assert read(phone).rows == ROWS


def test_a_crop_gives_the_whole_squares_and_the_sides_that_go_on():
    image = plain_picture()
    scan = read(image.crop((BOX[0] + 1.5 * PITCH, 0, image.width, BOX[3] - PITCH / 2)))
    assert scan.rows == tuple(row[2:] for row in ROWS[:-1])
    assert scan.cut == ("left", "bottom")


@pytest.mark.parametrize("colour", ["#303030", "#e0e0e0"])
@pytest.mark.parametrize("shown", [5, 6, 7])
def test_the_field_may_go_on_under_a_bar_which_is_no_squares(colour, shown):
    image = plain_picture()
    ImageDraw.Draw(image).rectangle((0, BOX[1] + shown * PITCH, *image.size), colour)
    scan = read(image)
    assert (scan.rows, scan.cut) == (ROWS[:shown], ("bottom",))


def test_a_number_that_stands_alone_and_is_like_no_other_is_unsure():
    assert read(plain_picture((*ROWS[:-1], "???????5??"))).unsure == ((7, 7),)


def test_what_is_transparent_lies_on_white():
    pixels = np.array(plain_picture(colours=("#777", "#fff")).convert("RGBA"))
    pixels[(pixels == 255).all(axis=2)] = 0
    pixels[pixels[..., 3] == 0, :3] = 0x77  # what is stored there would hide every opening
    assert read_picture(pixels).rows == ROWS


def test_a_square_that_is_scribbled_over_is_unsure():
    image = plain_picture()
    left, top = BOX[0] + 3 * PITCH, BOX[1] + 1 * PITCH
    for step in range(2, PITCH, 5):
        ImageDraw.Draw(image).line((left, top + step, left + PITCH, top + PITCH - step), "red", 2)
    assert (3, 1) in read(image).unsure


def test_a_number_that_cannot_be_is_unsure():
    scan = read(plain_picture(("0006" + ROWS[0][4:], *ROWS[1:])))
    assert scan.rows[0][3] == "6"
    assert (3, 0) in scan.unsure


def test_the_rules_choose_between_two_readings_of_a_number():
    rows = ["F10", "110", "000"]
    kinds = [[FLAG if mark == "F" else int(mark) for mark in row] for row in rows]
    chances = np.eye(NO_SQUARE + 1)[kinds]
    chances[1, 1, [1, 7]] = 0.1, 0.9
    reading = read_squares(np.zeros((3, 3, 8, 8, 3)), chances, [False] * 4)
    assert reading.numbers[1, 1] == 1
    assert np.argwhere(reading.unsure).tolist() == [[1, 1]]


def test_flags_that_are_too_many_for_a_number_are_unsure():
    scan = read(plain_picture((ROWS[0][:4] + "F?????", *ROWS[1:])))
    assert scan.rows[0][4] == scan.rows[1][4] == "F"
    assert {(4, 0), (4, 1)} <= set(scan.unsure)


def test_a_faint_flag_counts_only_on_a_known_mine_and_where_it_stands_out():
    mines = np.array([True, True, False, False, False])
    assert faint_flags(np.array([0.3, 0, 0.3, 0, 0]), mines, ~mines).tolist() == [1, 0, 0, 0, 0]
    assert not faint_flags(np.full(5, 0.3), mines, ~mines).any()


def test_a_mine_that_is_marked_by_colour_alone_is_unsure():
    image = plain_picture()
    left, top = BOX[0], BOX[1] + 4 * PITCH
    ImageDraw.Draw(image).rectangle((left + 2, top + 2, left + PITCH - 3, top + PITCH - 3), "red")
    assert (0, 4) in read(image).unsure


def test_a_faint_pattern_on_every_covered_square_is_no_mark():
    image = plain_picture()
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(20)
    for y, x in np.argwhere(np.array([list(row) for row in ROWS]) == "?"):
        pen.text((BOX[0] + (x + 0.5) * PITCH, BOX[1] + (y + 0.5) * PITCH), "8", "#89a", font, "mm")
    assert read(image).rows == ROWS


def test_random_skins():
    outcomes = list(map(compare, drawn(range(12))))
    assert sum(outcome.exact for outcome in outcomes) >= 9
    assert not any(outcome.silent or outcome.false_claims for outcome in outcomes)


def sudoku():
    rng = Random(2)
    return plain_picture(["".join(rng.choices("12345678000000", k=10)) for _ in range(8)])


NO_POSITION = {
    "hexagons": lambda: scenes.hexagons(Random(1), FONTS),
    "other hexagons": lambda: scenes.hexagons(Random(5), FONTS),
    "small hexagons": lambda: scenes.hexagons(Random(0), FONTS, 24),
    "large hexagons": lambda: scenes.hexagons(Random(11), FONTS, 56),
    "words": lambda: scenes.prose(Random(3), FONTS, 30),
    "sudoku": sudoku,
    "nothing open": lambda: plain_picture(["?" * 10] * 8),
    "noise": lambda: np.random.default_rng(0).integers(0, 256, (200, 300, 3), np.uint8),
    "one colour": lambda: Image.new("RGB", (300, 200)),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "a strip": lambda: Image.new("RGB", (9000, 33)),
}


@pytest.mark.parametrize("name", NO_POSITION)
def test_no_position_is_invented(name):
    with pytest.raises(InputError, match="No position was found"):
        read(NO_POSITION[name]())


def test_too_many_pixels():
    with pytest.raises(InputError, match="more than 64 million pixels"):
        read_picture(np.broadcast_to(np.uint8(0), (MAX_PIXELS // 8000 + 1, 8000, 3)))


def test_a_part_that_happens_to_have_a_usual_size_is_cut_where_the_picture_ends():
    image = plain_picture((*ROWS, "?" * 10))
    scan = read(image.crop((BOX[0], 0, BOX[2], BOX[3] + PITCH / 2)))
    assert (scan.rows, {"left", "right", "bottom"} - set(scan.cut)) == (ROWS, set())
    assert read(plain_picture().crop((BOX[0], 0, BOX[2], BOX[3] + 50))).cut == ()


def test_a_few_numbers_are_found_though_the_backdrop_has_ink_in_every_square():
    rows = ("01????????", "12????????", *["?" * 10] * 6)
    weave = (np.indices((800, 1280)) // 4).sum(axis=0) % 2 * 6 + 136
    desktop = Image.fromarray(weave.astype(np.uint8)).convert("RGB")
    desktop.paste(plain_picture(rows), (440, 200))
    assert read(desktop).rows == rows
