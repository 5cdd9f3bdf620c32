"""Counting a game towards the best score, the records, the dailies and the history."""

from minesweeper.app.bridge.contract.reply import GameResult
from minesweeper.app.bridge.contract.screen import GameEvent
from minesweeper.app.game.goals import LADDER, Goal, greatest
from minesweeper.app.game.visit import Ended, Visit
from minesweeper.app.session.rival import progress_of
from minesweeper.app.session.seen import SeenSession
from minesweeper.app.session.session import Session
from minesweeper.app.stored import seen_fields
from minesweeper.app.stored.dailies import DAILIES, DailyResult
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.records import NO_FLAG_TIME, RECORDS, Bests, wins_key
from minesweeper.core.game import State
from minesweeper.core.replay import Replay

PLAIN_RECORDS = {"score", "time_ms", NO_FLAG_TIME}  # 3BV/s and efficiency are for the figures
SITTING_GAMES = 100
_SITTING_PAUSE_MS = 30 * 60_000  # a game last played before this is not part of it


def count_score(visit: Visit, session: Session) -> None:
    """Points count as they are won, so a lost, abandoned or later coached game keeps them."""
    if session.counts_for_score and len(session.game.moves) > session.given_moves:
        session.counted_score = session.game.score
    if session.counted_score <= visit.records.best_score:
        return
    visit.records = RECORDS.load(visit.store)
    if session.counted_score > visit.records.best_score:
        visit.records.best_score = session.counted_score
        RECORDS.save(visit.store, visit.records)
        if "score" not in session.records:
            session.records.append("score")


def count_game(visit: Visit, session: Session, ended_at: int) -> None:
    """Count a game that has ended or is being abandoned, unless it was counted before."""
    from minesweeper.app.game import mending  # late, to keep it off the path to the first move

    game, bests_before = session.game, visit.records.tables.get(session.table)
    open_goals = _open_before(visit, session) if game.state is State.WON else []
    entry = None if session.taken_over else _enter(visit, session, ended_at)
    if entry is None:
        return
    if game.over and session.moved_on:  # in this visit
        visit.news.result = _result_of(session, entry)
    if reached := [goal for goal in open_goals if goal.reached(visit)]:
        session.goal = greatest(reached).id
    mending.game_ended(visit, entry)
    if game.over or visit.moment.unix_ms - ended_at < _SITTING_PAUSE_MS:
        visit.sitting = [*visit.sitting[1 - SITTING_GAMES :], Ended(entry, bests_before)]
    if game.over and not visit.experience.intro_seen:
        visit.remember(intro_seen=True)


def _result_of(session: Session, entry: Entry) -> GameResult:
    return GameResult(
        type="minesweeper:result",
        won=entry.outcome == "won",
        size=entry.size,
        kind=session.kind.public_id,
        daily=session.daily or None,
        helped=bool(entry.help),
        time_ms=entry.time_ms,
        score=entry.score,
        clicks=entry.clicks,
        bbbv=entry.bbbv,
        solved_bbbv=entry.solved_bbbv,
    )


def honour_of(session: SeenSession) -> GameEvent:
    """How much a win deserves to be made of."""
    if session.goal:
        return "milestone"
    return "record" if PLAIN_RECORDS & {*session.records} else "win"


def _open_before(visit: Visit, session: Session) -> list[Goal]:
    """The goals that this game can reach. Its points were counted as they came."""
    scored = "score" in session.records
    return [goal for goal in LADDER if not goal.reached(visit) or (scored and goal.id == "score")]


def _enter(visit: Visit, session: Session, ended_at: int) -> Entry | None:
    from minesweeper.app.stored import click_goal, history
    from minesweeper.app.stored.lines import Lines

    game, replay = session.game, session.replay(visit.moment.now)
    records = visit.records = RECORDS.load(visit.store)
    if session.id in records.counted:
        return None
    entry = history.entry_of(session.id, session.kind.id, game, replay, ended_at)
    entry = entry._replace(
        help="hint" if session.coached else entry.help or "pause" * session.untimed,
        counted_score=session.counted_score,
        begun_on=session.begun_on,
    )
    # A path is several times the size of the rest, so only a win keeps it.
    kept = replay if game.state is State.WON else replay._replace(pointer=())
    history.post(visit.store, entry, kept, session.given_moves, visit.surroundings["touch"])
    if session.kind.first_try:
        _count_daily(visit, session, replay, ended_at)
    # Another tab may yet finish an abandoned game, and its entry then replaces this one.
    if not (game.over or session.kind.first_try):
        return entry
    if game.state is State.WON and session.kind.counts and not session.helped:
        result = Bests.of(None if session.untimed else entry.time_ms, entry.bbbv, entry.clicks)
        session.records += records.enter(session.table, result, no_flag=entry.flags == 0)
    if game.state is State.WON and session.kind.counts:
        size = wins_key(entry.size)
        records.wins[size] = records.wins.get(size, 0) + 1
        if not records.under_goal and click_goal.contenders(Lines(entry.line())):
            records.under_goal = click_goal.is_beaten(replay)
    records.counted[session.id] = entry.ended_at
    RECORDS.save(visit.store, records)
    return entry


def _count_daily(visit: Visit, session: Session, replay: Replay, ended_at: int) -> None:
    game = session.game
    result = DailyResult(
        won=game.state is State.WON,
        on_the_day=session.begun_on <= session.daily,
        helped=session.helped,
        time_ms=replay.time_ms,
        score=game.score,
        ended_at=ended_at,
        progress=progress_of(replay),
    )
    seen_fields.add(visit.store, replay.field)
    visit.dailies = DAILIES.load(visit.store)
    visit.dailies.results.setdefault(session.daily, result)
    DAILIES.save(visit.store, visit.dailies)
