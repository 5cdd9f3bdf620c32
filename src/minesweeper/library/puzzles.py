"""Positions in which one pattern is the easiest way on."""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.coach.exercises import puzzles as exercises
from minesweeper.coach.exercises.topics import COURSE_PATTERNS
from minesweeper.coach.patterns import Pattern
from minesweeper.core.rng import Rng
from minesweeper.library.checks import Square, unexpected
from minesweeper.library.fields import seeded
from minesweeper.library.values import Position, places

PATTERNS = [pattern.value for pattern in COURSE_PATTERNS]


class Puzzle(NamedTuple):
    position: Position
    pattern: str
    safe: list[Square]
    """The answers: every square that can be proved safe."""

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()


def puzzle(pattern: str, *, seed: int | None = None) -> Puzzle:
    """A position whose easiest safe square needs this pattern, such as `1-2-1`."""
    if not (isinstance(pattern, str) and pattern in PATTERNS):
        raise unexpected(pattern, f"a pattern ({', '.join(PATTERNS)})")
    return next(puzzles(pattern, seeded(seed)))


def puzzles(pattern: str, rng: Rng) -> Iterator[Puzzle]:
    while True:
        position, _, answers, _ = exercises.puzzle(Pattern(pattern), rng.next())
        yield Puzzle(Position._of(position), pattern, places(position.grid, answers))
