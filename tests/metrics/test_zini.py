from pathlib import Path

import ms_toollib
import pytest
from hypothesis import given

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.size import PRESETS, SMALL, Size
from minesweeper.metrics.bbbv import bbbv, islands, lone_squares, openings
from minesweeper.metrics.clicks import play_and_count
from minesweeper.metrics.mhzini import more_human_zini
from minesweeper.metrics.zini import eight_way_zini, greedy_zini, human_zini
from tests.metrics.samples import odd_fields, random_fields


def published():
    for line in Path(__file__).with_name("figures.txt").read_text().splitlines()[2:]:
        *numbers, mines = line.split()
        width, height, x, y, *figures = map(int, numbers)
        text = f"{int(mines, 16):0{width * height}b}".replace("1", "*").replace("0", ".")
        rows = [text[at : at + width] for at in range(0, len(text), width)]
        yield Field.from_rows(rows, (x, y)), figures


def solutions(field):
    return [
        greedy_zini(field),
        eight_way_zini(field),
        human_zini(field),
        more_human_zini(field, field.start),
        more_human_zini(field, field.start, free_chord=True),
    ]


def assert_wins_without_waste(field, solution):
    game, clicks = play_and_count(Replay(field, solution.path))
    assert game.state is State.WON
    assert clicks.total == clicks.useful == solution.clicks


def test_values_equal_the_published_figures_and_the_paths_win():
    cases = list(published())
    assert len(cases) == 240
    for number, (field, figures) in enumerate(cases):
        found = solutions(field)
        units = [bbbv(field), len(openings(field)), len(islands(field))]
        assert units + [solution.clicks for solution in found[:4]] == figures, field
        for solution in found if number % 5 == 0 else ():  # playing them takes longest
            assert_wins_without_waste(field, solution)


@pytest.mark.parametrize("size", [*PRESETS.values(), Size(20, 7, 12), Size(8, 8, 30)], ids=str)
def test_values_equal_ms_toollib_on_fresh_fields(size):
    for field in random_fields(size, 40, seed=11):
        grid = field.grid
        board = [
            [
                -1 if symbol == "*" else field.numbers[grid.square(x, y)]
                for x, symbol in enumerate(row)
            ]
            for y, row in enumerate(field.rows())
        ]
        assert bbbv(field) == ms_toollib.cal_bbbv(board)
        assert len(openings(field)) == ms_toollib.cal_op(board)
        assert greedy_zini(field).clicks == ms_toollib.cal_zini(board)
        assert human_zini(field).clicks == ms_toollib.cal_hzini(board)


@given(odd_fields())
def test_paths_win_on_odd_fields(field):
    found = solutions(field)
    for solution in found:
        assert_wins_without_waste(field, solution)
    assert found[1].clicks <= found[0].clicks <= bbbv(field)
    assert found[2].clicks <= bbbv(field)


def test_paths_win_on_the_largest_field():
    (field,) = random_fields(Size(100, 100, 2000), 1, seed=1)
    for solution in solutions(field):
        assert_wins_without_waste(field, solution)


def slow_more_human_path(field, free_chord):
    """The definition, word for word, on a real game."""
    grid, game = field.grid, Game(field)

    def flags_needed(square):
        return squares_of(grid.around(square) & field.mines & ~game.flags)

    def premium(square):
        reach = grid.block(square) & ~game.opened
        gain = (reach & lone_squares(field)).bit_count()
        gain += sum(bool(reach & zeros) for zeros in openings(field))
        return gain - len(flags_needed(square)) - 1

    def chord(square):
        return [(Action.FLAG, mine) for mine in flags_needed(square)] + [(Action.CHORD, square)]

    def choices():
        shown, covered = squares_of(game.opened), field.safe & ~game.opened
        edge = grid.spread(game.opened) & covered
        if premium(best := max(shown, key=premium)) >= 0:
            yield chord(best)
        yield from ([(Action.OPEN, zero)] for zero in squares_of(edge & field.zeros))
        for square in shown if free_chord else ():
            if len(chord(square)) <= (grid.around(square) & covered).bit_count():
                yield chord(square)
        for group in (edge, covered & field.zeros, covered):
            yield from ([(Action.OPEN, square)] for square in squares_of(group))

    game.play(Move(Action.OPEN, field.start))
    while not game.over:
        for action, square in next(choices()):
            game.play(Move(action, square))
    return tuple(game.moves)


@pytest.mark.parametrize("free_chord", [False, True])
@given(field=odd_fields())
def test_more_human_zini_follows_its_definition_on_odd_fields(field, free_chord):
    path = more_human_zini(field, field.start, free_chord=free_chord).path
    assert path == slow_more_human_path(field, free_chord)


def test_the_free_chord_follows_its_definition():
    differing = 0
    for field in random_fields(SMALL, 60, seed=2):
        path = more_human_zini(field, field.start, free_chord=True).path
        assert path == slow_more_human_path(field, free_chord=True)
        differing += path != more_human_zini(field, field.start).path
    assert differing


def test_a_mine_is_no_start():
    with pytest.raises(InputError, match=r"\(1, 0\) is a mine"):
        more_human_zini(Field.from_rows([".*."]), 1)
