"""What is kept of each game, so that many can be looked across."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import exp, log, sqrt
from typing import NamedTuple

from minesweeper.coach.patterns import Pattern
from minesweeper.coach.review import loss_verdict
from minesweeper.coach.verdicts import Verdict
from minesweeper.coach.waits import KINDS, Kind, StepWait, waits_of
from minesweeper.core.move import Action
from minesweeper.core.replay import Replay
from minesweeper.metrics.bbbv import bbbv, solved_bbbv
from minesweeper.words import say

LUCK, NEEDLESS, WRONG_FLAG, ODDS = "luck", "needless", "flag", "odds"
ENDINGS = ("", LUCK, NEEDLESS, WRONG_FLAG, ODDS, *Pattern)
_FLOOR_MS = 50  # added before taking a logarithm, since two buttons can go down at once


class Tally(NamedTuple):
    """Of some waits. Their logarithms are about normal, so one long pause counts for little."""

    waits: int = 0
    ms: int = 0
    logs: float = 0
    squared_logs: float = 0

    @classmethod
    def of(cls, times: list[int]) -> "Tally":
        logs = [log(ms + _FLOOR_MS) for ms in times]
        return cls(len(times), sum(times), round(sum(logs), 3), round(sum(x * x for x in logs), 3))

    @property
    def level(self) -> float:
        return self.logs / self.waits

    @property
    def spread(self) -> float:
        return sqrt(max(0, self.squared_logs / self.waits - self.level**2))

    @property
    def typical_ms(self) -> int:
        return round(exp(self.level) - _FLOOR_MS)


class Habits(NamedTuple):
    """Of one game."""

    size: str
    cleared: float
    """The share of its 3BV."""
    tallies: Mapping[Kind, Tally]
    ending: str = ""
    """Of a loss: the argument that showed the mine, or else what kind of move hit it."""
    by_touch: bool = False

    @property
    def setting(self) -> tuple[str, bool]:
        """Only games that share it can be compared."""
        return self.size, self.by_touch


def habits_of(replay: Replay, *, by_touch: bool = False) -> Habits:
    field = replay.field
    cleared = solved_bbbv(field, replay.game().opened) / bbbv(field)
    tallies = tallies_of(waits_of(replay))
    return Habits(str(field.size), round(cleared, 3), tallies, _ending(replay), by_touch)


def tallies_of(waits: list[StepWait]) -> dict[Kind, Tally]:
    """Without the steps that were made before the clock ran."""
    times: dict[Kind, list[int]] = {}
    for wait in waits:
        if times or wait.ms:
            times.setdefault(wait.kind, []).append(wait.ms)
    return {kind: Tally.of(each) for kind, each in times.items()}


def pooled(games: Iterable[Habits]) -> dict[Kind, Tally]:
    totals = dict.fromkeys(KINDS.values(), Tally())
    for game in games:
        for kind, tally in game.tallies.items():
            totals[kind] = Tally._make(a + b for a, b in zip(totals[kind], tally, strict=True))
    return totals


def mistakes(games: Iterable[Habits]) -> list[tuple[str, int]]:
    """How many games each has ended, the most first."""
    return Counter(game.ending for game in games if game.ending not in ("", LUCK)).most_common()


def mistake_name(ending: str) -> str:
    if ending == NEEDLESS:
        return say("A guess while a square was safe")
    if ending == WRONG_FLAG:
        return say("A wrong flag")
    if ending == ODDS:
        return say("A guess at worse odds")
    return say("A mine missed: {pattern}", pattern=Pattern(ending).label)


def _ending(replay: Replay) -> str:
    loss = loss_verdict(replay)
    if loss is None:
        return ""
    if replay.moves[loss.move].action is Action.CHORD:
        return WRONG_FLAG
    if loss.verdict is Verdict.NEEDLESS_GUESS:
        return NEEDLESS
    return loss.lesson or LUCK
