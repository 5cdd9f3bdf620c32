from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import NOWHERE, Action, Move, read_moves, write_moves
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.core.size import MEDIUM, Size
from minesweeper.metrics.lost_clicks import (
    ClickCost,
    Waste,
    by_waste,
    cheaper_way,
    lost_clicks,
    stretch_of,
    worst,
)
from minesweeper.metrics.mhzini import finish, more_human_zini
from minesweeper.metrics.summary import summarise
from tests.app.replays import clairvoyant_win
from tests.metrics.samples import odd_fields, random_fields


def played(rows, moves):
    field = Field.from_rows(rows)
    return Replay(field, tuple(read_moves(" ".join(f"{m}@0" for m in moves.split()), field.grid)))


def clumsy_win(field, rng):
    """With early, wrong and lifted flags, idle clicks and perhaps the undo."""
    game = Game(field)
    while game.state is not State.WON:
        if game.can_undo:
            game.play(Move(Action.UNDO, NOWHERE))
            continue
        action = (Action.OPEN, Action.OPEN, Action.FLAG, Action.CHORD, Action.LIFT)[rng.below(5)]
        left = field.safe & ~game.opened
        (square,) = rng.sample(squares_of(left if rng.below(2) else field.grid.all), 1)
        if not (game.undone and game.targets(action, square) & field.mines):
            game.play(Move(action, square))
    return Replay.of(game)


@given(odd_fields(), st.integers(0, 1000))
def test_the_costs_of_a_win_add_up_to_its_clicks_over_the_goal(field, seed):
    replay = clumsy_win(field, Rng(seed))
    summary, costs = summarise(replay), lost_clicks(replay)
    assert len(costs) == len(replay.moves)
    assert sum(cost.clicks for cost in costs) == summary.clicks.total - summary.goal
    assert all((cost.clicks > 0) == (cost.waste is not None) for cost in costs)


@given(odd_fields(), st.integers(0, 1000), st.integers(1, 500))
def test_costs_in_stretches_add_up_too(field, seed, work):
    replay = clumsy_win(field, Rng(seed))
    exact = lost_clicks(replay)
    with patch("minesweeper.metrics.lost_clicks._MOST_WORK", work):
        costs = lost_clicks(replay)
    assert (len(costs), sum(c.clicks for c in costs)) == (len(exact), sum(c.clicks for c in exact))
    assert all(costs[index] == exact[index] for index in worst(costs))


def test_a_long_game_on_a_big_field_makes_a_bounded_number_of_plans():
    replay = clairvoyant_win(Size(30, 30, 180))
    with (
        patch("minesweeper.metrics.lost_clicks._MOST_WORK", 18_000),
        patch("minesweeper.metrics.lost_clicks.finish", wraps=finish) as plans,
    ):
        assert stretch_of(replay) > 20
        assert by_waste(lost_clicks(replay))[0][0] is Waste.STRETCH
    assert plans.call_count <= 18_000 // 900 + 1


@given(odd_fields(), st.integers(0, 1000))
def test_the_goal_finishes_any_game_under_way(field, seed):
    replay = clumsy_win(field, Rng(seed))
    game = replay.game(len(replay.moves) // 2)
    if not game.over:
        game.flags &= field.mines
        for move in finish(field, field.start, game.opened, game.flags).path:
            assert any(game.play(move))
        assert game.state is State.WON


def test_the_goal_taken_up_anywhere_on_its_own_path_goes_on_the_same_way():
    for field in random_fields(MEDIUM, 10, seed=2):
        path, game = more_human_zini(field, field.start).path, Game(field)
        for made, move in enumerate(path):
            assert finish(field, field.start, game.opened, game.flags).path == path[made:]
            game.play(move)
        assert set(lost_clicks(Replay(field, path))) == {ClickCost()}


# An opening on the right, and four lone numbers on the left.
ROWS = [".*...", ".....", ".*..."]
CHORDABLE = ["...", ".*.", "..."]


@pytest.mark.parametrize(
    ("rows", "moves", "cost", "cheaper"),
    [
        (ROWS, "o4,0 o4,0", ClickCost(1, Waste.IDLE), ""),
        (ROWS, "o4,0 c2,0", ClickCost(1, Waste.IDLE), ""),
        (ROWS, "o4,0 f0,0", ClickCost(2, Waste.WRONG_FLAG), None),
        (ROWS, "o4,0 f0,0 f0,0", ClickCost(0), None),
        (["*...."], "o4,0", ClickCost(0), None),
        ([".*..."], "o4,0 f1,0", ClickCost(1, Waste.UNUSED_FLAG), "o0,0@0"),
        (["...*.."], "o5,0 o2,0", ClickCost(1, Waste.BEFORE_OPENING), None),
        (CHORDABLE, "o1,0 f1,1 o0,0", ClickCost(1, Waste.MISSED_CHORD), "c1,0@0"),
        (CHORDABLE, "o1,0 o2,0", ClickCost(1, Waste.MISSED_CHORD), "f1,1@0 c1,0@0"),
    ],
)
def test_each_loss_is_named_with_its_cheaper_way(rows, moves, cost, cheaper):
    replay = played(rows, moves)
    assert lost_clicks(replay)[-1] == cost
    if cheaper:
        way = cheaper_way(replay, len(replay.moves) - 1)
        assert write_moves(way, replay.field.grid) == cheaper


def test_a_flag_is_unused_only_if_no_later_chord_leans_on_it():
    rows = ["..", "*."]
    chorded = lost_clicks(played(rows, "o0,0 o1,0 f0,1 c0,0"))
    assert chorded[2] == ClickCost(1, Waste.POOR_CHORD)
    assert by_waste(lost_clicks(played(rows, "o0,0 o1,0 f0,1 o1,1"))) == [(Waste.UNUSED_FLAG, 1)]
