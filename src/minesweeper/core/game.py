"""A game is a field plus timed moves. Every change goes through `Game.play`."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.position import Position
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.words import say

_CLEARING_BONUS = 100
MAX_TIME_MS = 2**53 - 1  # the page's numbers are exact up to here


def cleared_score(size: Size) -> int:
    return size.safe_squares + _CLEARING_BONUS


class State(StrEnum):
    NEW = "new"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Change(NamedTuple):
    """What one move did, as bitboards."""

    opened: int = 0
    exploded: int = 0
    toggled: int = 0


class Game:
    """A game on a known field, or on one of this size that `seed` lays at the first reveal."""

    def __init__(self, ground: Field | Size, seed: int = 0) -> None:
        self.field = ground if isinstance(ground, Field) else None
        self.size = ground.size if isinstance(ground, Field) else ground.playable()
        self.grid = self.size.grid
        self.state = State.NEW
        self.moves: list[Move] = []
        self.opened = 0
        self.flags = 0
        self.ever_flagged = 0
        self.exploded = 0
        self.undone = 0  # the mines that the undo covered again
        self.first_square: int | None = None
        self.seed = seed

    @classmethod
    def replay(cls, ground: Field | Size, moves: Iterable[Move]) -> "Game":
        game = cls(ground)
        for move in moves:
            game.play(move)
        return game

    @property
    def over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    @property
    def can_undo(self) -> bool:
        return self.state is State.LOST and not self.undone

    @property
    def counter(self) -> int:
        return self.size.mines - self.flags.bit_count()

    @property
    def score(self) -> int:
        return cleared_score(self.size) if self.state is State.WON else self.opened.bit_count()

    @property
    def time_ms(self) -> int:
        """The clock at the last move."""
        return self.moves[-1].time_ms if self.moves else 0

    @property
    def last_square(self) -> int | None:
        """Where the latest move that touched a square was made."""
        return next((move.square for move in reversed(self.moves) if move.square != NOWHERE), None)

    def position(self) -> Position:
        if self.field is None:
            return Position(self.grid, self.size.mines, 0, bytes(self.grid.span), self.flags)
        return Position.of(self.field, self.opened, self.flags, self.undone)

    def lay(self, field: Field) -> None:
        """Use this field, such as a no-guess one, in place of the seeded one."""
        if self.field is not None or field.size != self.size:
            raise InputError(say("That field does not fit this game."))
        self.field = field

    def lay_again(self, field: Field) -> None:
        """Move the hidden mines. All that was seen must stand, so that the moves still replay."""
        before = self.position()
        after = Position.of(field, self.opened, self.flags, self.undone)
        if after != before or self.opened & field.mines or self.undone & field.safe:
            raise InputError(say("That field does not fit this game."))
        self.field = field

    def play(self, move: Move) -> Change:
        """Make and record a move. One that changes nothing is still a click, so it is kept."""
        self.check(move)
        self.moves.append(move)
        action, square, _ = move
        if action is Action.UNDO:
            return self._undo()
        if square == NOWHERE:
            return Change()
        if action is Action.OPEN or action is Action.CHORD:
            return self._reveal(self.targets(action, square), square)
        toggled = 1 << square & (self.flags if action is Action.LIFT else ~self.opened)
        self.flags ^= toggled
        self.ever_flagged |= toggled
        return Change(toggled=toggled)

    def targets(self, action: Action, square: int) -> int:
        """The squares that this move would open, before any opening spreads."""
        if square == NOWHERE:
            return 0
        if action is Action.OPEN:
            return 1 << square & ~(self.opened | self.flags)
        return self.chord_targets(square) if action is Action.CHORD else 0

    def chord_targets(self, square: int) -> int:
        """The squares that a chord here would open: none unless the flags match the number."""
        if self.field is None or not self.opened >> square & 1:
            return 0
        around = self.grid.around(square)
        if (around & self.flags).bit_count() != self.field.numbers[square]:
            return 0
        return around & ~(self.opened | self.flags)

    def check(self, move: Move) -> None:
        """Raise InputError if `play` would refuse this move."""
        if move.action is Action.UNDO:
            if not self.can_undo:
                raise InputError(say("Only a fatal move can be undone, and only once a game."))
        elif self.over:
            raise InputError(say("There is a move after the end of the game."))
        if not self.time_ms <= move.time_ms <= MAX_TIME_MS:
            raise InputError(
                say(
                    "A move at {time} ms comes after one at {previous} ms.",
                    time=move.time_ms,
                    previous=self.time_ms,
                )
            )
        if move.square != NOWHERE:
            self.grid.square(*self.grid.xy(move.square))

    def _reveal(self, targets: int, square: int) -> Change:
        if not targets:
            return Change()
        if self.field is None:
            self.field = Field.random(self.size, square, Rng(self.seed))
        if self.first_square is None:
            self.first_square = square
        opened = self.field.opening(targets & self.field.safe, self.opened | self.flags)
        self.opened |= opened
        self.exploded = targets & self.field.mines
        return Change(opened, self.exploded, self._settle(self.field))

    def _undo(self) -> Change:
        assert self.field is not None
        self.undone, self.exploded = self.exploded, 0
        self.flags |= self.undone
        return Change(toggled=self.undone | self._settle(self.field))

    def _settle(self, field: Field) -> int:
        """Set the state, and give the flags that a win added."""
        if self.exploded or self.opened != field.safe:
            self.state = State.LOST if self.exploded else State.PLAYING
            return 0
        self.state = State.WON
        added, self.flags = field.mines & ~self.flags, field.mines
        return added
