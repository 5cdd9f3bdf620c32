"""The few figures of a played game that the result line and the history need."""

from typing import NamedTuple

from minesweeper.core.game import Game
from minesweeper.core.replay import Replay
from minesweeper.metrics.bbbv import bbbv, solved_bbbv
from minesweeper.metrics.clicks import Clicks, play_and_count
from minesweeper.metrics.mhzini import more_human_zini


class Summary(NamedTuple):
    bbbv: int
    solved_bbbv: int
    clicks: Clicks
    goal: int
    """MH.ZiNi from the player's own first square."""


def summarise(replay: Replay) -> Summary:
    field = replay.field
    game, clicks = play_and_count(replay)
    goal = more_human_zini(field, goal_start(game)).clicks
    return Summary(bbbv(field), solved_bbbv(field, game.opened), clicks, goal)


def goal_start(game: Game) -> int:
    """The player's first square. If that was a mine, the marked start or a first zero stands in."""
    field = game.field
    assert field is not None
    for square in (game.first_square, field.start):
        if square is not None and field.safe >> square & 1:
            return square
    squares = field.zeros or field.safe
    return (squares & -squares).bit_length() - 1


def bbbv_per_second(solved: int, time_ms: int) -> float | None:
    """None for a game that took no time, as when the first click wins."""
    return 1000 * solved / time_ms if time_ms else None


def efficiency(solved: int, clicks: int) -> int | None:
    """Solved 3BV for each click, as a percentage with halves rounded up."""
    return (200 * solved + clicks) // (2 * clicks) if clicks else None


def estimated_time_ms(solved: int, total: int, time_ms: int) -> int | None:
    """How long the whole field would take at the pace so far."""
    return round(time_ms * total / solved) if solved and time_ms else None
