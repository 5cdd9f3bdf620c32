"""The one door by which every change leaves: it saves the game and says what to paint."""

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.reply import Memory, Reply
from minesweeper.app.bridge.contract.screen import Screen
from minesweeper.app.bridge.jobs import Where
from minesweeper.app.game.moves import search_needs_worker
from minesweeper.app.game.state import App
from minesweeper.app.game.visit import News
from minesweeper.app.saver import Saver
from minesweeper.app.stored.documents import encode
from minesweeper.app.views.main_screen import MainScreen
from minesweeper.app.views.main_screen.screen import screen_of

_MINUTE_MS = 60_000


class Replies:
    def __init__(self, app: App) -> None:
        self._app = app
        self._saver = Saver(app)
        self._main_screen = MainScreen(app)
        self._marks: Marks | None = None
        self._memory: Memory | None = None

    def next(self, save: bool) -> str:
        """The JSON of the `Reply` to the call that has just been carried out."""
        app, stage = self._app, self._app.stage
        self._main_screen.arrange()
        stage.update()
        app.owner.run_clock()
        screen = screen_of(app)
        (self._saver.save if save else self._saver.take_as_saved)(screen)
        self._main_screen.post_notices()  # last, since even saving can raise one
        drawings, marks = self._draw()
        if screen["concealed"]:  # they would give the field away
            marks = None
        reply = self._reply(screen)
        if marks != self._marks:
            reply["marks"] = self._marks = marks
        text = encode(reply)
        return f'{text[:-1]},"drawings":[{",".join(drawings)}]}}' if drawings else text

    def _draw(self) -> tuple[list[str], Marks | None]:
        placed = self._app.stage.placed
        marking = placed.get("tool") or placed.get("result")
        return self._app.stage.drawings(), marking.marks() if marking else None

    def _reply(self, screen: Screen) -> Reply:
        app, tasks = self._app, self._app.stage.tasks
        orders = tasks.worker_orders(self._standby())
        reply = Reply(screen=screen, wakeMs=self._wake_ms(), unsaved=self._saver.unsaved(screen))
        if self._memory is None:
            reply["fresh"] = True
        if (memory := app.memory()) != self._memory:
            reply["memory"] = self._memory = memory
        for order in orders:
            reply["worker"] = order
        if effects := tasks.new_effects():
            reply["effects"] = effects
        if moment := tasks.moment_wanted():
            reply["workAfter"] = moment
        self._add_news(reply)
        return reply

    def _wake_ms(self) -> int | None:
        """The next deadline, second of the game clock, or minute, which may be midnight."""
        app, now = self._app, self._app.moment.now
        waits = [due - now for due in app.stage.tasks.deadlines(time_outs=not app.hidden)]
        if app.session.running:
            waits.append(1000 - app.session.time_ms(now) % 1000)
        elif not app.hidden:
            waits.append(_MINUTE_MS - app.moment.unix_ms % _MINUTE_MS)
        return max(0, int(-(-min(waits) // 1))) if waits else None

    def _add_news(self, reply: Reply) -> None:
        app, stage = self._app, self._app.stage
        news, app.news = app.news, News()
        if news.event:
            reply["event"] = news.event
        if news.cursor is not None:
            reply["cursor"] = news.cursor
        if news.between_games and not app.keeping.transfer:
            reply["betweenGames"] = True
        if news.address_changed:
            reply["query"] = app.query
        if news.result:
            reply["result"] = news.result
        if stage.said:
            reply["said"], stage.said = " ".join(stage.said), []

    def _standby(self) -> Where | None:
        """The worker takes a second to start, so it starts ahead of a first tap that needs it."""
        app = self._app
        if app.session.game.field is None and search_needs_worker(app):
            return "worker"
        return next((view.standby for view in reversed(app.stage.views) if view.standby), None)
