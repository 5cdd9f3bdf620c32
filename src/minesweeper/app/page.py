"""The page's way into Python. Only text crosses it, so no proxy can leak.

Each public method of `Page` is a command that JavaScript may call, and is answered by a `Reply`.
Screens are imported when they are first opened, so that none slows the start.
"""

import json
from collections.abc import Callable

from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.bridge.contract.reply import Surroundings
from minesweeper.app.bridge.contract.screen import Control, IntentKind
from minesweeper.app.bridge.work import unpack
from minesweeper.app.controls import press
from minesweeper.app.game import history, language, moves, saving, tabs
from minesweeper.app.game.narration import introduce
from minesweeper.app.game.state import App, Moment
from minesweeper.app.replies import Replies
from minesweeper.app.stored.settings import SQUARE_SIZES
from minesweeper.app.stored.store import Storage, Store
from minesweeper.core.errors import MinesweeperError
from minesweeper.words import say


def connect(storage: Storage) -> Callable[[str, str], str]:
    """Give `call(command, arguments as JSON)`. The first command must be `start`."""
    return Page(storage)._answer


class Page:
    _app: App
    _replies: Replies

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._moment = Moment()

    def _answer(self, command: str, arguments_json: str) -> str:
        arguments = json.loads(arguments_json)
        self._moment = Moment(*arguments.pop("moment"))
        if command != "start":
            self._app.moment = self._moment
        try:
            getattr(self, command)(**arguments)
        except MinesweeperError as refusal:
            self._app.stage.tell(str(refusal))
        return self._replies.next(save=command != "other_tab")

    def start(self, surroundings: Surroundings, query: str, resume: str) -> None:
        """`resume` is empty, or from the last reply of an engine that failed."""
        language.speak_as_loaded(surroundings)
        app = self._app = App(Store(self._storage), surroundings, self._moment)
        self._replies = Replies(app)
        if resume:
            saving.resume(app, resume)
            return
        saving.restore(app)
        app.stage.said.append(introduce(app.session))
        if query:
            from minesweeper.app.views.links import follow_address

            follow_address(app, query)

    def intend(self, kind: IntentKind, cell: int | None) -> None:
        """`cell` is None for a click that counts but ended off the field."""
        waiting = moves.intend(self._app, kind, cell)
        if waiting is not None:
            from minesweeper.app.views.search import begin_search

            begin_search(self._app, waiting)

    def press(self, control: Control) -> None:
        press(self._app, control)

    def resize_squares(self, pixels: int) -> None:
        """0 fits the field to the screen."""
        nearest = min(max(pixels, SQUARE_SIZES[0]), SQUARE_SIZES[-1])
        self._app.change_settings(square_size=pixels and nearest)

    def handle(self, owner: int, index: int, values: list[object]) -> None:
        """Call a function that an earlier reply held."""
        if handler := self._app.stage.handler(owner, index):
            handler(*values)

    def receive(self, files: list[ChosenFile], text: str) -> None:
        """Something was dropped or pasted on the page."""
        from minesweeper.app.views.opening.panel import receive

        receive(self._app, files, text)

    def tick(self) -> None:
        for view in self._app.stage.views:
            view.tick()

    def visibility(self, hidden: bool) -> None:
        tabs.set_hidden(self._app, hidden)

    def other_tab(self) -> None:
        """Another tab stored something. This saves nothing back, or the two would never stop."""
        tabs.catch_up(self._app)
        history.other_tab_wrote(self._app)

    def installable(self, possible: bool) -> None:
        self._app.can_install = possible

    def week_begins(self, weekday: int) -> None:
        """1 for Monday to 7 for Sunday."""
        self._app.first_weekday = weekday

    def work(self) -> None:
        """A moment that `workAfter` asked for."""
        if not self._app.stage.tasks.work_on_page():
            self._replies.warm_up()

    def worker_progressed(self, job: int, fraction: float) -> None:
        if task := self._app.stage.tasks.find(job):
            task.progress = fraction

    def worker_answered(self, job: int, answer: str) -> None:
        if task := self._app.stage.tasks.find(job):
            task.finish(*unpack(answer))

    def worker_failed(self, job: int, reason: str) -> None:
        if task := self._app.stage.tasks.find(job):
            task.finish(None, say("That could not be worked out. {reason}", reason=reason))
