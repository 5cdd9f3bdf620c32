"""Someone else's finished game, as much of it as a race shows: how much was open when."""

from typing import NamedTuple

from minesweeper.core.game import Game, State
from minesweeper.core.replay import Replay

PARTS = 8  # of a game's time, in a daily's link and picture


class Rival(NamedTuple):
    time_ms: int
    won: bool
    steps: tuple[tuple[int, int], ...]  # the clock, and the squares open from then on

    @classmethod
    def of(cls, replay: Replay) -> "Rival":
        game, steps = Game(replay.field), []
        for move in replay.moves:
            game.play(move)
            steps.append((move.time_ms, game.opened.bit_count()))
        return cls(replay.time_ms, game.state is State.WON, tuple(steps))

    @classmethod
    def from_progress(cls, time_ms: int, won: bool, progress: tuple[int, ...]) -> "Rival":
        times = (time_ms * part // len(progress) for part in range(1, len(progress) + 1))
        return cls(time_ms, won, tuple(zip(times, progress, strict=True)))

    @property
    def opened(self) -> int:
        return self.opened_at(self.time_ms)

    def opened_at(self, time_ms: int) -> int:
        return max((opened for at, opened in self.steps if at <= time_ms), default=0)

    @property
    def standing(self) -> tuple[bool, int]:
        """Greater for the winner of a race: the sooner clearing, or else the more squares."""
        return self.won, -self.time_ms if self.won else self.opened


def progress_of(replay: Replay) -> tuple[int, ...]:
    """The squares open at the end of each part of the game's time."""
    rival = Rival.of(replay)
    return tuple(rival.opened_at(replay.time_ms * part // PARTS) for part in range(1, PARTS + 1))
