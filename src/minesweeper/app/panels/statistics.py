"""Statistics for each size and mode. The page hands in the history's lines unread."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

from minesweeper.app.doors import Json, command, job
from minesweeper.app.limits import PAGE_GAMES
from minesweeper.app.panels.figures import percent_text, rate_text, size_text, time_text
from minesweeper.app.panels.statistics_charts import histogram, progress_plot
from minesweeper.app.panels.statistics_rows import Games, History, Wins, size_of
from minesweeper.app.session import Mode
from minesweeper.app.state import App
from minesweeper.app.stored.history import Entry, first_own_move, read_replay
from minesweeper.app.stored.packing import pack_replay
from minesweeper.app.stored.records import Bests, Records
from minesweeper.core.size import PRESETS
from minesweeper.metrics.summary import bbbv_per_second, efficiency
from minesweeper.words import plural, say

_GAMES_A_PAGE = 20
_BEST_TIMES = 5
_AVERAGES = (5, 12)
_LAST_MS = 253_402_300_799_999  # the end of the year 9999
_CSV_HEAD = (
    "ended_utc,size,mode,outcome,help,seconds,score,3bv,solved_3bv,clicks,3bv_per_second,efficiency"
)


@command
def overview(app: App, lines: list[str], table: str = "") -> Json:
    """All of one table, which by default is that of the game on the screen."""
    history = History(lines)
    counts = history.counts
    if not table:
        table = f"{app.session.game.size} {app.session.mode}"
        if table not in counts:
            table = max(counts, key=counts.__getitem__, default=table)
    games = history.games(table)
    initials = games.initials()
    practice = table.endswith(Mode.PRACTICE)
    timed, times, bbbvs, clicks = Wins([], [], [], []) if practice else games.unaided_wins()
    series = {
        "time": [ms / 1000 for ms in times],
        "speed": [1000 * bbbv / ms for bbbv, ms in zip(bbbvs, times, strict=True) if ms],
        "efficiency": [100 * bbbv / n for bbbv, n in zip(bbbvs, clicks, strict=True) if n],
    }
    fastest = sorted(range(len(times)), key=times.__getitem__)[:_BEST_TIMES]
    notes = [say("These fields were known beforehand, so they set no records.")] if practice else []
    if helped := not practice and initials.count("w") - len(timed):
        notes.append(
            plural(
                "One win used the undo or a hint. It counts as a win, but not in times, "
                "speed or efficiency.",
                "{count} wins used the undo or a hint. They count as wins, but not in times, "
                "speed or efficiency.",
                count=helped,
            )
        )
    if history.unreadable:
        notes.append(
            plural(
                "One stored game could not be read, and is left out.",
                "{count} stored games could not be read, and are left out.",
                count=history.unreadable,
            )
        )
    return {
        "table": table,
        "tables": _tables({table: 0, **counts}),
        "stored": sum(counts.values()),
        "exportIsLight": len(lines) <= PAGE_GAMES,
        "totals": _totals(initials),
        "notes": notes,
        "form": _form(series, Records.load(app.store).tables.get(table)),
        "fastest": [_row(Entry.parse(timed[at])) for at in fastest],
        "progress": {name: progress_plot(values) for name, values in series.items()},
        "histogram": histogram(series["time"]),
        "past": _page(games, 0),
    }


@command
def past(_app: App, lines: list[str], table: str, skip: int) -> Json:
    """The next page of games, newest first."""
    return _page(History(lines).games(table), skip)


@command
def stored_replay(_app: App, text: str) -> Json:
    """A past game, checked and ready for the replay viewer."""
    return pack_replay(read_replay(text)) | {"own_from": first_own_move(text)}


@command
@job
def csv(_first: object, lines: list[str]) -> str:
    """Every game, oldest first. Each cell is a number or one of our own words, never a formula."""
    entries = History(lines).games().entries()
    return "\r\n".join([_CSV_HEAD, *map(_csv_line, entries), ""])


def _tables(counts: dict[str, int]) -> list[Json]:
    presets, modes = list(PRESETS), list(Mode)

    def place(table: str) -> tuple[object, ...]:
        size, mode = table.split()
        rank = presets.index(size) if size in PRESETS else len(presets)
        return rank, size_of(size), modes.index(Mode(mode))

    def name(table: str) -> str:
        size, mode = table.split()
        return say(f"statistics.table.{mode}", size=size_text(size_of(size)))

    return [{"table": table, "name": name(table)} for table in sorted(counts, key=place)]


def _totals(initials: str) -> list[Json]:
    games, wins = len(initials), initials.count("w")
    # Between two games that were lost or abandoned lies a streak.
    streaks = initials.replace("a", "l").split("l")
    values = {
        "games": f"{games:,}",
        "wins": f"{wins:,}",
        "win_rate": percent_text(100 * wins / games if games else None),
        "streak": str(len(streaks[-1])),
        "best_streak": str(max(map(len, streaks))),
    }
    return [{"key": key, "value": value} for key, value in values.items()]


def _form(series: dict[str, list[float]], record: Bests | None) -> list[list[str]]:
    """Rows of best and averages. A record stands even if its game is gone from the history."""

    def row(
        name: str,
        best: Callable[[Sequence[float]], float],
        kept: float | None,
        text: Callable[[float | None], str],
    ) -> list[str]:
        values = series[name]
        candidates = values if kept is None else [kept, *values]
        means = [sum(values[-n:]) / n if len(values) >= n else None for n in _AVERAGES]
        return [name, *map(text, [best(candidates) if candidates else None, *means])]

    if not (record or series["time"]):
        return []
    return [
        row("time", min, record and record.time_ms / 1000, lambda s: time_text(s and 1000 * s)),
        row("speed", max, (record and record.speed) or None, rate_text),
        row("efficiency", max, record and 100 * record.efficiency, percent_text),
    ]


def _page(games: Games, skip: int) -> Json:
    end = max(0, len(games) - skip)
    start = max(0, end - _GAMES_A_PAGE)
    return {"games": list(map(_row, reversed(games.entries(start, end)))), "more": start > 0}


def _row(entry: Entry) -> Json:
    solved = entry.solved_bbbv
    outcome = say(f"statistics.outcome.{entry.outcome}")
    if entry.help:
        outcome = say(f"statistics.help.{entry.help}", outcome=outcome)
    return {
        "id": entry.id,
        "won": entry.outcome == "won",
        "outcome": outcome,
        "endedAt": min(entry.ended_at, _LAST_MS),
        "time": time_text(entry.time_ms),
        "figures": say(
            "3BV {bbbv} · {speed}/s · {efficiency}",
            bbbv=solved if solved == entry.bbbv else f"{solved}/{entry.bbbv}",
            speed=rate_text(bbbv_per_second(solved, entry.time_ms)),
            efficiency=percent_text(efficiency(solved, entry.clicks)),
        ),
    }


def _csv_line(entry: Entry) -> str:
    ended = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=min(entry.ended_at, _LAST_MS))
    speed = bbbv_per_second(entry.solved_bbbv, entry.time_ms)
    cells = (
        ended.isoformat(" ")[:19],
        *(entry.size, entry.mode, entry.outcome, entry.help),
        f"{entry.time_ms / 1000:.3f}",
        *(entry.score, entry.bbbv, entry.solved_bbbv, entry.clicks),
        None if speed is None else f"{speed:.3f}",
        efficiency(entry.solved_bbbv, entry.clicks),
    )
    return ",".join(["" if cell is None else str(cell) for cell in cells])
