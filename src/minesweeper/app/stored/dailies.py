"""The result of the first try at each daily, and the streaks that follow from them."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from minesweeper.app.stored.checks import optional, read_date, take, whole, wholes
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Document


class DailyResult(NamedTuple):
    won: bool
    on_the_day: bool  # begun by its own date; a past day cannot mend a streak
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

    def document(self) -> Json:
        return {"results": {day: result._asdict() for day, result in self.results.items()}}

    def merge(self, other: "Dailies") -> None:
        """Of two tries on two devices, the earlier was the first."""
        for day, result in other.results.items():
            if day not in self.results or result.ended_at < self.results[day].ended_at:
                self.results[day] = result

    def status(self, day: str) -> str:
        """`won` on the day, won `late` or `lost`. It is empty until the first try has ended."""
        result = self.results.get(day)
        if result is None:
            return ""
        return "lost" if not result.won else "won" if result.on_the_day else "late"

    def completed_months(self) -> list[str]:
        """As YYYY-MM: those whose every daily was won, on its day or later."""
        won: dict[str, int] = {}
        for day, result in self.results.items():
            won[day[:7]] = won.get(day[:7], 0) + result.won
        after = {
            month: date.fromisoformat(f"{month}-01") + timedelta(n) for month, n in won.items() if n
        }
        return [month for month, day in after.items() if day.day == 1]

    def unaided_times(self) -> set[int]:
        return {one.time_ms for one in self.results.values() if one.won and not one.helped} - {0}

    def streaks(self, today: str, latest: str, unfinished: Iterable[str] = ()) -> tuple[int, int]:
        """The present and the best run of days that were each cleared on the day.

        Dates after `latest`, which have begun nowhere, come from a wrong clock. A day whose first
        try is `unfinished` neither adds to a run nor breaks it.
        """
        days: dict[str, bool | None] = dict.fromkeys(unfinished)
        days |= {day: one.won for day, one in self.results.items() if one.on_the_day}
        run = best = last = 0
        for day in sorted(day for day in days if day <= latest):
            number = date.fromisoformat(day).toordinal()
            # Today can still be played, so tomorrow's, begun early, leaves no gap yet.
            waiting = number - 2 == last == date.fromisoformat(today).toordinal() - 1
            run = run if number == last + 1 or waiting else 0
            run = 0 if days[day] is False else run + bool(days[day])
            best, last = max(best, run), number
        # After flying west the last day may be tomorrow.
        return (run if last >= date.fromisoformat(today).toordinal() - 1 else 0), best


DAILIES = Document("dailies", Format(), Dailies, Dailies.parse, Dailies.document)
