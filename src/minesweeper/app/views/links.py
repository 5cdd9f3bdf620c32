"""Following one of the site's own links. A bad one leaves the game alone."""

from datetime import date, timedelta

from minesweeper.app.game.choosing import practise
from minesweeper.app.game.daily import play_daily
from minesweeper.app.game.state import App
from minesweeper.app.session.race_links import parameters, read_daily_rival
from minesweeper.core.errors import InputError
from minesweeper.core.replay import Replay
from minesweeper.core.size import MEDIUM
from minesweeper.fields.daily import daily_field
from minesweeper.formats.link import game_query, link_warning, read_link
from minesweeper.formats.position_link import read_position_link
from minesweeper.words import say

_DAILIES_RECOGNISED = 7  # days back; each costs the making of its field


def follow_address(app: App, query: str) -> None:
    """The query that the page was opened with."""
    try:
        app.news.link_followed = follow(app, query)
    except InputError as error:
        app.news.link_followed = True
        app.stage.tell(say("That link could not be opened. {cause}", cause=error))


def follow(app: App, query: str) -> bool:
    """False if the query names nothing of ours."""
    named = parameters(query)
    if "daily" in named:
        day = named["daily"] or app.moment.today
        if named.get("race"):
            read_daily_rival(named["race"])
        play_daily(app, day)
        if named.get("race"):
            app.session.link = f"daily={day}&race={named['race']}"
        return True
    if "learn" in named:
        from minesweeper.app.views.learn.home import Learn

        Learn(app).open()
        return True
    if position := read_position_link(query):
        from minesweeper.app.views.analysis import AnalysisBoard

        AnalysisBoard(app, position).open()
        return True
    replay = read_link(query)
    if replay is None:
        return False
    if not replay.moves:
        practise(app, replay)
    elif "race" in named:
        _race(app, replay)
    else:
        practise(app, replay.with_start(), link=game_query(replay))
        watch_shared_game(app)
    if warning := link_warning(query):
        app.stage.tell(warning)
    return True


def shared_game(app: App) -> Replay | None:
    """The friend's game that brought the one on the screen."""
    return read_link(app.session.link)


def watch_shared_game(app: App) -> None:
    from minesweeper.app.views.viewer import Viewer

    if replay := shared_game(app):
        Viewer(app, replay).open()


def _race(app: App, replay: Replay) -> None:
    if day := _untried_daily(app, replay):
        play_daily(app, day)
    else:
        practise(app, replay.with_start())
    app.session.link = f"{game_query(replay)}&race"


def _untried_daily(app: App, replay: Replay) -> str:
    if replay.field.size == MEDIUM:
        today = date.fromisoformat(app.moment.today)
        for day in (today - timedelta(back) for back in range(_DAILIES_RECOGNISED)):
            if day.isoformat() not in app.dailies.results and daily_field(day) == replay.field:
                return day.isoformat()
    return ""
