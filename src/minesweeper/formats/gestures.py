"""From moves to the button events that other programs would have recorded."""

from bisect import bisect_right
from typing import NamedTuple

from minesweeper.core.game import Game, State
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.replay import POINTER_STEPS, Pointer, Replay
from minesweeper.formats.mouse import Button
from minesweeper.formats.recording import SQUARE_PIXELS

_FURTHEST = 2**15 - 1  # that EVF can reach in one step
_BUTTONS = {
    Action.OPEN: (Button.LEFT_DOWN, Button.LEFT_UP),
    Action.FLAG: (Button.RIGHT_DOWN, Button.RIGHT_UP),
    Action.CHORD: (Button.LEFT_DOWN, Button.RIGHT_DOWN, Button.LEFT_UP, Button.RIGHT_UP),
}


class Gesture(NamedTuple):
    """The button events of one move, all at one pixel and one time. With none, a movement."""

    buttons: tuple[Button, ...]
    x: int
    y: int
    time_ms: int
    opened: int


class Performance(NamedTuple):
    gestures: list[Gesture]
    game: Game
    time_ms: int


def perform(replay: Replay) -> Performance:
    """The game up to its first mine: other programs have no undo, so there it ends as a loss."""
    game = Game(replay.field)
    gestures: list[Gesture] = []
    path, followed = replay.pointer, 0
    started_ms = 0  # files count from the first reveal, whatever the moves' clock showed then
    for move in replay.moves:
        if game.state is State.NEW:
            started_ms = move.time_ms
        opened = game.play(move).opened
        if move.action is Action.LIFT:
            continue  # no click: the opening that follows does it, in the programs that lift
        if game.state is State.NEW and not game.flags:
            gestures.clear()  # before the first reveal, clicks count only while a flag stands
            continue
        buttons = _BUTTONS[move.action]
        if game.over:
            buttons = buttons[: buttons.index(Button.LEFT_UP) + 1]
        if game.state is not State.NEW:
            reached = bisect_right(path, move.time_ms, followed, key=lambda point: point.time_ms)
            gestures += (_movement(point, started_ms) for point in path[followed:reached])
            followed = reached
        aim = _aim(game, move, gestures[-1] if followed else None)
        gestures.append(Gesture(buttons, *aim, move.time_ms - started_ms, opened))
        if game.over:
            break
    ended_ms = max(replay.time_ms, game.time_ms) if game.state is State.PLAYING else game.time_ms
    return Performance(gestures, game, ended_ms - started_ms)


def _movement(point: Pointer, started_ms: int) -> Gesture:
    x, y = (min(max(at, 0), _FURTHEST) * SQUARE_PIXELS // POINTER_STEPS for at in point[1:])
    return Gesture((), x, y, max(0, point.time_ms - started_ms), 0)


def _aim(game: Game, move: Move, last: Gesture | None) -> tuple[int, int]:
    """The pixel to click: where the pointer already is, if that is on the square."""
    grid, square = game.grid, move.square
    if square == NOWHERE:
        if move.action is not Action.CHORD:
            return grid.width * SQUARE_PIXELS, grid.height * SQUARE_PIXELS
        # Off the field a chord would not count. On a covered square it is just as idle.
        square = (grid.all & ~game.opened).bit_length() - 1
    x, y = grid.xy(square)
    if last and (last.x // SQUARE_PIXELS, last.y // SQUARE_PIXELS) == (x, y):
        return last.x, last.y
    return x * SQUARE_PIXELS + SQUARE_PIXELS // 2, y * SQUARE_PIXELS + SQUARE_PIXELS // 2
