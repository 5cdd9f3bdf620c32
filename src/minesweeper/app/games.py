"""Commands that choose which game is on the screen."""

from minesweeper.app.doors import Json, command
from minesweeper.app.narration import introduce
from minesweeper.app.screen import last_shown, publish, size_name
from minesweeper.app.session import Mode, Session
from minesweeper.app.shelf import shelved, switch_to, take_up
from minesweeper.app.state import App
from minesweeper.app.stored.packing import unpack_replay
from minesweeper.core.errors import InputError
from minesweeper.core.game import Game
from minesweeper.core.rng import Rng
from minesweeper.core.size import LARGE, MEDIUM, SMALL, Size
from minesweeper.words import WORDS, plural, say

_NEXT_SIZE = {SMALL: MEDIUM, MEDIUM: LARGE}


@command
def start(app: App, seed: str, has_ads: bool, hidden: bool, query: str) -> Json:
    """Resume the saved game, then follow the address's query. `seed` is hexadecimal."""
    app.rng, app.has_ads, app.hidden = Rng(int(seed, 16)), has_ads, hidden
    app.session = app.fresh_session()
    saved = app.saves.load(last_shown(app)) or next(iter(shelved(app)), None)
    take_up(app, saved or app.session)
    extras: Json = {}
    if query:
        from minesweeper.app.links import follow

        extras = follow(app, query)
    return publish(app, words=WORDS, said=introduce(app.session), **extras)


@command
def new(app: App, size: str = "") -> Json:
    """Start an ordinary game of the remembered size, or of another that is then remembered."""
    if size:
        chosen = Size.parse(size)
        custom = {} if chosen.preset else {"custom_size": str(chosen)}
        app.change_settings(size=str(chosen), **custom)
    switch_to(app, app.fresh_session(), abandon=True)
    return publish(app, said=introduce(app.session), betweenGames=True)


@command
def next_size(app: App) -> Json:
    return new(app, str(_NEXT_SIZE.get(app.session.game.size, SMALL)))


@command
def practise(app: App, replay: Json, moves: int = 0) -> Json:
    """Play a known field: from the beginning, or on from after this many of a replay's moves."""
    game = unpack_replay(replay).game(moves)
    if game.over:
        raise InputError(say("That game is already over."))
    start_practice(app, game)
    return publish(app, said=introduce(app.session))


@command
def left_off(app: App) -> Json | None:
    """The latest unfinished game that is not on the screen."""
    for session in shelved(app):
        size = size_name(session.game.size)
        return {
            "id": session.id,
            "text": plural(
                "Back to your {size} game (1 point)",
                "Back to your {size} game ({count} points)",
                size=size,
                count=session.game.score,
            ),
        }
    return None


@command
def resume(app: App, game: str) -> Json:
    session = app.saves.load(game)
    if session is None:
        raise InputError(say("That game was finished in another tab."))
    switch_to(app, session)
    return publish(app, said=introduce(session))


def start_practice(app: App, game: Game) -> None:
    switch_to(app, Session(app.new_id(), game, Mode.PRACTICE))
