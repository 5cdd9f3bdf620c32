"""Every picture that teaches something is checked against every layout of mines."""

from functools import reduce
from operator import and_, or_

import pytest

from minesweeper.coach.exercises.examples import examples, tip, worked_example
from minesweeper.coach.exercises.first_lesson import tasks
from minesweeper.coach.exercises.topics import COURSE, Guessing
from minesweeper.coach.hint import hint
from minesweeper.coach.patterns import Pattern
from minesweeper.core.grid import squares_of
from tests.coach.test_puzzles import layouts, numbers_of, risks

EXAMPLES = examples()
PROOFS = [each for each in EXAMPLES if isinstance(each.exercise.topic, Pattern)]


@pytest.mark.parametrize(("exercise", "step"), PROOFS)
def test_the_ringed_numbers_prove_exactly_the_marked_squares(exercise, step):
    position, marks = exercise.position, step.marks
    squares, found = layouts(position, squares_of(marks.clues), position.flags)
    if exercise.topic is Pattern.COUNT:
        assert not squares & ~reduce(or_, found)
        squares = position.covered
        found = [mines for mines in found if mines.bit_count() == position.mine_count]
    assert squares & ~reduce(or_, found) == marks.safe
    assert reduce(and_, found) & ~position.flags == marks.mines


@pytest.mark.parametrize("exercise", [each.exercise for each in (*EXAMPLES, *tasks()[1:])])
def test_a_picture_could_arise_in_play(exercise):
    position = exercise.position
    assert all(position.numbers[number] for number in numbers_of(position))
    assert all(risks(position)[flag] == 1 for flag in squares_of(position.flags))
    assert exercise.answers
    assert isinstance(exercise.topic, Guessing) is all(risks(position).values())


@pytest.mark.parametrize("topic", COURSE)
def test_each_rung_has_a_short_worked_example_of_its_own_topic(topic):
    pages = worked_example(topic)
    assert 1 <= len(pages) <= 7
    assert hint(pages[0].exercise.position).pattern == (topic if topic in list(Pattern) else None)


def test_the_examples_of_guessing_show_what_they_say():
    far, near, even = EXAMPLES[-3:]
    for (position, _, answers, _), beside in (far.exercise, False), (near.exercise, True):
        assert bool(answers & position.grid.spread(position.opened)) is beside
    assert even.exercise.answers == even.step.marks.guess


def test_tips_wrap_round_and_can_be_read_in_five_seconds():
    tips = [tip(index) for index in range(24)]
    assert tips[:12] == tips[12:]
    assert len(set(tips)) == 12
    assert all(len(each.step.text.split()) <= 17 for each in tips)
