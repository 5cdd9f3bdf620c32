"""Following one of the site's own links. A bad one leaves the game alone."""

from minesweeper.app.bridge.waits import Steps, whole_runtime
from minesweeper.app.game.choosing import NotOutYet, play_daily, practise
from minesweeper.app.game.state import App
from minesweeper.app.session.friend import Friend
from minesweeper.app.session.race_links import bare_query, parameters, read_friend
from minesweeper.app.stored import seen_fields
from minesweeper.app.views.arriving import with_whole_runtime
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats.link import link_warning, read_link
from minesweeper.formats.position_link import read_position_link
from minesweeper.words import say


def follow_address(app: App, query: str) -> None:
    """The query that the page was opened with."""
    try:
        app.news.address_changed = follow(app, query)
    except InputError as error:
        app.news.address_changed = not isinstance(error, NotOutYet)  # a reload will open that later
        app.stage.tell(say("That link could not be opened. {cause}", cause=error))


def follow(app: App, query: str) -> bool:
    """False if the query names nothing of ours."""
    query = bare_query(query)
    named = parameters(query)
    if "daily" in named:
        _play_daily(app, named)
    elif "learn" in named:
        with_whole_runtime(app, lambda: _learn(app))
    elif "puzzle" in named:
        with_whole_runtime(app, lambda: _set_puzzle(app, named["puzzle"], query))
    elif position := read_position_link(query):
        with_whole_runtime(app, lambda: _analyse(app, position))
    elif replay := read_link(query):
        _play(app, replay, query)
    else:
        return False
    return True


def watch_shared_game(app: App) -> None:
    """The friend's game that brought the one on the screen."""

    def watch(replay: Replay) -> None:
        from minesweeper.app.views.viewer import Viewer

        Viewer(app, replay).open()

    if replay := app.session.friend and app.session.friend.game:
        with_whole_runtime(app, lambda: watch(replay))


def _play_daily(app: App, named: dict[str, str]) -> None:
    day = named["daily"] or app.moment.today
    friend = read_friend(f"daily={day}&aid={named.get('aid', '')}&race={named.get('race', '')}")
    if not (friend and _return_to(app, friend)):
        play_daily(app, day)
    if friend and friend.rival:
        _meet(app, friend)
        if len(friend.rival.steps) == 1 and not friend.rival.won:
            app.stage.tell(
                say("The link may have been cut short. Your friend may have got further.")
            )


def _play(app: App, replay: Replay, query: str) -> None:
    friend = read_friend(query)
    if not (friend and _return_to(app, friend)):
        practise(app, replay.with_start())
    if friend:
        _meet(app, friend)
    if friend and not friend.rival and app.session.kind.first_try and app.session.under_way:
        cost = say("That game shows this daily’s mines, so watching it makes your try practice.")
        app.stage.tell(cost, lambda: watch_shared_game(app), say("Watch the game"))
    elif friend and not friend.rival:
        watch_shared_game(app)
    if warning := link_warning(query):
        app.stage.tell(warning)


def _meet(app: App, friend: Friend) -> None:
    def look_up(field: Field) -> Steps[None]:
        yield from whole_runtime()
        from minesweeper.app.views.returned_race import show_both_results

        yield from show_both_results(app, friend, field)

    app.owner.meet(friend)
    field = app.session.game.field
    if friend.rival and field and seen_fields.has(app.store, field):
        app.stage.start(lambda: look_up(field))


def _return_to(app: App, friend: Friend) -> bool:
    """To the unfinished game that the same link began, if there is one."""
    if app.session.friend == friend and not app.session.game.over:
        app.stage.clear("panel")
        return True
    for game_id in app.saves.ids():
        game = app.saves.outline(game_id)
        if game and game.link == friend.query and not game.over:
            app.owner.resume(game_id)
            return True
    return False


def _learn(app: App) -> None:
    from minesweeper.app.views.learn.home import Learn

    Learn(app).open()


def _set_puzzle(app: App, pattern: str, query: str) -> None:
    from minesweeper.app.views.learn.linked_puzzle import open_puzzle

    open_puzzle(app, pattern, query)


def _analyse(app: App, position: Position) -> None:
    from minesweeper.app.views.analysis import AnalysisBoard

    AnalysisBoard(app, position).open()
