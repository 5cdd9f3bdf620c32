"""A game's moves as frames that can be reached in any order. Frame n is the game after n moves."""

from bisect import bisect_right
from copy import copy

from minesweeper.app.bridge.contract.screen import Picture
from minesweeper.core.game import Game
from minesweeper.core.picture import index_of, picture_rows
from minesweeper.core.replay import Replay

_KEPT_EVERY = 32
_LEAD_IN_MS = 400
_LONGEST_WAIT_MS = 3000
_UNTIMED_WAIT_MS = 500


class Film:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = len(replay.moves)
        self.times = [0, *(move.time_ms for move in replay.moves)]
        self.cues = _cues(self.times)
        """When playback reaches each frame."""
        self._kept = [Game(replay.field)]
        self._latest = 0, self._kept[0]
        while len(self._kept) * _KEPT_EVERY <= self.length:
            self._kept.append(self.game(len(self._kept) * _KEPT_EVERY, len(self._kept) - 1))
        self.last = self.game(self.length)

    def game(self, frame: int, kept: int | None = None) -> Game:
        """Only to look at, and with no more than its latest moves."""
        if frame != self._latest[0]:
            kept = frame // _KEPT_EVERY if kept is None else kept
            game = copy(self._kept[kept])
            game.moves = game.moves[-1:]
            for move in self.replay.moves[kept * _KEPT_EVERY : frame]:
                game.play(move)
            self._latest = frame, game
        return self._latest[1]

    def picture(self, frame: int) -> Picture:
        """Only the end shows the other mines: a loss that was undone never did."""
        field = self.replay.field
        grid, start = field.grid, None if frame else field.start
        return Picture(
            width=grid.width,
            height=grid.height,
            cells="".join(picture_rows(self.game(frame), show_mines=frame == self.length)),
            start=None if start is None else index_of(grid, start),
        )

    def clock_ms(self, cue: float) -> float:
        """The game's clock, which runs on between two moves."""
        frame = bisect_right(self.cues, cue) - 1
        if frame == self.length:
            return self.times[-1]
        share = (cue - self.cues[frame]) / (self.cues[frame + 1] - self.cues[frame])
        return self.times[frame] + share * (self.times[frame + 1] - self.times[frame])


def _cues(times: list[int]) -> list[int]:
    """Playback hurries through long waits, and paces moves that have no times."""
    cues = [0]
    for frame, time_ms in enumerate(times[1:]):
        wait = min(time_ms - times[frame], _LONGEST_WAIT_MS) if time_ms else _UNTIMED_WAIT_MS
        cues.append(cues[-1] + (wait if frame else _LEAD_IN_MS))
    return cues
