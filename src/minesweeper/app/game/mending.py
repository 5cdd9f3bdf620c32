"""Making localStorage and the history agree: each gets what only the other has."""

from collections.abc import Iterable
from contextlib import suppress

from minesweeper.app.bridge.contract.effects.history import Persist
from minesweeper.app.bridge.waits import PERSON_MS, NoAnswer, Steps, ask
from minesweeper.app.game.visit import Visit
from minesweeper.app.session.session import first_try_id
from minesweeper.app.stored import click_goal, database, history, restoring
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.lines import Line, Lines
from minesweeper.app.stored.records import RECORDS, Records
from minesweeper.app.stored.restoring import Results


def game_ended(visit: Visit, entry: Entry) -> None:
    """The game is now in the outbox."""
    _results(visit).take_in(Lines(entry.line()))
    visit.stage.start(lambda: deliver(visit))
    # Some browsers prompt for this, so it waits until there is a win worth keeping.
    if entry.outcome == "won" and not visit.keeping.persistence_asked:
        visit.keeping.persistence_asked = True
        visit.stage.start(lambda: _persist(visit))


def restore(
    visit: Visit, asked_about: Iterable[str], displaced: Records | None = None
) -> Steps[restoring.Survey]:
    """Work out the records and dailies from the history, and find which of these games have ended.

    `displaced` has the records of the history as it was before an import.
    """
    results = visit.keeping.results = Results()
    survey, whole = restoring.Survey(results, {*asked_about, *visit.saves.ids()}), False
    waiting = history.waiting(visit.store)
    survey.take_in("\n".join(row["entry"] for row in waiting))
    with suppress(NoAnswer):
        yield from database.read_in_turns(survey.take_in)
        whole = visit.keeping.results is results  # or it has missed the games that ended since
    results.mend(visit.store, anew=whole, displaced=displaced)
    visit.refresh()
    visit.keeping.reckonings = visit.records.reckonings
    survey.ended |= {*map(first_try_id, visit.dailies.results)}
    if whole:
        visit.stage.start(lambda: _judge_clicks(visit, survey.thrifty, anew=displaced is not None))
    return survey


def _judge_clicks(visit: Visit, games: list[Line], *, anew: bool) -> Steps[None]:
    with suppress(NoAnswer):
        yield from click_goal.judge_history(visit.store, games, anew=anew)
    visit.records = RECORDS.load(visit.store)


def count_flags(visit: Visit, old_lines: list[str]) -> Steps[None]:
    with suppress(NoAnswer):
        yield from restoring.count_flags(_results(visit), old_lines)
    _results(visit).mend(visit.store)
    visit.refresh()
    visit.keeping.changes += 1


def deliver(visit: Visit) -> Steps[None]:
    """One delivery at a time, or each would hold its own copy of all that waits."""
    keeping, sent = visit.keeping, None
    if keeping.delivering:
        return
    keeping.delivering = True
    try:
        while (rows := history.waiting(visit.store)) and rows != sent:
            yield from database.add_games(sent := rows)
            history.delivered(visit.store, rows)
    except NoAnswer as error:
        # The end of each game tries again. "Nothing will be kept" has said it already.
        if not (keeping.warned or visit.store.has_refused):
            visit.stage.notify(str(error))
        keeping.warned = True
    finally:
        keeping.delivering = False


def _persist(visit: Visit) -> Steps[None]:
    try:
        visit.keeping.persistent = yield from ask(Persist(do="persist"), "refused", PERSON_MS)
    except NoAnswer:
        visit.keeping.persistent = False


def _results(visit: Visit) -> Results:
    visit.keeping.results = visit.keeping.results or Results()
    return visit.keeping.results
