"""What a notebook is given to show."""

from xml.etree import ElementTree

import pytest

import minesweeper
from minesweeper import Field, Game, Position
from minesweeper.coach.hint import hint
from minesweeper.library import drawing
from minesweeper.library.puzzles import PATTERNS

MINE, TICK = drawing._MARKS["mines"], drawing._MARKS["safe"]


def words(value):
    return " ".join(ElementTree.fromstring(value._repr_svg_()).itertext())


def test_a_field_shows_every_mine_and_number():
    field = Field(["*..", "..*"], start=(1, 0))
    assert field._repr_svg_().count(MINE) == 2
    assert words(field) == "2 1 1 2 " + "0 1 2 " + "0 1"


def test_a_game_shows_its_mines_only_once_it_is_lost():
    games = Game(Field(["..*", "..."])), Game(Field(["...", "..*"]))
    for game in games:
        game.open((0, 0))
    assert len({(game._repr_svg_(), repr(game), game.position._repr_svg_()) for game in games}) == 1
    games[0].open((2, 0))
    assert [game._repr_svg_().count(MINE) for game in games] == [1, 0]


def test_a_solution_shows_what_is_certain_and_each_chance():
    solution = minesweeper.solve(Position(["1??", "???"], mines=1))
    assert (solution._repr_svg_().count(TICK), words(solution).count("33%")) == (2, 3)
    assert "<1%" in words(minesweeper.solve(Position(["?" * 11] * 11, mines=1)))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_hint_shows_its_proof_and_a_puzzle_keeps_it_back(pattern):
    puzzle = minesweeper.puzzle(pattern, seed=1)
    assert TICK not in puzzle._repr_svg_()
    drawn, steps = (
        minesweeper.hint(puzzle.position)._repr_svg_(),
        hint(puzzle.position._position).steps,
    )
    for name, shape in drawing._MARKS.items():
        assert drawn.count(shape) == sum(getattr(step.marks, name).bit_count() for step in steps)
    assert ElementTree.fromstring(drawn).get("aria-label") == " ".join(s.spoken for s in steps)


def test_a_guess_and_a_proof_past_a_cut_side_are_drawn():
    guess = minesweeper.hint(Position(["0001?", "0001?"], mines=1))
    assert "diamond" in words(guess)
    assert guess._repr_svg_().count(drawing._OPEN) == 2 * 8  # nothing else would say where it is
    assert "ticked" in words(minesweeper.hint(Position(["0?", "??"], cut=["left", "top"])))
