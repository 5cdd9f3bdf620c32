"""Making localStorage and the history agree: each gets what only the other has."""

from collections.abc import Iterable
from contextlib import suppress

from minesweeper.app.game.state import App
from minesweeper.app.session.session import first_try_id
from minesweeper.app.stored import database, history, restoring
from minesweeper.app.stored.database import Steps, Unavailable
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.lines import Lines
from minesweeper.app.stored.restoring import Results
from minesweeper.words import say


def remember(app: App, entry: Entry) -> None:
    _results(app).take_in(Lines(entry.line()))


def restore(app: App, asked_about: Iterable[str] = ()) -> Steps[restoring.Survey]:
    """Mend the records and dailies, and drop the saves of games that are known to have ended."""
    results, waiting = _results(app), history.waiting(app.store)
    survey = restoring.Survey(results, {*asked_about, *app.saves.ids(), app.session.id})
    survey.take_in("\n".join(row["entry"] for row in waiting))
    with suppress(Unavailable):
        yield from survey.read_history()
    results.mend(app.store)
    app.refresh()
    survey.ended |= {*map(first_try_id, app.dailies.results)}
    _drop_ended(app, survey.ended)
    return survey


def _drop_ended(app: App, ended: set[str]) -> None:
    """A killed browser can bring back the save of a game that was finished."""
    for game_id in ended.intersection(app.saves.ids()):
        if (game := app.saves.load(game_id)) and not game.settled:
            app.saves.remove(game_id)
    if app.session.id in ended and not app.session.settled:
        app.session = app.fresh_session()
        app.stage.clear("tool")
        app.stage.notices.append(say("That game had already ended. Its result is in Statistics."))


def restore_at_start(app: App) -> Steps[None]:
    survey = yield from restore(app)
    if survey.without_flag_count:
        with suppress(Unavailable):
            yield from restoring.count_flags(_results(app), survey.without_flag_count)
        _results(app).mend(app.store)
        app.refresh()
        app.keeping.changed()


def deliver(app: App) -> Steps[None]:
    """One delivery at a time, or each would hold its own copy of all that waits."""
    keeping, sent = app.keeping, None
    if keeping.delivering:
        return
    keeping.delivering = True
    try:
        while (rows := history.waiting(app.store)) and rows != sent:
            yield from database.add_games(sent := rows)
            history.delivered(app.store, rows)
    except Unavailable as error:
        if not keeping.warned:
            app.stage.notices.append(str(error))
        keeping.warned = True
    finally:
        keeping.delivering = False


def _results(app: App) -> Results:
    app.keeping.results = app.keeping.results or Results()
    return app.keeping.results
