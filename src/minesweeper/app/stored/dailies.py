"""The result of the first try at each daily, and the streaks that follow from them."""

from datetime import date
from typing import NamedTuple

from minesweeper.app.stored.checks import optional, read_date, take, whole, wholes
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Store

KEY = "dailies"
FORMAT = Format()


class DailyResult(NamedTuple):
    won: bool
    on_the_day: bool  # begun on its own date; a past day cannot mend a streak
    helped: bool
    time_ms: int
    score: int
    ended_at: int  # Unix time in milliseconds
    progress: tuple[int, ...] = ()  # squares open at each eighth of the time, if that is known

    @classmethod
    def parse(cls, data: object) -> "DailyResult":
        won, on_the_day, helped = (take(data, key, bool) for key in cls._fields[:3])
        time_ms, score, ended_at = (whole(data, key) for key in cls._fields[3:6])
        progress = wholes(data, "progress") if optional(data, "progress", []) else []
        return cls(won, on_the_day, helped, time_ms, score, ended_at, tuple(progress[:8]))


class Dailies:
    def __init__(self) -> None:
        self.results: dict[str, DailyResult] = {}  # by YYYY-MM-DD

    @classmethod
    def parse(cls, data: Json) -> "Dailies":
        dailies = cls()
        for day, result in take(data, "results", dict).items():
            read_date(day)
            dailies.results[day] = DailyResult.parse(result)
        return dailies

    @classmethod
    def load(cls, store: Store) -> "Dailies":
        return store.read(KEY, FORMAT, cls.parse) or cls()

    def document(self) -> Json:
        return {"results": {day: result._asdict() for day, result in self.results.items()}}

    def save(self, store: Store) -> None:
        store.write(KEY, FORMAT, self.document())

    def merge(self, other: "Dailies") -> None:
        """Of two tries on two devices, the earlier was the first."""
        for day, result in other.results.items():
            if day not in self.results or result.ended_at < self.results[day].ended_at:
                self.results[day] = result

    def streaks(self, today: str) -> tuple[int, int]:
        """The present and the best run of days that were each cleared on the day."""
        run = best = last = 0
        for day, result in sorted(self.results.items()):
            if result.on_the_day:
                number = date.fromisoformat(day).toordinal()
                run = (run + 1 if number == last + 1 else 1) if result.won else 0
                best, last = max(best, run), number
        # Today can still be played, and after flying west the last day may be tomorrow.
        return (run if last >= date.fromisoformat(today).toordinal() - 1 else 0), best
