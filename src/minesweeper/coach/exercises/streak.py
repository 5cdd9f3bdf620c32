"""Mixed puzzles, which get harder with each right answer in a row."""

from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.exercises.puzzles import Level, puzzle
from minesweeper.coach.exercises.topics import COURSE_PATTERNS
from minesweeper.core.rng import Rng

_EACH_PATTERN = 2  # puzzles before the next pattern joins the mix
_EACH_LEVEL = 8
_MIXED = 4  # patterns at a time, so the easy ones drop out


def streak_puzzle(seed: int, solved: int) -> Exercise:
    """The puzzle that follows `solved` right answers."""
    rng = Rng(Rng(seed).next() + solved)
    mix = COURSE_PATTERNS[: 1 + solved // _EACH_PATTERN][-_MIXED:]
    level = Level(min(solved // _EACH_LEVEL, Level.HARD))
    return puzzle(rng.choice(mix), rng.next(), level)
