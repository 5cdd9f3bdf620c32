"""The search for a no-guess field, when it is long enough to need the worker."""

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.game import no_guess
from minesweeper.app.game.moves import make_move
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import STANDARD
from minesweeper.app.views.base import Panel, Tool
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.widgets import button, item, paragraph, progress
from minesweeper.core.field import Field
from minesweeper.core.move import Action
from minesweeper.core.picture import index_of
from minesweeper.fields.no_guess import NoGuessField
from minesweeper.words import say


def begin_search(app: App, start: int) -> None:
    if not isinstance(app.stage.placed.get("tool"), Search):
        app.stage.clear("panel")
        Search(app, start).open()
        app.stage.said.append(say("Looking for a no-guess field…"))


def _still_wanted(app: App, start: int) -> bool:
    """The player may have flagged the square meanwhile, or begun in another tab."""
    game = app.session.game
    return game.field is None and bool(game.targets(Action.OPEN, start))


class Search(Tool):
    def __init__(self, app: App, start: int) -> None:
        super().__init__(app)
        self.start = start
        self.task = self.work(no_guess.search(app, start), "worker", self._found, self._gave_up)

    def body(self) -> Child:
        bar = progress(say("Looking for a no-guess field…"), self.task.progress)
        return [bar, button(say("Cancel"), self.close)]

    def marks(self) -> Marks:
        return {"waiting": index_of(self.app.session.game.grid, self.start)}

    def _found(self, found: NoGuessField) -> None:
        self.close()
        if _still_wanted(self.app, self.start):
            no_guess.lay(self.app, found)
            make_move(self.app, Action.OPEN, self.start)

    def _gave_up(self, reason: str) -> None:
        self.close()
        GaveUp(self.app, self.start, reason).open()


class GaveUp(Panel):
    name = "gave-up"

    def __init__(self, app: App, start: int, reason: str) -> None:
        super().__init__(app)
        self.start, self.reason = start, reason

    def title(self) -> str:
        return say("No field found")

    def body(self) -> Child:
        return [
            paragraph(self.reason),
            item(say("Search again"), lambda: begin_search(self.app, self.start)),
            item(say("Play a field that may need guesses"), self._play_standard),
            item(say("Choose another size"), self._choose_size),
        ]

    def _play_standard(self) -> None:
        app, game = self.app, self.app.session.game
        self.close_all()
        if _still_wanted(app, self.start):
            app.session.kind = STANDARD
            game.lay(Field.random(game.size, self.start, app.rng))
            make_move(app, Action.OPEN, self.start)

    def _choose_size(self) -> None:
        from minesweeper.app.views.new_game import NewGame

        NewGame(self.app).open()
