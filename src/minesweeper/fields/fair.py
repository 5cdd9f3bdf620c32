"""Fair games, in which luck plays no part: a forced guess is safe and a needless one is a mine."""

from enum import StrEnum

from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.solver.analysis import analyse, certain
from minesweeper.solver.deduce import Known
from minesweeper.solver.errors import ImpossiblePosition, TooHard
from minesweeper.solver.layouts import Layouts

BUDGET = 200_000
"""Steps for one count. The page waits for it, so it is less than the solver's own."""


class Ruling(StrEnum):
    NOTHING = "nothing"  # the numbers had already decided
    SPARED = "spared"
    PUNISHED = "punished"
    TOO_HARD = "too_hard"  # the field stands


def rule_on(game: Game, action: Action, square: int, rng: Rng) -> Ruling:
    """Call this just before any move. It lays the field again if the rules disagree with it."""
    targets, field = game.targets(action, square), game.field
    if not targets or field is None or game.state is not State.PLAYING:
        return Ruling.NOTHING
    position = game.position()
    try:
        ruling, outcome = _judge(position, targets)
        if outcome.safe & field.mines or outcome.mines & field.safe:
            mines = Layouts(position, outcome, BUDGET).draw(rng)
            kept = field.start is not None and not mines >> field.start & 1
            game.lay_again(Field(game.grid, mines, field.start if kept else None))
    except TooHard:
        return Ruling.TOO_HARD
    return ruling


def _judge(position: Position, targets: int) -> tuple[Ruling, Known]:
    """The ruling, and what it makes of the squares that the numbers leave open."""
    # Nearly every move is proved by one number, which takes no counting.
    if not targets & ~certain(position, budget=BUDGET).safe:
        return Ruling.NOTHING, Known(0, 0)
    analysis = analyse(position, BUDGET)
    unproved = targets & ~analysis.safe
    first = unproved & -unproved
    if not first & analysis.undecided:
        return Ruling.NOTHING, Known(0, 0)
    if analysis.safe:
        return Ruling.PUNISHED, Known(0, first)
    spared = first
    for square in squares_of(unproved ^ first):
        try:
            Layouts(position, Known(spared | 1 << square, 0), BUDGET)
        except ImpossiblePosition:
            # A chord's squares cannot all be safe, so a flag beside them was wrong.
            return Ruling.NOTHING, Known(spared, 0)
        spared |= 1 << square
    return Ruling.SPARED, Known(spared, 0)
