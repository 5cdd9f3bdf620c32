"""A race on a field that the player has already played, as when their own race comes back."""

from contextlib import suppress

from minesweeper.app.bridge.waits import Steps
from minesweeper.app.game.state import App
from minesweeper.app.session.friend import Friend
from minesweeper.app.session.rival import Rival
from minesweeper.app.stored import lines, past
from minesweeper.app.stored.entries import Entry
from minesweeper.app.views.viewer import Viewer
from minesweeper.app.views.viewer.race import Race
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.metrics.bbbv import bbbv

_MOST_READ = 40  # of the latest games that have the field's size and 3BV


def show_both_results(app: App, friend: Friend, field: Field) -> Steps[None]:
    """Against their best try on that field. The race itself stays open beneath."""
    assert friend.rival is not None
    session, games = app.session, (yield from _games_on(app, field))
    # One's own link is no answer.
    if not games or any(game.replay.time_ms == friend.rival.time_ms for game in games):
        return
    best = max(games, key=lambda game: Rival.of(game.replay).standing)
    if app.session is session and not (session.under_way or app.stage.panels):
        Viewer(app, *best, race=Race(friend, session.daily, answered=True)).open_at_the_end()


def _games_on(app: App, field: Field) -> Steps[list[past.Past]]:
    games, work = (yield from past.read_lines(app.store)), str(bbbv(field))
    alike = [
        Entry.parse(line[lines.WHOLE])
        for played in games.of_size(field.size).values()
        for line in played
        if line[lines.BBBV] == work and not line[lines.SOURCE]
    ]
    found = []
    for entry in sorted(alike, key=lambda entry: entry.ended_at)[-_MOST_READ:]:
        with suppress(InputError):  # its moves are gone
            game = yield from past.read_game(app.store, entry)
            if game.replay.field.mines == field.mines and entry.outcome != "abandoned":
                found.append(game)
    return found
