"""A misjudged edge must not make a square seem safe, or a mine."""

import numpy as np
import pytest

from minesweeper.core.game import Game
from minesweeper.core.move import Action, Move
from minesweeper.core.picture import picture_rows
from minesweeper.core.position import Position
from minesweeper.core.size import LARGE, MEDIUM
from minesweeper.pictures.extent import widened
from minesweeper.pictures.reader import read_picture
from minesweeper.pictures.scan import Scan
from minesweeper.pictures.search import likely_fields
from tests.pictures.measure import Case, drawn, false_claims, judged
from tests.pictures.plain import plain_picture

MISLEADING = {
    "the next line is a near thing": (2836, "bottom"),
    "a bar hides just one whole line": (1128, "bottom"),
    "a frame passes for covered squares": (1617, "top"),
    "a frame passes for doubtful squares": (1687, "right"),
}


@pytest.mark.parametrize("name", MISLEADING)
def test_a_doubtful_side_is_cut_and_nothing_false_is_certain(name):
    seed, side = MISLEADING[name]
    (case,) = drawn([seed])
    scan = read_picture(case.pixels)
    assert side in scan.cut
    assert not judged(scan, case).wrong_size
    assert not false_claims(scan, case)


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
def test_our_own_sizes_are_whole_when_they_fill_the_picture(size):
    game = Game(size, 3)
    game.play(Move(Action.OPEN, game.grid.square(5, 5), 0))
    pixels = np.asarray(plain_picture(picture_rows(game)))
    left, top, right, bottom = read_picture(pixels).box
    scan = read_picture(pixels[top:bottom, left:right])
    assert (list(scan.rows), scan.cut) == (picture_rows(game), ())


def test_numbers_that_need_mines_do_not_widen_a_field_past_a_sure_end():
    field = next(likely_fields(np.asarray(plain_picture())))
    needed = [False, False, True, False]
    assert widened(field, needed) is None
    assert widened(field._replace(ends=[0.6] * 4), needed) is not None


@pytest.mark.parametrize(
    ("rows", "left", "cut", "false"),
    [
        (("1?",), 10, (), {(1, 0, True)}),
        (("1?",), 10, ("left",), set()),
        (("?1?",), 0, (), set()),
        (("1?1?",), 10, (), {(1, 0, True), (3, 0, False)}),
    ],
)
def test_false_claims_are_counted_at_any_size(rows, left, cut, false):
    true = ("?1?",)
    case = Case("", None, true, (0, 0, 30, 10), Position.from_rows(true, None))
    scan = Scan(rows, (left, 0, left + 10 * len(rows[0]), 10), cut, (), ())
    assert false_claims(scan, case) == false
