from collections import Counter

import pytest

from minesweeper.coach.study import answer, ranked_guesses, showing, study
from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from tests.coach.truth import check_steps
from tests.solver.reference import all_layouts, scattered


def fits(position, numbers):
    """Does some layout, of any size, satisfy these numbers?"""
    grid = position.grid
    near = layout = grid.spread(numbers) & position.covered
    wanted = [(grid.block(at), position.numbers[at]) for at in squares_of(numbers)]
    while not all((layout & block).bit_count() == number for block, number in wanted):
        if not layout:
            return False
        layout = layout - 1 & near
    return True


def test_a_mistyped_number_is_ringed_with_just_those_it_conflicts_with():
    sizes = set()
    for seed in range(300):
        position = scattered(5, 3, 4, 7, seed)
        typo = squares_of(position.opened)[seed % 7]
        position = showing(position, typo, str(seed % 5))
        marks = study(position).summary.marks
        assert bool(marks.odds) == bool(all_layouts(position))
        assert bool(marks.clues) != fits(position, position.opened)
        if marks.clues:
            assert marks.clues >> typo & 1
            assert not fits(position, marks.clues)
            assert all(fits(position, marks.clues ^ 1 << at) for at in squares_of(marks.clues))
            sizes.add(marks.clues.bit_count())
    assert sizes >= {1, 2, 3}


def test_a_wrong_total_is_named():
    assert "must be exactly 1" in study(Position.from_rows(["1?"], 2)).summary.text


def test_the_numbers_that_a_square_could_show_and_their_chances():
    for seed in range(20):
        position = scattered(4, 3, 3, 3, seed)
        layouts = all_layouts(position)
        for square in squares_of(position.covered):
            block = position.grid.block(square)
            shown = Counter((m & block).bit_count() for m in layouts if not m >> square & 1)
            expected = {number: count / shown.total() for number, count in shown.items()}
            assert answer(position, square).numbers == pytest.approx(expected)


def test_guesses_are_ranked_with_their_reasons():
    position = Position.from_rows(["1??", "???", "???"], 2)
    assert study(position).must_guess
    steps = ranked_guesses(position)
    check_steps(steps, all_layouts(position))
    assert len({step.marks.guess for step in steps}) == 4
    assert steps[0].text.startswith("Choice 1: a risk of 20%. It proves another square safe")
