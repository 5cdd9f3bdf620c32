"""Following the query of the page's address."""

from minesweeper.app.doors import Json
from minesweeper.app.games import start_practice
from minesweeper.app.shelf import switch_to
from minesweeper.app.state import App
from minesweeper.app.stored.packing import pack_replay
from minesweeper.core.errors import InputError
from minesweeper.core.game import Game
from minesweeper.formats.link import read_link
from minesweeper.words import say


def follow(app: App, query: str) -> Json:
    """Open what the query names. The result says whether it did, and holds any game to watch."""
    try:
        for parameter in query.removeprefix("?").split("&"):
            name, _, day = parameter.partition("=")
            if name == "daily":
                from minesweeper.app.daily import take_up_daily

                take_up_daily(app, day or app.moment.today)
                return {"followed": True}
        replay = read_link(query)
    except InputError as error:
        app.store.notices.append(say("That link could not be opened. {cause}", cause=error))
        switch_to(app, app.fresh_session())
        return {"followed": True}
    if replay is None:
        return {}
    start_practice(app, Game(replay.field))
    return {"followed": True, "watch": pack_replay(replay) if replay.moves else None}
