"""Where the seconds went: the wait before each step of a game, and its kind."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from minesweeper.coach.patterns import Pattern
from minesweeper.coach.proof import local_pattern, proof_of
from minesweeper.core.game import Game
from minesweeper.core.grid import squares_of
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.replay import Replay
from minesweeper.solver.errors import TooHard
from minesweeper.solver.following import Follower
from minesweeper.words import say

NEAR = 3  # squares, in either direction
_BUDGET = 200_000  # for one position


class OtherKind(StrEnum):
    """The kinds of wait that are no pattern. The values are stored."""

    MOVING = "moving"
    GUESS = "guess"

    @property
    def label(self) -> str:
        return say("Finding the next place") if self is OtherKind.MOVING else say("Guessing")


Kind = Pattern | OtherKind
KINDS: dict[str, Kind] = {kind.value: kind for kind in (*Pattern, *OtherKind)}


class StepWait(NamedTuple):
    move: int
    """The index of the step that ended it."""
    kind: Kind
    ms: int


def waits_of(replay: Replay, progress: Callable[[float], None] | None = None) -> list[StepWait]:
    """A step opens a square or flags a mine. The waits add up to the game's time."""
    game, waits, follower = Game(replay.field), list[StepWait](), Follower(_BUDGET)
    last = Move(Action.OPEN, NOWHERE)
    for index, move in enumerate(replay.moves):
        if _is_step(game, move):
            far = last.square != NOWHERE and game.grid.distance(last.square, move.square) > NEAR
            kind = OtherKind.MOVING if far else _argument(game, move, follower)
            waits.append(StepWait(index, kind, move.time_ms - last.time_ms))
            last = move
        game.play(move)
        if progress:
            progress((index + 1) / len(replay.moves))
    if waits:  # an unfinished game's clock runs on
        waits[-1] = waits[-1]._replace(ms=waits[-1].ms + max(0, replay.time_ms - last.time_ms))
    return waits


def totals_of(waits: list[StepWait]) -> dict[Kind, int]:
    """The milliseconds of each kind that occurs, the most first."""
    totals: dict[Kind, int] = {}
    for wait in waits:
        totals[wait.kind] = totals.get(wait.kind, 0) + wait.ms
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def argument_for(game: Game, square: int, *, mine: bool, follower: Follower | None = None) -> Kind:
    """The easiest proof that this covered square is a mine, or safe, given the right flags."""
    assert game.field is not None
    known = (game.flags & game.field.mines | game.undone) & ~(1 << square)
    if _one_number_shows(game, square, known, mine=mine):
        return Pattern.SINGLE
    try:
        position = game.position()._replace(flags=0, seen_mines=known)
        follower = follower or Follower(_BUDGET)
        nearby = follower.nearby(position, 1 << square)
        if (nearby.mines if mine else nearby.safe) >> square & 1:
            return local_pattern(position, square, mine=mine)
        analysis = follower.whole(position)
        proved = (analysis.mines if mine else analysis.safe) >> square & 1
        return proof_of(analysis, square).pattern if proved else OtherKind.GUESS
    except TooHard:
        return OtherKind.GUESS


def _is_step(game: Game, move: Move) -> bool:
    assert game.field is not None
    if move.action is Action.FLAG and move.square != NOWHERE:
        return bool((game.field.mines & ~game.flags) >> move.square & 1)
    return bool(game.targets(move.action, move.square))


def _argument(game: Game, move: Move, follower: Follower) -> Kind:
    assert game.field is not None
    if game.targets(move.action, move.square) & game.field.mines:
        return OtherKind.GUESS
    if move.action is Action.CHORD:
        return Pattern.SINGLE
    return argument_for(game, move.square, mine=move.action is Action.FLAG, follower=follower)


def _one_number_shows(game: Game, square: int, known: int, *, mine: bool) -> bool:
    """Nine steps in ten are such, and the solver need not go through the field for them."""
    assert game.field is not None
    grid, numbers, opened = game.grid, game.field.numbers, game.opened
    beside = grid.around(square) & opened
    for clue in squares_of(beside if mine else grid.spread(grid.spread(beside)) & opened):
        if (covered := grid.around(clue) & ~opened).bit_count() == numbers[clue]:
            known |= covered
    if mine:
        return bool(known >> square & 1)
    return any((grid.around(n) & known).bit_count() == numbers[n] for n in squares_of(beside))
