"""Puzzles, checked by trying every layout."""

from fractions import Fraction
from functools import cache, reduce
from itertools import combinations
from math import comb
from operator import and_, or_

import pytest

from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.exercises.puzzles import Level, puzzle
from minesweeper.coach.exercises.streak import streak_puzzle
from minesweeper.coach.exercises.topics import COURSE, Guessing
from minesweeper.coach.hint import hint
from minesweeper.coach.patterns import Pattern
from minesweeper.core.field import Field
from minesweeper.core.grid import mask_of, squares_of
from minesweeper.core.position import Position
from minesweeper.core.size import EXPERT
from tests.solver.reference import played

PAIRS = [
    Pattern.ONE_ONE,
    Pattern.ONE_TWO_ONE,
    Pattern.ONE_TWO_TWO_ONE,
    Pattern.ONE_TWO,
    Pattern.OVERLAP,
]


@cache
def puzzles(topic):
    return [puzzle(topic, seed, Level(seed % 3)) for seed in range(12)]


def numbers_of(position):
    return squares_of(position.grid.spread(position.covered) & position.opened)


def layouts(position, numbers, known=0):
    """The squares beside these numbers, and every way to mine them that keeps the `known` mines."""
    found, settled = [known], known
    for number in numbers:
        beside = position.grid.around(number) & position.covered
        fresh = squares_of(beside & ~settled)
        ways = [mask_of(way) for size in range(len(fresh) + 1) for way in combinations(fresh, size)]
        found = [
            mines | way
            for mines in found
            for way in ways
            if ((mines | way) & beside).bit_count() == position.numbers[number]
        ]
        settled |= beside
    return settled, found


def proved_by(position, at_a_time):
    """(safe, mines) from so many numbers at a time, carrying on with the mines that they find."""
    safe, mines, before = 0, 0, None
    while mines != before:
        before = mines
        for numbers in combinations(numbers_of(position), at_a_time):
            squares, found = layouts(position, numbers, mines)
            safe |= squares & ~reduce(or_, found)
            mines |= reduce(and_, found)
    return safe, mines


def risks(position):
    border, found = layouts(position, numbers_of(position))
    inland = (position.covered & ~border).bit_count()
    lefts = {mines: position.mine_count - mines.bit_count() for mines in found}
    ways = {mines: comb(inland, left) for mines, left in lefts.items() if left >= 0}
    total = sum(ways.values())
    return {
        square: Fraction(sum(ways[m] for m in ways if m >> square & 1), total)
        if border >> square & 1
        else Fraction(sum(ways[m] * lefts[m] for m in ways), total * inland)
        for square in squares_of(position.covered)
    }


def pairs_that_prove(position):
    """For each two numbers that prove a safe square: them, and what each needs, less first."""
    mines = proved_by(position, 1)[1]

    def needs(number):
        return position.numbers[number] - (position.grid.around(number) & mines).bit_count()

    for pair in combinations(numbers_of(position), 2):
        squares, found = layouts(position, pair, mines)
        if squares & ~reduce(or_, found):
            first, second = sorted(pair, key=needs)
            line = [first + n * (second - first) for n in range(4)]
            yield [needs(at) if at >= 0 and position.opened >> at & 1 else None for at in line]


@pytest.mark.parametrize("topic", COURSE)
def test_a_puzzle_is_a_small_position_that_play_could_reach(topic):
    for position, _, answers, _ in puzzles(topic):
        grid = position.grid
        assert max(grid.width, grid.height) <= 10
        assert all(position.numbers[number] for number in numbers_of(position))
        assert "0" in str(position)
        risk = risks(position)
        assert all(risk[flag] == 1 for flag in squares_of(position.flags))
        assert 0 < 2 * answers.bit_count() <= (position.covered & ~position.flags).bit_count()
    assert len({each.position for each in puzzles(topic)}) == len(puzzles(topic))
    assert puzzle(topic, 0, Level.EASY) == puzzles(topic)[0]


@pytest.mark.parametrize("pattern", Pattern)
def test_the_easiest_safe_square_needs_exactly_the_pattern(pattern):
    for position, _, answers, field in puzzles(pattern):
        assert answers == mask_of(square for square, risk in risks(position).items() if not risk)
        assert Position.of(field, position.opened, position.flags) == position
        assert hint(position).pattern is pattern
        border, found = layouts(position, numbers_of(position))
        assert bool(border & ~reduce(or_, found)) is (pattern is not Pattern.COUNT)
        assert bool(proved_by(position, 1)[0]) is (pattern is Pattern.SINGLE)
        if pattern is not Pattern.SINGLE:
            assert bool(proved_by(position, 2)[0]) is (pattern in PAIRS)


@pytest.mark.parametrize("pattern", PAIRS[:-1])
def test_a_named_pattern_is_there_to_be_read(pattern):
    wanted = [int(digit) for digit in pattern.split("-")]
    for each in puzzles(pattern):
        lines = list(pairs_that_prove(each.position))
        assert wanted in [line[: len(wanted)] for line in lines]
        assert pattern is Pattern.ONE_ONE or [1, 1] not in [line[:2] for line in lines]


def test_an_overlap_has_no_pattern_of_ones_and_twos():
    for each in puzzles(Pattern.OVERLAP):
        assert not {(1, 1), (1, 2)} & {tuple(line[:2]) for line in pairs_that_prove(each.position)}


def test_the_answers_to_a_guess_are_clearly_the_safest():
    for position, _, answers, _ in puzzles(Guessing.ODDS):
        risk = risks(position)
        least, second = sorted(set(risk.values()))[:2]
        assert 0 < least <= second - Fraction(1, 10)
        assert answers == mask_of(square for square in risk if risk[square] == least)


def test_no_square_can_settle_a_true_fifty_fifty():
    for position, _, answers, _ in puzzles(Guessing.FIFTY_FIFTY):
        risk, around = risks(position), position.grid.around
        assert all(risk.values())
        assert {risk[square] for square in squares_of(answers)} == {Fraction(1, 2)}
        ways = {mines & answers for mines in layouts(position, numbers_of(position))[1]}
        assert len({way.bit_count() for way in ways}) == 1
        for square in squares_of(position.covered & ~answers):
            assert risk[square] == 1 or len({(w & around(square)).bit_count() for w in ways}) == 1


def test_every_wrong_answer_is_refuted_by_a_whole_layout():
    exercises = [each for pattern in Pattern for each in puzzles(pattern)[:2]]
    exercises.append(Exercise.of(played(EXPERT, 1, 0.5), Pattern.SINGLE))
    for exercise in exercises:
        position = exercise.position
        for square in squares_of(position.covered & ~exercise.answers)[:30]:
            mines = exercise.refutation(square)
            assert mines >> square & 1
            assert not mines & position.opened
            shown = Position.of(Field(position.grid, mines), position.opened, position.flags)
            assert shown == position


def test_a_streak_starts_with_single_numbers_and_gets_harder():
    run = [streak_puzzle(7, solved) for solved in range(24)]
    assert run[0].topic is Pattern.SINGLE
    assert {each.topic for each in run[16:]} <= set(COURSE[5:9])
    assert len({each.topic for each in run}) >= 6
    assert run[0].position.grid.width < run[-1].position.grid.width
    assert streak_puzzle(7, 5) == run[5] != streak_puzzle(8, 5)
