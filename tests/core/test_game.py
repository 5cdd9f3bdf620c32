import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.move import NOWHERE, Action, Move, read_moves, write_moves
from minesweeper.core.picture import picture_rows
from minesweeper.core.size import LARGE, MEDIUM, SMALL, Size
from tests.core.reference import Reference

ACTIONS = {"open": Action.OPEN, "flag": Action.FLAG, "chord": Action.CHORD}


def played(rows, moves):
    field = Field.from_rows(rows)
    return Game.replay(field, read_moves(moves, field.grid))


@st.composite
def scripts(draw):
    width, height = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    squares = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    mines = draw(st.sets(squares, max_size=width * height // 3))
    rows = ["".join(".*"[(x, y) in mines] for x in range(width)) for y in range(height)]
    moves = st.tuples(st.sampled_from(list(ACTIONS)), squares)
    return rows, draw(st.lists(moves, min_size=10, max_size=60))


@settings(max_examples=150)
@given(scripts())
def test_every_move_agrees_with_the_plain_rules(script):
    rows, moves = script
    game, reference = Game(Field.from_rows(rows)), Reference(rows)
    for name, square in moves:
        if game.can_undo and reference.opened:
            game.play(Move(Action.UNDO, NOWHERE))
            reference.undo()
        elif game.over:
            break
        else:
            game.play(Move(ACTIONS[name], game.grid.square(*square)))
            getattr(reference, name)(square)
        assert picture_rows(game) == reference.rows()
        assert (game.state, game.score) == (reference.state, reference.score)
        assert game.counter == reference.counter
    again = played(rows, write_moves(game.moves, game.grid))
    assert picture_rows(again) == picture_rows(game)


@pytest.mark.parametrize(("size", "score"), [(SMALL, 171), (MEDIUM, 262), (LARGE, 325)])
def test_score_of_a_cleared_field(size, score):
    game = Game(size, seed=1)
    game.play(Move(Action.OPEN, 0))
    while left := game.field.safe & ~game.opened:
        game.play(Move(Action.OPEN, left.bit_length() - 1))
    assert (game.state, game.score, game.counter) == ("won", score, 0)


def test_a_ring_of_flags_stays_in_an_opening_and_the_game_can_still_be_won():
    ring = [(x, y) for x in (1, 2, 3) for y in (1, 2, 3) if (x, y) != (2, 2)]
    flags = " ".join(f"f{x},{y}@0" for x, y in ring)
    rows = [*["......"] * 4, ".....*"]
    game = played(rows, f"{flags} o0,0@0")
    assert picture_rows(game) == ["000000", "0FFF00", "0F?F00", "0FFF11", "00001?"]
    assert game.counter == -7
    assert played(rows, f"{flags} o0,0@0 {flags} o2,2@0").state == "won"


def test_a_misplaced_flag_opens_the_safe_neighbours_and_the_mine():
    game = played(["*..", "...", "..*"], "o1,0@0 f0,1@1 c1,0@2")
    assert picture_rows(game) == ["X10", "W21", "??*"]
    assert picture_rows(game, show_mines=False) == ["X10", "F21", "???"]


def test_the_undo_flags_every_mine_that_the_chord_hit_and_keeps_what_it_opened():
    game = played(["*.*", "...", "..."], "o1,0@0 f0,1@0 f2,1@0 c1,0@5 u@5")
    assert picture_rows(game) == ["F2F", "F2F", "???"]
    assert (game.state, game.score, game.counter) == ("playing", 2, -2)


def test_a_huge_opening_needs_no_recursion():
    game = Game(Size(100, 100, 1), seed=3)
    game.play(Move(Action.OPEN, 0))
    assert game.score == 9999 + 100


def test_a_flagged_square_does_not_lay_the_mines():
    game = Game.replay(SMALL, [Move(Action.FLAG, 0), Move(Action.OPEN, 0)])
    assert (game.field, game.state, game.counter) == (None, "new", 9)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("o0,0@0 o1,1@1", "after the end"),
        ("u@0", "Only a fatal move"),
        ("o0,0@0 u@0 o2,0@0 u@0", "only once"),
        ("o1,1@5 o0,1@4", "comes after one at 5 ms"),
        ("o9,9@0", "not a move"),
        ("x1,1@0", "not a move"),
        ("o1,1", "not a move"),
    ],
)
def test_impossible_moves_are_refused(moves, cause):
    with pytest.raises(InputError, match=cause):
        played(["*.*", "..."], moves)


def test_mines_may_move_only_where_nothing_seen_changes():
    game = played([".*..", "...."], "o0,0@0")
    game.lay_again(Field.from_rows(["....", "*..."]))
    assert game.field.rows() == ["....", "*..."]
    for rows in (["..*.", "...."], ["*...", "...."], [".*.*", "...."]):
        with pytest.raises(InputError, match="does not fit"):
            game.lay_again(Field.from_rows(rows))
