"""Counting a game towards the best score, the records, the dailies and the history."""

from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import DAILY
from minesweeper.app.session.rival import progress_of
from minesweeper.app.session.session import Session
from minesweeper.app.stored.dailies import Dailies, DailyResult
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.records import Bests, Records
from minesweeper.core.game import State
from minesweeper.core.replay import Replay


def count_score(app: App) -> None:
    """Points count as they are won, so a lost, abandoned or later coached game keeps them."""
    session = app.session
    if session.counts_for_score:
        session.counted_score = session.game.score
    if session.counted_score <= app.records.best_score:
        return
    app.records = Records.load(app.store)
    if session.counted_score > app.records.best_score:
        app.records.best_score = session.counted_score
        app.records.save(app.store)
        if "score" not in session.records:
            session.records.append("score")


def count_game(app: App, session: Session) -> Entry | None:
    """Count a game that has ended or is being abandoned. None if it was counted before."""
    from minesweeper.app.stored import history  # late, to keep it off the path to the first move

    game, replay = session.game, session.replay(app.moment.now)
    records = app.records = Records.load(app.store)
    if session.id in records.counted:
        return None
    entry = history.entry_of(session.id, session.kind.id, game, replay, app.moment.unix_ms)
    entry = entry._replace(
        help="hint" if session.coached else entry.help,
        counted_score=session.counted_score,
        begun_on=session.begun_on,
    )
    history.post(app.store, entry, replay, session.given_moves)
    # Another tab may yet finish an abandoned game, and its entry then replaces this one.
    if not game.over:
        return entry
    if game.state is State.WON and session.kind.counts and not session.helped:
        result = Bests.of(entry.time_ms, entry.bbbv, entry.clicks)
        session.records += records.enter(session.table, result, no_flag=entry.flags == 0)
    records.counted[session.id] = entry.ended_at
    records.save(app.store)
    if session.kind is DAILY:
        _count_daily(app, session, replay)
    return entry


def _count_daily(app: App, session: Session, replay: Replay) -> None:
    game = session.game
    result = DailyResult(
        won=game.state is State.WON,
        on_the_day=session.begun_on == session.daily,
        helped=session.helped,
        time_ms=game.time_ms,
        score=game.score,
        ended_at=app.moment.unix_ms,
        progress=progress_of(replay),
    )
    app.dailies = Dailies.load(app.store)
    app.dailies.results.setdefault(session.daily, result)
    app.dailies.save(app.store)
