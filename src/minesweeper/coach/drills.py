"""Drills: positions in which the player missed a safe move, and when each is next due.

Times are whole seconds since 1970, passed in. Nothing here holds a field.
"""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.coach.patterns import Pattern
from minesweeper.core.errors import InputError
from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position
from minesweeper.solver.analysis import analyse
from minesweeper.solver.errors import TooHard
from minesweeper.words import say

DECK_SIZE = 100
MAX_SQUARES = 1_000  # a bigger position is no drill for a phone, and fills the storage
_BUDGET = 20_000
_DAY = 24 * 60 * 60
_WAITS = 10 * 60, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY, 60 * _DAY
"""By how many right answers in a row."""
_PRIME = 2**64 - 59
_MAX_NUMBER = 2**53 - 1
_NUMBERS = "added", "due", "tries", "failures", "streak"


class Drill(NamedTuple):
    position: Position
    pattern: Pattern
    added: int
    due: int
    tries: int = 0
    failures: int = 0
    streak: int = 0

    @property
    def id(self) -> str:
        """The same for the same numbers, whatever the flags and on every device."""
        grid, mine_count, opened, numbers, *_ = self.position
        whole = int.from_bytes(numbers) << grid.span | opened
        return f"{grid.width}x{grid.height}-{mine_count}-{whole % _PRIME:016x}"

    @property
    def usable(self) -> bool:
        """Is it small enough to keep, and possible, with a safe square that is quick to find?"""
        grid = self.position.grid
        if grid.width * grid.height > MAX_SQUARES:
            return False
        try:
            return bool(analyse(self.position, _BUDGET).safe)
        except (InputError, TooHard):
            return False

    def accepts(self, square: int) -> bool:
        """Any square that is provably safe is a right answer."""
        return square >= 0 and bool(analyse(self.position).safe >> square & 1)

    def answered(self, right: bool, now: int) -> "Drill":
        """A wrong answer brings it back in minutes. Right ones put it off longer and longer."""
        if right and now < self.due:
            # Knowing it before it is due shows little, so that does not lengthen the wait.
            return self._replace(tries=self.tries + 1)
        streak = self.streak + 1 if right else 0
        return self._replace(
            due=now + _WAITS[min(streak, len(_WAITS) - 1)],
            tries=self.tries + 1,
            failures=self.failures + (not right),
            streak=streak,
        )

    def as_json(self) -> dict[str, object]:
        position = self.position
        return {
            "rows": position.rows(),
            "mines": position.mine_count,
            "seen": [list(position.grid.xy(mine)) for mine in squares_of(position.seen_mines)],
            "pattern": self.pattern.value,
            **{name: getattr(self, name) for name in _NUMBERS},
        }

    @classmethod
    def from_json(cls, data: object) -> "Drill":
        """Raises InputError if it is malformed. For a drill from outside, check `usable` too."""
        if not isinstance(data, dict):
            raise InputError(say("A saved drill is damaged."))
        rows, mines, seen, name = map(data.get, ("rows", "mines", "seen", "pattern"))
        numbers = [data.get(key) for key in _NUMBERS]
        if not (isinstance(rows, list) and isinstance(seen, list) and name in list(Pattern)):
            raise InputError(say("A saved drill is damaged."))
        if not all(isinstance(row, str) for row in rows):
            raise InputError(say("A saved drill is damaged."))
        position = Position.from_rows(rows, _number(mines))
        for mine in seen:
            if not (isinstance(mine, list) and len(mine) == 2):
                raise InputError(say("A saved drill is damaged."))
            known = position.seen_mines | 1 << position.grid.square(*map(_number, mine))
            position = position._replace(seen_mines=known)
        if position.seen_mines & position.opened:
            raise InputError(say("A saved drill is damaged."))
        return cls(position, Pattern(name), *map(_number, numbers))


class Deck:
    """The newest drills, one for each position. A deck never changes; its methods give another."""

    __slots__ = ("drills",)

    def __init__(self, drills: Iterable[Drill] = ()) -> None:
        best: dict[str, Drill] = {}
        for drill in drills:
            other = best.get(key := drill.id, drill)
            best[key] = max(drill, other, key=_progress)._replace(
                added=max(drill.added, other.added)
            )
        newest = sorted(best, key=lambda key: (best[key].added, key), reverse=True)
        self.drills = {key: best[key] for key in newest[:DECK_SIZE]}
        """By id, the newest first."""

    def adding(self, position: Position, pattern: Pattern, now: int) -> "Deck":
        """With a drill that is due at once, unless the deck has it or it is too big to keep."""
        drill = Drill(position, pattern, added=now, due=now)
        if drill.id in self.drills or not drill.usable:
            return self
        return Deck([*self.drills.values(), drill])

    def answering(self, drill_id: str, square: int, now: int) -> tuple["Deck", bool]:
        """The deck after this answer, and whether it was right."""
        if drill_id not in self.drills:
            raise InputError(say("That drill is no longer in the deck."))
        drill = self.drills[drill_id]
        right = drill.accepts(square)
        return Deck([*self.drills.values(), drill.answered(right, now)]), right

    def merged(self, other: "Deck") -> "Deck":
        """Each drill keeps its more practised record, so merging again changes nothing."""
        return Deck([*self.drills.values(), *other.drills.values()])

    def queue(self) -> list[Drill]:
        """Every drill, the one due soonest first."""
        return sorted(self.drills.values(), key=lambda drill: drill.due)

    def due(self, now: int) -> list[Drill]:
        return [drill for drill in self.queue() if drill.due <= now]

    def most_missed(self) -> list[tuple[Pattern, int]]:
        """How often each pattern was missed, in games and in drills, the most often first."""
        tally = dict.fromkeys(Pattern, 0)
        for drill in self.drills.values():
            tally[drill.pattern] += 1 + drill.failures
        return sorted((item for item in tally.items() if item[1]), key=lambda item: -item[1])

    def as_json(self) -> list[dict[str, object]]:
        return [drill.as_json() for drill in self.drills.values()]

    @classmethod
    def from_json(cls, data: object) -> "Deck":
        """Raises InputError unless this is what `as_json` gives."""
        if not isinstance(data, list) or len(data) > DECK_SIZE:
            raise InputError(say("The drills must be a list of at most {limit}.", limit=DECK_SIZE))
        return cls(map(Drill.from_json, data))


def _progress(drill: Drill) -> tuple[object, ...]:
    """A total order on the records of one drill, so that a merge is the same either way round."""
    marks = drill.position.flags, drill.position.seen_mines
    return drill.tries, drill.due, drill.failures, drill.streak, drill.pattern, marks


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _MAX_NUMBER:
        raise InputError(say("A saved drill is damaged."))
    return value
