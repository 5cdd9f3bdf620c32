"""Drills: positions in which the player missed a safe move, and when each is next due.

Times are whole seconds since 1970, passed in. Nothing here holds a field.
"""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.coach.exercises.exercise import Exercise
from minesweeper.coach.exercises.spacing import trusted, wait_after
from minesweeper.coach.patterns import Pattern
from minesweeper.core.errors import InputError
from minesweeper.core.move import Move
from minesweeper.core.position import Position
from minesweeper.solver.analysis import analyse
from minesweeper.solver.errors import TooHard

DECK_SIZE = 100
# Huge positions would fill the storage, so only the newest few are kept.
_HUGE = 1_000  # squares
_MOST_HUGE = 5
_MISTAKES_KEPT = 10
_BUDGET = 200_000
_PRIME = 2**64 - 59


class Drill(NamedTuple):
    position: Position
    pattern: Pattern
    added: int
    due: int
    tries: int = 0
    failures: int = 0
    streak: int = 0
    taught: int = 0
    """The safe square that the explanation showed, as a bitboard."""
    mistakes: tuple[Move, ...] = ()
    """The latest last. Their times tell a repeated mistake from a game that is reviewed again."""

    @property
    def id(self) -> str:
        """The same for the same numbers, whatever the flags and on every device."""
        grid, mine_count, opened, numbers, *_ = self.position
        whole = int.from_bytes(numbers) << grid.span | opened
        return f"{grid.width}x{grid.height}-{mine_count}-{whole % _PRIME:016x}"

    @property
    def usable(self) -> bool:
        """Is it possible, with a safe square that is quick to find?"""
        try:
            return bool(analyse(self.position, _BUDGET).safe)
        except (InputError, TooHard):
            return False

    def exercise(self) -> Exercise:
        return Exercise.of(self.position, self.pattern)

    @property
    def played(self) -> int:
        """The square of the latest mistake, as a bitboard."""
        return 1 << self.mistakes[-1].square if self.mistakes else 0

    def answered(self, right: bool, now: int) -> "Drill":
        """A wrong answer brings it back in minutes. Right ones put it off longer and longer."""
        if right and now < self.due:
            # Knowing it before it is due shows little, so that does not lengthen the wait.
            return self._replace(tries=self.tries + 1)
        streak = self.streak + 1 if right else 0
        return self._replace(
            due=now + wait_after(streak),
            tries=self.tries + 1,
            failures=self.failures + (not right),
            streak=streak,
        )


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
        huge = [key for key in newest if best[key].position.grid.area > _HUGE]
        kept = [key for key in newest if key not in huge[_MOST_HUGE:]]
        self.drills = {key: best[key] for key in kept[:DECK_SIZE]}
        """By id, the newest first."""

    def as_of(self, now: int) -> "Deck":
        drills = self.drills.values()
        return Deck(one._replace(due=trusted(one.due, one.streak, now)) for one in drills)

    def adding(
        self,
        position: Position,
        pattern: Pattern,
        now: int,
        taught: int = 0,
        mistake: Move | None = None,
    ) -> "Deck":
        """With a drill that is due at once, unless this mistake is known or it is of no use."""
        made = (mistake,) if mistake else ()
        drill = Drill(position, pattern, added=now, due=now, taught=taught, mistakes=made)
        if old := self.drills.get(drill.id):
            if not mistake or mistake in old.mistakes:
                return self
            mistakes = (*old.mistakes, mistake)[-_MISTAKES_KEPT:]
            drill = drill._replace(
                tries=old.tries + 1, failures=old.failures + 1, mistakes=mistakes
            )
        return Deck([*self.drills.values(), drill]) if drill.usable else self

    def answering(self, drill: Drill, right: bool, now: int) -> "Deck":
        """Another tab may have practised or dropped the drill since it was asked."""
        return Deck([*self.drills.values(), self.drills.get(drill.id, drill).answered(right, now)])

    def merged(self, other: "Deck") -> "Deck":
        """Each drill keeps its more practised record, so merging again changes nothing."""
        return Deck([*self.drills.values(), *other.drills.values()])

    def queue(self) -> list[Drill]:
        """Every drill, the one due soonest first."""
        return sorted(self.drills.values(), key=lambda drill: drill.due)

    def due(self, now: int) -> list[Drill]:
        return [drill for drill in self.queue() if drill.due <= now]


def _progress(drill: Drill) -> tuple[object, ...]:
    """A total order on the records of one drill, so that a merge is the same either way round."""
    marks = drill.position.flags, drill.position.seen_mines, drill.taught, drill.mistakes
    return drill.tries, drill.due, drill.failures, drill.streak, drill.pattern, marks
