"""From button events to moves, counted as the community counts clicks."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.formats.limits import record

_CLOCK_JITTER_MS = 1000


class Button(StrEnum):
    """What the buttons did, by the names that the formats share."""

    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    BOTH_DOWN = "cc"
    SHIFT_LEFT_DOWN = "sc"
    LEFT_TOGGLE = "l"
    RIGHT_TOGGLE = "r"
    MIDDLE_TOGGLE = "m"
    EARLY_FLAG = "pf"
    MARKS_TOGGLE = "mt"


class Event(NamedTuple):
    button: Button
    square: int
    time_ms: int
    """On the file's own clock, which may start before the game's."""


class Rules(NamedTuple):
    """The ways in which other programs differ from us and from each other."""

    question_marks: bool = False
    openings_lift_flags: bool = False
    left_click_chords: bool = False


class Mouse:
    """Plays a field by button events. The moves gather in `game`."""

    def __init__(self, field: Field, rules: Rules, *, left_held: bool = False) -> None:
        self.game = Game(field)
        self.started_ms: int | None = None
        self._field = field
        self._rules = rules
        self._marks = rules.question_marks
        self._questioned = 0
        self._left = left_held
        self._right = self._middle = self._shift = False
        self._left_spent = False  # still down after its chord
        self._refundable: int | None = None  # the move of a right press that may yet be a chord

    def feed(self, event: Event) -> None:
        match self._untoggled(event.button):
            case Button.LEFT_DOWN:
                self._left = True
            case Button.SHIFT_LEFT_DOWN:
                self._left = self._shift = True
            case Button.BOTH_DOWN:
                self._left = self._right = True
            case Button.LEFT_UP if self._left:
                self._release_left(event)
            case Button.RIGHT_DOWN if not self._right:
                self._press_right(event)
            case Button.RIGHT_UP if self._right:
                if self._left:
                    self._chord_with_both(event)
                    self._left_spent = True
                self._right, self._refundable = False, None
            case Button.MIDDLE_DOWN:
                self._middle = True
            case Button.MIDDLE_UP:
                self._middle = False
                self._click(Action.CHORD, event.square, event)
            case Button.EARLY_FLAG:
                self._click(Action.FLAG, event.square, event)
            case Button.MARKS_TOGGLE:
                self._marks = not self._marks

    def _untoggled(self, button: Button) -> Button:
        match button:
            case Button.LEFT_TOGGLE:
                return Button.LEFT_UP if self._left else Button.LEFT_DOWN
            case Button.RIGHT_TOGGLE:
                return Button.RIGHT_UP if self._right else Button.RIGHT_DOWN
            case Button.MIDDLE_TOGGLE:
                return Button.MIDDLE_UP if self._middle else Button.MIDDLE_DOWN
        return button

    def _release_left(self, event: Event) -> None:
        if self._right:
            self._chord_with_both(event)
        elif not self._left_spent:
            on_open = _bit(event.square) & self.game.opened
            chords = self._shift or (self._rules.left_click_chords and on_open)
            self._click(Action.CHORD if chords else Action.OPEN, event.square, event)
        self._left = self._left_spent = self._shift = False

    def _press_right(self, event: Event) -> None:
        self._right = True
        if self._left:
            return
        covered = _bit(event.square) & ~self.game.opened
        clears_question = covered & self._questioned
        if clears_question or (self._marks and covered & self.game.flags):
            self._questioned ^= covered
        self._click(Action.FLAG, NOWHERE if clears_question else event.square, event)
        if not covered and self.game.moves:
            self._refundable = len(self.game.moves) - 1

    def _chord_with_both(self, event: Event) -> None:
        if self._refundable is not None:
            del self.game.moves[self._refundable]
            self._refundable = None
        if event.square != NOWHERE:
            self._click(Action.CHORD, event.square, event)

    def _click(self, action: Action, square: int, event: Event) -> None:
        game = self.game
        time_ms = 0 if self.started_ms is None else event.time_ms - self.started_ms
        if time_ms < game.time_ms - _CLOCK_JITTER_MS:
            game.check(Move(action, square, time_ms))  # refuses it
        time_ms = max(time_ms, game.time_ms)
        if self._rules.openings_lift_flags:
            for flag in squares_of(self._flags_in_the_way(action, square)):
                record(game, Move(Action.LIFT, flag, time_ms))
        record(game, Move(action, square, time_ms))
        if game.state is State.NEW:
            if not game.flags:  # until a flag stands or a square opens, nothing has begun
                game.moves.clear()
                self._refundable = None
        elif self.started_ms is None:
            self.started_ms = event.time_ms

    def _flags_in_the_way(self, action: Action, square: int) -> int:
        game, field = self.game, self._field
        if not game.flags & field.safe:
            return 0
        return field.opening(game.targets(action, square) & field.safe, game.opened) & game.flags


def _bit(square: int) -> int:
    return 0 if square == NOWHERE else 1 << square
