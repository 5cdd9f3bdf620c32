"""The figures of one size and kind of game."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate, islice
from math import inf
from operator import sub
from typing import NamedTuple

from minesweeper.app.stored import lines
from minesweeper.app.stored.lines import (
    BBBV,
    CLICKS,
    ENDED_AT,
    ENDING,
    SOLVED,
    TIME,
    UNAIDED_WIN,
    UNTIMED_WIN,
    Line,
)

RUN = 100  # games, for the most wins in a run
_UNAIDED_LOSS = "lost\t"
_OWN_WINS = UNAIDED_WIN, UNTIMED_WIN


class Totals(NamedTuple):
    games: int
    wins: int
    streak: int
    best_streak: int
    most_in_a_run: int | None  # None before there has been a whole run


class Average(NamedTuple):
    mean: float
    estimated: bool


class TableFigures:
    def __init__(self, games: list[Line], now_ms: float = inf) -> None:
        # These moments are exact as floats, which sort faster than long integers.
        ordered = sorted(games, key=lambda game: float(game[ENDED_AT]))
        # A game that ended in the future was played earlier, under a wrong clock.
        past = bisect_right(ordered, now_ms, key=lambda game: float(game[ENDED_AT]))
        self.games = ordered[past:] + ordered[:past]
        self.totals = _totals("".join([game[ENDING][0] for game in self.games]))
        wins = lines.unaided_wins(self.games)
        times, bbbvs = ([int(win[at]) for win in wins] for at in (TIME, BBBV))
        own = [game for game in self.games if game[ENDING] in _OWN_WINS]
        self.helped_wins = self.totals.wins - len(own)
        self.series = {
            "time": [ms / 1000 for ms in times],
            "speed": [1000 * bbbv / ms for bbbv, ms in zip(bbbvs, times, strict=True) if ms],
            "efficiency": [
                100 * _ratio(win[BBBV], win[CLICKS]) for win in own if win[CLICKS] != "0"
            ],
        }
        """Of the wins without help, oldest first."""

    def latest(self, measure: str, count: int, *, partly: bool = False) -> Average | None:
        """Of this many wins, or else of games that were at least half cleared, as if finished.

        With `partly`, fewer will do.
        """
        if len(values := self.series[measure][-count:]) == count:
            return Average(sum(values) / count, estimated=False)
        far = list(islice(filter(_got_far, reversed(self.games)), count))
        if len(far) < (1 if partly else count):
            return None
        return Average(sum(map(_ESTIMATES[measure], far)) / len(far), estimated=True)

    def listed(self, outcome: str, order: str) -> list[Line]:
        """The games with this outcome, or all for "". In an order by merit, wins come first."""
        games = self.games if order == "oldest" else self.games[::-1]
        if outcome:
            games = [game for game in games if game[ENDING].startswith(outcome)]
        if figure := _MERITS.get(order):
            return sorted(games, key=lambda game: (_rank(game), -figure(game)))
        return games


_MERITS: dict[str, Callable[[Line], float]] = {
    "time": lambda game: -int(game[TIME]),
    "speed": lambda game: _ratio(game[SOLVED], game[TIME]),
    "efficiency": lambda game: _ratio(game[SOLVED], game[CLICKS]),
    "bbbv": lambda game: int(game[BBBV]),
}


_ESTIMATES: dict[str, Callable[[Line], float]] = {
    "time": lambda game: _ratio(game[TIME], game[SOLVED]) * int(game[BBBV]) / 1000,
    "speed": lambda game: 1000 * _ratio(game[SOLVED], game[TIME]),
    "efficiency": lambda game: 100 * _ratio(game[SOLVED], game[CLICKS]),
}


def _got_far(game: Line) -> bool:
    unaided = game[ENDING] in (UNAIDED_WIN, _UNAIDED_LOSS) and game[TIME] != "0"
    return unaided and 2 * int(game[SOLVED]) >= int(game[BBBV])


def _ratio(above: str, below: str) -> float:
    return int(above) / int(below) if int(below) else 0


def _rank(game: Line) -> int:
    return 0 if game[ENDING] == UNAIDED_WIN else 1 if game[ENDING][0] == "w" else 2


def _totals(initials: str) -> Totals:
    """From the first letter of each outcome, such as `w` for a win."""
    # Between two games that were lost or abandoned lies a streak.
    streaks = initials.replace("a", "l").split("l")
    so_far = [0, *accumulate(map("w".__eq__, initials))]
    most = max(map(sub, so_far[RUN:], so_far), default=None)
    return Totals(len(initials), int(so_far[-1]), len(streaks[-1]), max(map(len, streaks)), most)
