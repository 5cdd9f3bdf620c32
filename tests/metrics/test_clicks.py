import pytest

from minesweeper.core.field import Field
from minesweeper.core.move import read_moves
from minesweeper.core.replay import Replay
from minesweeper.metrics.clicks import Clicks
from minesweeper.metrics.hardness import shares
from minesweeper.metrics.summary import (
    bbbv_per_second,
    efficiency,
    estimated_time_ms,
    summarise,
)
from tests.metrics.clicks import count_clicks

# One opening on the right, and four lone numbers on the left.
FIELD = Field.from_rows([".*...", ".....", ".*..."])


def played(moves):
    timed = " ".join(f"{move}@0" for move in moves.split())
    return Replay(FIELD, tuple(read_moves(timed, FIELD.grid)))


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        pytest.param("o4,0 o4,0 o", Clicks(3, 0, 0, 1, 0, 0), id="open square, off the field"),
        pytest.param("o4,0 o1,0", Clicks(2, 0, 0, 1, 0, 0), id="a mine is wasted"),
        pytest.param("o4,0 f1,0 f1,0 f1,0", Clicks(1, 3, 0, 1, 1, 0), id="flagged again"),
        pytest.param("o4,0 f0,0 f4,0 o0,0", Clicks(2, 2, 0, 1, 0, 0), id="wrong flags"),
        pytest.param("o4,0 c2,0 f1,0 c2,0 c2,0", Clicks(1, 1, 3, 1, 1, 1), id="chords"),
        pytest.param("o4,0 f1,1 c2,0", Clicks(1, 1, 1, 1, 0, 1), id="a fatal chord is useful"),
        pytest.param("f1,0 o4,0", Clicks(1, 1, 0, 1, 1, 0), id="an early flag counts"),
        pytest.param("f1,0 f1,0 o4,0 f1,0", Clicks(1, 1, 0, 1, 1, 0), id="early flags taken back"),
        pytest.param("o c0,0 f1,0 o4,0", Clicks(1, 1, 0, 1, 1, 0), id="clicks before any flag"),
        pytest.param("f1,0 c0,0 o1,0 o4,0", Clicks(2, 1, 1, 1, 1, 0), id="among early flags"),
        pytest.param("o4,0 o1,0 u f1,0 f1,0", Clicks(2, 2, 0, 1, 0, 0), id="the undo's flag"),
        pytest.param("f3,0 l3,0 o4,0", Clicks(1, 1, 0, 1, 0, 0), id="an early flag is lifted"),
        pytest.param("o0,0 f3,0 l3,0 o4,0", Clicks(2, 1, 0, 2, 0, 0), id="a lift is no click"),
    ],
)
def test_clicks(moves, expected):
    assert count_clicks(played(moves)) == expected


def test_wasted_clicks_are_the_rest():
    clicks = Clicks(9, 6, 4, 8, 4, 1)
    assert (clicks.total, clicks.useful, clicks.wasted) == (19, 13, 6)
    assert (clicks.wasted_left, clicks.wasted_right, clicks.wasted_chord) == (1, 2, 3)


@pytest.mark.parametrize(
    ("moves", "solved"),
    [("o2,0", 0), ("o4,0", 1), ("f4,2 o4,0", 0), ("o4,0 o0,0 o1,0", 2), ("o0,0 f0,1 c0,0", 2)],
)
def test_solved_3bv(moves, solved):
    summary = summarise(played(moves))
    assert (summary.bbbv, summary.solved_bbbv) == (5, solved)


def test_the_goal_starts_where_the_player_did():
    assert summarise(played("o4,0")).goal == 5
    assert summarise(played("o0,0")).goal == 6


@pytest.mark.parametrize("moves", ["", "o1,0"])
def test_a_game_without_a_safe_first_square_has_the_goal_from_an_opening(moves):
    assert summarise(played(moves)).goal == 5


def test_rates():
    assert bbbv_per_second(30, 12_000) == 2.5
    assert efficiency(1, 8) == 13
    assert estimated_time_ms(2, 5, 3000) == 7500
    assert bbbv_per_second(1, 0) is efficiency(0, 0) is None
    assert estimated_time_ms(0, 5, 3000) is None


@pytest.mark.parametrize(
    ("value", "expected"), [(1, (0, 1)), (5, (0, 0.9)), (6, (0.1, 0.6)), (9, (1, 0))]
)
def test_shares_leave_out_the_ties(value, expected):
    assert shares({"lowest": 5, "counts": [1, 3, 6]}, value) == expected
