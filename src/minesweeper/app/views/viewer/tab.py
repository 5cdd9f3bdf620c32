"""What the viewer asks of each of its tabs."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.film import Film
from minesweeper.app.views.viewer.playback import Playback
from minesweeper.app.views.widgets import button, caption, icon
from minesweeper.core.replay import Replay
from minesweeper.words import decimal, say

_FIRST_ROWS = 5
_MORE_ROWS = 50


class Aside(NamedTuple):
    """An explanation that lies over the tab, and marks the field, until the replay moves on."""

    title: str
    body: Callable[[], Child]
    marks: Callable[[], Marks | None]


class Screening(Panel):
    """What the tabs share: a game, and the place in it that is on show."""

    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self.film = Film(replay)
        self.playback = Playback(self.film, self.film.length)
        self.aside: Aside | None = None
        self.asked_from: int | None = None
        """The move whose row in a list opened the aside, if one did."""
        self.returning = False
        """The aside was just closed, so the focus goes back to what opened it."""

    def show(self, frame: int, aside: Aside | None = None, film: Film | None = None) -> None:
        """Go to a frame of the game, or of another `film` on the same field."""
        self.playback.film = film or self.film
        self.playback.seek(frame)
        self.aside, self.returning = aside, False

    def watch_instead(self, replay: Replay) -> None:
        raise NotImplementedError

    def play_unless_calm(self) -> None:
        """Nothing moves unasked for a player who prefers reduced motion."""
        if not self.app.surroundings["calm"]:
            self.playback.play(self.app.moment.now)


class Tab:
    def __init__(self, viewer: Screening) -> None:
        self.viewer = viewer
        self.replay = viewer.film.replay
        self._task: Task[Any] | None = None
        self._listed: dict[str, int] = {}

    def shown(self) -> None:
        """It has come to the front."""
        if self._task is None:
            self._start()

    def give_way(self) -> None:
        """Drop work that is still under way. `shown` starts it again."""
        if self._task and self._task.pending:
            self._task.cancel()
            self._task = None

    def _start(self) -> None:
        """Set `_task` to the work that the sheet needs, if any."""

    def sheet(self) -> Child:
        raise NotImplementedError

    def paged(self, name: str, moves: Sequence[int], row: Callable[[int], Child]) -> Child:
        """A game can have thousands of moves, so they come a page at a time."""
        count = self._listed.get(name, _FIRST_ROWS)

        def more() -> None:
            self._listed[name] = count + _MORE_ROWS

        left = len(moves) - count
        label = left > 0 and say("Show more ({count} left)", count=decimal(left))
        rows = map(row, moves[:count])
        return el("div", rows, label and button(label, more, key="more"), class_="moves", key=name)

    def move_row(self, index: int, name: str, about: str, sign: Child, figure: str) -> Child:
        viewer = self.viewer

        def press() -> None:
            viewer.asked_from = index
            self.choose(index)

        title = say("Move {number}: {what}", number=index + 1, what=name)
        parts = [sign, caption(title, about), " ", el("span", figure, class_="muted")]
        focused = viewer.returning and viewer.asked_from == index
        return button(
            [parts, icon("forward")], press, key=str(index), class_="row", autofocus=focused
        )

    def choose(self, index: int) -> None:
        """A move's row was pressed."""
