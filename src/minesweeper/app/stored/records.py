"""The best score, the time and efficiency records of each size and mode, and what goals count.

Merging takes the better of each, so it is harmless in any order and any number of times.
"""

from collections.abc import Container
from typing import NamedTuple

from minesweeper.app.session.kinds import DAILY, table_kind
from minesweeper.app.stored.checks import optional, rate, take, whole
from minesweeper.app.stored.documents import Format, Json, unchanged
from minesweeper.app.stored.store import Document
from minesweeper.core.game import cleared_score
from minesweeper.core.size import LARGE, PRESETS

NO_FLAG_TIME = "no_flag_time"
_REMEMBERED_GAMES = 50
HIGHEST_SCORE = cleared_score(LARGE)


class Bests(NamedTuple):
    time_ms: int | None  # None while no win was timed
    speed: float  # 3BV/s
    efficiency: float  # 3BV a click

    @classmethod
    def of(cls, time_ms: int | None, bbbv: int, clicks: int) -> "Bests":
        return cls(time_ms, 1000 * bbbv / time_ms if time_ms else 0.0, bbbv / max(clicks, 1))

    @classmethod
    def parse(cls, data: object) -> "Bests":
        timed = not isinstance(data, dict) or data.get("time_ms", 0) is not None
        return cls(
            whole(data, "time_ms") if timed else None, rate(data, "speed"), rate(data, "efficiency")
        )

    def merged(self, other: "Bests") -> "Bests":
        return Bests(
            min((ms for ms in (self.time_ms, other.time_ms) if ms is not None), default=None),
            max(self.speed, other.speed),
            max(self.efficiency, other.efficiency),
        )

    def beyond(self, other: "Bests") -> "Bests":
        """Only the parts that are better than the other's."""
        best = self.merged(other)
        return Bests(
            None if best.time_ms == other.time_ms else self.time_ms,
            self.speed * (self.speed > other.speed),
            self.efficiency * (self.efficiency > other.efficiency),
        )


_NOTHING = Bests(None, 0, 0)


class Records:
    def __init__(self) -> None:
        self.best_score = 0
        self.tables: dict[str, Bests] = {}  # by "SIZE MODE"
        self.no_flag: dict[str, Bests] = {}  # the same, of wins without a flag
        # When each of the latest games ended, by id, so that no second tab counts one again.
        self.counted: dict[str, int] = {}
        self.wins: dict[str, int] = {}  # by preset, or "custom", with or without help
        self.under_goal = False  # some win took fewer clicks than its goal
        self.clicks_judged_until = 0  # this device's history was searched for one, up to this time
        self.reckonings = 0  # how often they were worked out anew and one fell

    @classmethod
    def parse(cls, data: Json) -> "Records":
        records = cls()
        records.best_score = whole(data, "best_score")
        records.tables = {key: Bests.parse(row) for key, row in take(data, "tables", dict).items()}
        no_flag: Json = optional(data, "no_flag", {})
        records.no_flag = {key: Bests.parse(row) for key, row in no_flag.items()}
        counted = take(data, "counted", dict)
        records.counted = {game_id: whole(counted, game_id) for game_id in counted}
        wins: Json = optional(data, "wins", {})
        records.wins = {size: whole(wins, size) for size in wins}
        records.under_goal = optional(data, "under_goal", False)
        records.clicks_judged_until = optional(data, "clicks_judged_until", 0)
        records.reckonings = optional(data, "reckonings", 0)
        return records

    def document(self) -> Json:
        return {
            "best_score": self.best_score,
            "tables": {key: bests._asdict() for key, bests in self.tables.items()},
            "no_flag": {key: bests._asdict() for key, bests in self.no_flag.items()},
            "counted": dict(list(self.counted.items())[-_REMEMBERED_GAMES:]),
            "wins": dict(self.wins),
            "under_goal": self.under_goal,
            "clicks_judged_until": self.clicks_judged_until,
            "reckonings": self.reckonings,
        }

    def may_have_counted(self, game_id: str, last_played: int) -> bool:
        """A game last played before any that are remembered may have ended and been forgotten."""
        full = len(self.counted) >= _REMEMBERED_GAMES
        return game_id in self.counted or (full and last_played < min(self.counted.values()))

    def enter(self, table: str, result: Bests, no_flag: bool = False) -> list[str]:
        """Take in a win, and name the records that it set. A first win sets the time."""
        names = _enter(self.tables, table, result)
        if no_flag and "time_ms" in _enter(self.no_flag, table, result) and "time_ms" not in names:
            names.append(NO_FLAG_TIME)
        return names

    def drop_impossible(self, daily_times: Container[int]) -> None:
        """Forget what no game that stands could have set. The history has the true figures."""

        def possible(table: str, time_ms: int | None) -> bool:
            return time_ms in daily_times if table_kind(table) is DAILY else time_ms != 0

        self.best_score *= self.best_score <= HIGHEST_SCORE
        self.tables, self.no_flag = (
            {table: bests for table, bests in tables.items() if possible(table, bests.time_ms)}
            for tables in (self.tables, self.no_flag)
        )

    def drop_those_of(self, games: "Records") -> None:
        """Leave only what these games do not account for."""
        self.best_score *= self.best_score > games.best_score
        for ours, theirs in ((self.tables, games.tables), (self.no_flag, games.no_flag)):
            for table in ours.keys() & theirs.keys():
                ours[table] = ours[table].beyond(theirs[table])
                if ours[table] == _NOTHING:
                    del ours[table]

    def merge(self, other: "Records") -> None:
        self.best_score = max(self.best_score, other.best_score)
        self.wins |= {size: max(n, self.wins.get(size, 0)) for size, n in other.wins.items()}
        self.under_goal |= other.under_goal
        for ours, theirs in ((self.tables, other.tables), (self.no_flag, other.no_flag)):
            for table, bests in theirs.items():
                _enter(ours, table, bests)


def wins_key(size: str) -> str:
    return size if size in PRESETS else "custom"


def _enter(tables: dict[str, Bests], table: str, result: Bests) -> list[str]:
    old = tables.get(table)
    new = tables[table] = old.merged(result) if old else result
    if old is None:
        return ["efficiency" if result.time_ms is None else "time_ms"]
    return [name for name, was, now in zip(Bests._fields, old, new, strict=True) if was != now]


# From version 2 a time may be null.
RECORDS = Document("records", Format(unchanged), Records, Records.parse, Records.document)
