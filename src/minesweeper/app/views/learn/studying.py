"""Bringing the habits up to date with the history, in the worker."""

from contextlib import suppress

from minesweeper.app.bridge.jobs import PAGE_SQUARES, Effort, Job
from minesweeper.app.bridge.waits import Steps, next_moment, work
from minesweeper.app.game.state import App
from minesweeper.app.session.kinds import table_size
from minesweeper.app.stored import database, history
from minesweeper.app.stored.checks import optional
from minesweeper.app.stored.entries import Entry, entry_or_none, size_of
from minesweeper.app.stored.habits import HABITS, Studied
from minesweeper.app.stored.lines import ENDED_AT, ENDING, TIME, WHOLE, Line, Lines
from minesweeper.coach.habits import Habits, habits_of
from minesweeper.core.errors import InputError

RECENT = 40  # games
_AT_ONCE = 8  # games in one job
_SHORTEST_MS = 1000


def study(app: App) -> Steps[None]:
    yield from next_moment("paint")  # what was kept shows first
    waiting = {row["id"]: row for row in history.waiting(app.store)}
    recent = yield from _recent(app, "\n".join(row["entry"] for row in waiting.values()))
    stored = HABITS.load(app.store)
    known = {
        one.id: stored[one.id]
        for one in recent
        if one.id in stored and stored[one.id].ended_at == one.ended_at
    }
    new = [entry for entry in recent if entry.id not in known]
    if len(known) < len(stored) and not new:
        HABITS.save(app.store, known)
    for at in range(0, len(new), _AT_ONCE):
        batch = new[at : at + _AT_ONCE]
        texts = yield from database.read_replays([entry.id for entry in batch])
        games = [
            (waiting[entry.id]["replay"] if entry.id in waiting else text, _by_touch(app, entry))
            for entry, text in zip(batch, texts, strict=True)
        ]
        found = yield from work(Job(_go_through, games), "worker")
        for entry, one in zip(batch, found, strict=True):
            known[entry.id] = Studied(entry.ended_at, one or Habits(entry.size, 0, {}))
        HABITS.save(app.store, known)


def _by_touch(app: App, entry: Entry) -> bool:
    """For a replay that does not say. Files come from programs that are played with a mouse."""
    return app.surroundings["touch"] and not entry.source


def _recent(app: App, waiting: str) -> Steps[list[Entry]]:
    """The latest first. One that ended in the future, under a wrong clock, comes last."""

    def when(line: Line) -> int:
        ended_at = int(line[ENDED_AT])
        return ended_at * (ended_at <= app.moment.unix_ms)

    def take_in(text: str) -> None:
        latest[:] = sorted(latest + _telling(text), key=when, reverse=True)[: 2 * RECENT]

    latest = _telling(waiting)
    yield from database.read_in_turns(take_in)
    entries = filter(None, (entry_or_none(line[WHOLE]) for line in latest))
    return list({entry.id: entry for entry in entries}.values())[:RECENT]


def _telling(text: str) -> list[Line]:
    """Not those whose field was known or whose time went on hints, nor a huge or an instant one."""
    return [
        line
        for table, played in Lines(text).tables.items()
        if "practice" not in table and size_of(table_size(table)).grid.span <= PAGE_SQUARES
        for line in played
        if line[ENDING][0] != "a" and "hint" not in line[ENDING] and int(line[TIME]) >= _SHORTEST_MS
    ]


def _go_through(effort: Effort, games: list[tuple[str, bool]]) -> list[Habits | None]:
    found: list[Habits | None] = [None] * len(games)
    for at, (text, by_touch) in enumerate(games):
        with suppress(InputError):  # Statistics tells of a damaged replay
            by_touch = optional(history.REPLAY_FORMAT.read(text), "by_touch", by_touch)
            found[at] = habits_of(history.read_replay(text), by_touch=by_touch)
        effort.progress((at + 1) / len(games))
    return found
