"""The page's way into Python. Only text crosses it, so no proxy can leak.

Each public method of `Page` is a command that JavaScript may call, and is answered by a `Reply`.
Screens are imported when they are first opened, so that none slows the start.
"""

import json
from collections.abc import Callable

from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.bridge.contract.reply import OptionalPart, Restart, Surroundings
from minesweeper.app.bridge.contract.screen import Control, IntentKind, PathStep, Picture, Reading
from minesweeper.app.bridge.waits import Steps, next_moment
from minesweeper.app.controls import press
from minesweeper.app.game import moves
from minesweeper.app.game.state import App
from minesweeper.app.game.visit import Moment
from minesweeper.app.replies import Replies
from minesweeper.app.saver import last_shown
from minesweeper.app.stored import unfinished_import
from minesweeper.app.stored.settings import SQUARE_SIZES
from minesweeper.app.stored.store import Storage, Store
from minesweeper.app.views.arriving import with_whole_runtime
from minesweeper.core.errors import MinesweeperError
from minesweeper.words import say, speak
from minesweeper.words.catalogue import Catalogue
from minesweeper.words.regions import localised


def connect(storage: Storage) -> Callable[[str, str], str]:
    """Give `call(command, arguments as JSON)`. The first command must be `start`."""
    return Page(storage)._answer  # noqa: SLF001 (a public method would be a command)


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
            self._app.set_moment(self._moment)
        if command not in ("start", "other_tab"):  # its reply saves nothing, so timers wait
            self._app.stage.tasks.wake_sleepers()
        try:
            getattr(self, command)(**arguments)
        except MinesweeperError as refusal:
            self._app.stage.tell(str(refusal))
        return self._replies.next(save=command != "other_tab")

    def _when_idle(self) -> Steps[None]:
        yield from next_moment("idle")
        from minesweeper.app.warm_up import warm_up

        yield from warm_up(self._app)

    def start(self, surroundings: Surroundings, query: str, restart: Restart | None) -> None:
        words = Catalogue(**json.loads(surroundings["catalogue"] or "{}"))
        speak(localised(words, json.loads(surroundings["regions"]), surroundings["browserTags"]))
        app = self._app = App(Store(self._storage), surroundings, self._moment)
        self._replies = Replies(app)
        app.stage.start(self._when_idle)
        unfinished_import.report(app.store)
        if restart:
            app.recall(restart["memory"])
            app.owner.restart(restart["unsaved"])
            return
        if query:
            from minesweeper.app.views.address import ask_for

            ask_for(app, query)
        app.owner.restore(last_shown(app.store))
        if query:
            from minesweeper.app.views.links import follow_address

            follow_address(app, query)

    # What the player does

    def intend(self, kind: IntentKind, cell: int | None, path: list[PathStep]) -> None:
        """`cell` is None for a click that counts but ended off the field."""
        self._app.hidden = False  # whatever the browser has said, the clock must run
        waiting = moves.intend(self._app, kind, cell, path)
        if waiting is not None:
            from minesweeper.app.views.search import begin_search

            begin_search(self._app, waiting)

    def press(self, control: Control) -> None:
        press(self._app, control)

    def read(self, what: Reading, picture: Picture, cell: int, pointed: int | None) -> None:
        """About the field on show, whichever that is. `pointed` is the `cursor` of its marks."""
        from minesweeper.app.session.reading import read

        app = self._app
        if app.session.paused and not app.stage.panels:  # the field only looks covered
            said = say("Paused")
        else:
            said, app.news.cursor = read(what, picture, cell, pointed)
        app.stage.said += filter(None, [said])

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

        def open_it() -> None:
            from minesweeper.app.views.opening.panel import receive

            receive(self._app, files, text)

        # A panel during the offer would cost the player their undo.
        if self._app.session.phase != "offer" and (files or text.strip()):
            with_whole_runtime(self._app, open_it)

    # What the browser senses

    def visibility(self, hidden: bool) -> None:
        app = self._app
        if hidden and app.hidden:
            return  # a background tab is closing, and its game is not the latest
        app.owner.follow_other_tab(turned_to=not hidden)
        app.hidden = hidden
        app.stage.tasks.renew_patience()

    def other_tab(self) -> None:
        """Another tab stored something. This saves nothing back, or the two would never stop."""
        app = self._app
        app.owner.follow_other_tab()
        if app.keeping.reckonings != app.records.reckonings:  # it knows better what stands
            app.keeping.results, app.keeping.reckonings = None, app.records.reckonings
        if app.keeping.results:  # it may have written over what this tab stored at the same moment
            app.keeping.results.mend(app.store)
            app.refresh()

    def installable(self, possible: bool) -> None:
        self._app.can_install = possible

    def field_cramped(self) -> None:
        self._app.stage.notify(
            say("This field scrolls: to fit, its squares would be too small to play.")
        )

    def part_missing(self, part: OptionalPart, reason: str) -> None:
        from minesweeper.app.views.trouble import tell_of_missing

        tell_of_missing(self._app, part, reason)

    def runtime_is_whole(self) -> None:
        self._app.stage.tasks.whole = True

    def faulted(self, details: str) -> None:
        """The engine before this one failed at a call, which has been dropped."""
        from minesweeper.app.views.trouble import Fault

        Fault(self._app, details).open()

    # The ends of waits

    def tick(self) -> None:
        """The time that `wakeMs` asked for."""
        if not self._app.hidden:
            self._app.stage.tasks.time_out()

    def work(self) -> None:
        """The moment that `workAfter` asked for."""
        self._app.stage.tasks.take_moment()

    def answered(self, wait: int, answer: object) -> None:
        self._app.stage.tasks.answer(wait, answer)

    def failed(self, wait: int, reason: str) -> None:
        self._app.stage.tasks.fail(wait, reason)

    def progressed(self, wait: int, fraction: float) -> None:
        self._app.stage.tasks.progress(wait, fraction)
