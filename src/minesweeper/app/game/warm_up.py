"""A throwaway game, played in idle moments after the start.

It imports what the first and last move need and lets the browser optimise the interpreter, so
that no real move pays for either.
"""

from collections.abc import Iterator
from importlib import import_module

from minesweeper.app.game import history
from minesweeper.app.game.moves import intend
from minesweeper.app.game.saving import Saver
from minesweeper.app.game.screen import screen_of
from minesweeper.app.game.state import App
from minesweeper.app.stored.memory import MemoryStorage
from minesweeper.app.stored.store import Store
from minesweeper.core.picture import index_of


def warm_up(app: App) -> Iterator[bool]:
    """Each step is a few milliseconds of it."""
    history.started(app)
    if app.settings.kind != "classic":
        import_module("minesweeper.app.game.no_guess")
    yield True
    scratch = App(Store(MemoryStorage()))
    game, saver = scratch.session.game, Saver(scratch)
    intend(scratch, "tap", 0)
    while game.field and not game.over:
        yield True
        safe = game.field.safe & ~game.opened
        intend(scratch, "tap", index_of(game.grid, safe.bit_length() - 1))
        saver.save(screen_of(scratch))
