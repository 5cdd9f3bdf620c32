"""A player's clicks, counted by kind as the ranking sites count them."""

from collections import Counter
from typing import NamedTuple

from minesweeper.core.game import Game, State
from minesweeper.core.move import Action
from minesweeper.core.replay import Replay

KINDS = (Action.OPEN, Action.FLAG, Action.CHORD)


class Clicks(NamedTuple):
    left: int = 0
    right: int = 0
    chord: int = 0
    useful_left: int = 0
    """Opened a safe square."""
    useful_right: int = 0
    """Flagged a mine for the first time."""
    useful_chord: int = 0
    """Opened something, even a mine."""

    @property
    def total(self) -> int:
        return self.left + self.right + self.chord

    @property
    def useful(self) -> int:
        return self.useful_left + self.useful_right + self.useful_chord

    @property
    def wasted(self) -> int:
        return self.total - self.useful

    @property
    def wasted_left(self) -> int:
        return self.left - self.useful_left

    @property
    def wasted_right(self) -> int:
        return self.right - self.useful_right

    @property
    def wasted_chord(self) -> int:
        return self.chord - self.useful_chord


def first_counted(replay: Replay) -> int:
    """The index of the first move that counts.

    Before the first reveal, clicks count only while a flag stands: taking all back starts afresh.
    """
    game, first = Game(replay.field), 0
    for made, move in enumerate(replay.moves, 1):
        game.play(move)
        if game.state is not State.NEW:
            break
        if not game.flags and move.action is not Action.LIFT:
            first = made
    return first


def total_clicks(replay: Replay) -> int:
    """The total alone, for which only the moves up to the first reveal need be played."""
    return sum(move.action in KINDS for move in replay.moves[first_counted(replay) :])


def play_and_count(replay: Replay) -> tuple[Game, Clicks]:
    """The finished game and its clicks."""
    first = first_counted(replay)
    game, never_flagged = replay.game(first), replay.field.mines
    made: Counter[Action] = Counter()
    useful: Counter[Action] = Counter()
    for move in replay.moves[first:]:
        opened, exploded, toggled = game.play(move)
        action = move.action
        made[action] += 1
        if action is Action.FLAG:
            useful[action] += bool(toggled & never_flagged)
        elif opened or (exploded and action is Action.CHORD):
            useful[action] += 1
        if toggled:
            never_flagged &= ~toggled
    return game, Clicks(*(tally[kind] for tally in (made, useful) for kind in KINDS))
