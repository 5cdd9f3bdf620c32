"""Carrying ended games to the history, and restoring from it what localStorage lost."""

from minesweeper.app.game.state import App
from minesweeper.app.stored.entries import Entry


def started(app: App) -> None:
    """The first idle moment of a visit."""


def game_ended(app: App, entry: Entry) -> None:
    """The game is now in the outbox."""


def other_tab_wrote(app: App) -> None:
    """Shared documents have just been read again."""
