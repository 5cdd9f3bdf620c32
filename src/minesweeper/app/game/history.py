"""When the page turns to the history. What that takes is imported late, after the start."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.app.bridge.contract.effects.history import Persist
from minesweeper.app.game.state import App
from minesweeper.app.stored.entries import Entry
from minesweeper.core.errors import MinesweeperError

if TYPE_CHECKING:
    from minesweeper.app.stored.database import Steps
    from minesweeper.app.stored.history import Row


def run(app: App, steps: "Steps[None]") -> None:
    """Carry out each step as the one before it is answered, whatever views close meanwhile."""

    def go_on(answer: object = None) -> None:
        try:
            effect = steps.send(answer)
        except StopIteration:
            return
        except MinesweeperError as error:
            app.stage.tell(str(error))
        else:
            app.stage.ask(effect(go_on))

    go_on()


def started(app: App) -> None:
    """The first idle moment of a visit."""
    from minesweeper.app.game import mending

    run(app, mending.restore_at_start(app))
    run(app, mending.deliver(app))


def game_ended(app: App, entry: Entry) -> None:
    """The game is now in the outbox."""
    from minesweeper.app.game import mending

    mending.remember(app, entry)
    run(app, mending.deliver(app))
    # Some browsers prompt for this, so it waits until there is a win worth keeping.
    if entry.outcome == "won" and not app.keeping.persistence_asked:
        app.keeping.persistence_asked = True
        app.stage.ask(Persist(do="persist"))


def other_tab_wrote(app: App) -> None:
    """It may have written over what this tab stored at the same moment."""
    if app.keeping.results and app.keeping.results.mend(app.store):
        app.refresh()


def keep(app: App, rows: "list[Row]", then: Callable[[int | None], object]) -> None:
    """Add imported replays. `then` gets how many were new, or None if none could be stored."""
    from minesweeper.app.stored import database

    def steps() -> "Steps[None]":
        try:
            added = yield from database.add_games(rows)
        except database.Unavailable:
            then(None)
        else:
            app.keeping.changed()
            then(added.new)

    run(app, steps())
