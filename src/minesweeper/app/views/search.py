"""The search for a no-guess field, when it is long enough to need the worker."""

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.jobs import Effort, Job
from minesweeper.app.bridge.waits import NoAnswer, Steps, work
from minesweeper.app.game.moves import chosen_grade
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import NO_GUESS, STANDARD
from minesweeper.app.views.arriving import door
from minesweeper.app.views.base import Panel, Tool
from minesweeper.app.views.nodes import Child
from minesweeper.app.views.widgets import button, item, paragraph, waiting
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.field import Field
from minesweeper.core.move import Action
from minesweeper.core.picture import index_of
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields.no_guess import Grade, NoGuessField, generate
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
        self.square = start
        self.task = self.start(self._search, quiet=True)

    def body(self) -> Child:
        cancel = button(say("Cancel"), self.close, key="cancel")
        return waiting(self.task, say("Looking for a no-guess field…"), cancel)

    def marks(self) -> Marks:
        return {"waiting": index_of(self.app.session.game.grid, self.square)}

    def _search(self) -> Steps[None]:
        app = self.app
        job = Job(_generate, app.session.game.size, self.square, app.rng.next(), chosen_grade(app))
        try:
            found = yield from work(job, "worker")
        except NoAnswer:
            raise
        except MinesweeperError as reason:
            self.close()
            NoFieldPanel(app, self.square, str(reason)).open()
            return
        self.close()
        if _still_wanted(app, self.square):
            app.owner.lay(found.field, NO_GUESS, found.grade)
            app.owner.move(Action.OPEN, self.square)


def _generate(
    effort: Effort, size: Size, start: int, seed: int, grade: Grade | None
) -> NoGuessField:
    return generate(size, start, Rng(seed), grade, effort.progress)


class NoFieldPanel(Panel):
    name = "gave-up"

    def __init__(self, app: App, start: int, reason: str) -> None:
        super().__init__(app)
        self.square, self.reason = start, reason

    def title(self) -> str:
        return say("No field found")

    def body(self) -> Child:
        return [
            paragraph(self.reason),
            item(say("Search again"), lambda: begin_search(self.app, self.square)),
            item(say("Play a field that may need guesses"), self._play_standard),
            item(say("Choose another size"), door(self.app, self._choose_size)),
        ]

    def _play_standard(self) -> None:
        app, game = self.app, self.app.session.game
        self.close_all()
        if _still_wanted(app, self.square):
            app.owner.lay(Field.random(game.size, self.square, app.rng), STANDARD)
            app.owner.move(Action.OPEN, self.square)

    def _choose_size(self) -> None:
        from minesweeper.app.views.new_game import NewGame

        NewGame(self.app).open()
