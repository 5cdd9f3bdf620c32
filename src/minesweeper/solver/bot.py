"""A player that opens what is safe and otherwise takes the best guess."""

from collections.abc import Callable, Iterator
from math import sqrt

from minesweeper.core.field import Field
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, Size
from minesweeper.solver.analysis import Memo, analyse, certain
from minesweeper.solver.errors import TooHard
from minesweeper.solver.guess import best_guess

Chooser = Callable[[Position], int]
"""Gives the squares to open next."""

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


class Bot:
    """Chooses the moves of one game. It is only ever shown positions."""

    __slots__ = ("_memo", "_mines")

    def __init__(self) -> None:
        self._mines = 0
        self._memo: Memo = {}

    def choose(self, position: Position) -> int:
        safe, self._mines = certain(position, self._mines, memo=self._memo)
        if safe:
            return safe
        analysis = analyse(position, known_mines=self._mines, memo=self._memo)
        return 1 << best_guess(position, analysis).square


def field_for(size: Size, seed: int) -> Field:
    """The field of a seeded game. It starts at (2, 2), or (3, 3) on Expert."""
    inset = 3 if size == EXPERT else 2
    start = size.grid.square(min(inset, size.width - 1), min(inset, size.height - 1))
    return Field.random(size, start, Rng(seed))


def turns(field: Field, choose: Chooser | None = None) -> Iterator[tuple[Position, int]]:
    """Each position met after the field's start, and the squares opened there, by a Bot if no
    other is to `choose`."""
    choose = choose or Bot().choose
    opened = field.opening(1 << (field.start or 0))
    while opened != field.safe:
        position = Position.of(field, opened)
        chosen = choose(position)
        yield position, chosen
        if chosen & field.mines:
            return
        opened |= field.opening(chosen)


def play(size: Size, seed: int, choose: Chooser | None = None) -> bool:
    """Whether this seeded game is won. A position too hard to count is a loss."""
    field = field_for(size, seed)
    try:
        return not any(chosen & field.mines for _, chosen in turns(field, choose))
    except TooHard:
        return False


def game_seed(run_seed: int, index: int) -> int:
    """The seed of a run's game. Runs with nearby seeds share no games."""
    return Rng(Rng(run_seed).next() + index).next()


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / max(games, 1) + _Z**2 / 4)
    scale = games + _Z**2
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)


def lead_interval(won_alone: int, lost_alone: int, games: int) -> tuple[float, float]:
    """The 95% interval of one player's win rate less another's, on the same fields.

    Only the games that just one of them won tell them apart. One more of each kind keeps the
    normal approximation honest when those are few.
    """
    ahead, behind = (won_alone + 1) / (games + 2), (lost_alone + 1) / (games + 2)
    lead = ahead - behind
    reach = _Z * sqrt((ahead + behind - lead**2) / (games + 2))
    return max(-1.0, lead - reach), min(1.0, lead + reach)
