"""How fast a game was, by the measures of the ranking programs, and how it went move by move."""

from collections import Counter
from typing import NamedTuple

from minesweeper.core.game import Game
from minesweeper.core.move import Action
from minesweeper.core.replay import Replay
from minesweeper.core.size import BEGINNER, EXPERT, INTERMEDIATE, Size
from minesweeper.metrics.bbbv import lone_squares, openings
from minesweeper.metrics.clicks import KINDS, first_counted
from minesweeper.metrics.summary import Summary

_STNB_SCALES = {BEGINNER: 36, INTERMEDIATE: 162, EXPERT: 435}


class Standing(NamedTuple):
    time_ms: int = 0
    solved_bbbv: int = 0
    left: int = 0
    right: int = 0
    chord: int = 0


def tallies(replay: Replay) -> list[Standing]:
    """Before the first move, and after each."""
    field, first = replay.field, first_counted(replay)
    game, lone, zeros = Game(field), lone_squares(field), field.zeros
    unfinished = openings(field)
    made: Counter[Action] = Counter()
    found, solved = [Standing()], 0
    for index, move in enumerate(replay.moves):
        opened = game.play(move).opened
        solved += (opened & lone).bit_count()
        if opened & zeros:
            left = [opening for opening in unfinished if opening & game.opened != opening]
            solved, unfinished = solved + len(unfinished) - len(left), left
        made[move.action] += index >= first
        found.append(Standing(move.time_ms, solved, *(made[kind] for kind in KINDS)))
    return found


def stnb(size: Size, summary: Summary, time_ms: int) -> float | None:
    """Only the three ranked sizes have one."""
    if size not in _STNB_SCALES or not time_ms:
        return None
    solved = summary.solved_bbbv
    return float(
        _STNB_SCALES[size] * solved / (time_ms / 1000) ** 1.7 * (solved / summary.bbbv) ** 0.5
    )


def rqp(summary: Summary, time_ms: int) -> float | None:
    """The time divided by 3BV/s."""
    return (time_ms / 1000) ** 2 / summary.solved_bbbv if summary.solved_bbbv and time_ms else None


def throughput(summary: Summary) -> float | None:
    return summary.solved_bbbv / summary.clicks.useful if summary.clicks.useful else None


def clicks_per_second(summary: Summary, time_ms: int) -> float | None:
    return 1000 * summary.clicks.total / time_ms if time_ms else None
