"""Timings for the benchmark. This source runs in Pyodide too, so it imports only the package."""

from time import perf_counter

from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT, SMALL, Size
from minesweeper.metrics.bbbv import bbbv
from minesweeper.metrics.lost_clicks import lost_clicks
from minesweeper.metrics.summary import summarise
from minesweeper.metrics.zini import eight_way_zini, human_zini
from minesweeper.survey.batch import batches
from minesweeper.survey.units import Units
from minesweeper.survey.zini import eight_way_zinis


def measure():
    summary = {
        str(size): _summary_ms(size, count)
        for size, count in ((EXPERT, 50), (Size(50, 50, 516), 9), (Size(100, 100, 2062), 5))
    }
    survey = {
        "3BV of Small": _rates(SMALL, Units.bbbv, 30_000, bbbv, 2000),
        "3BV of Expert": _rates(EXPERT, Units.bbbv, 10_000, bbbv, 500),
        "8-way ZiNi of Expert": _rates(EXPERT, eight_way_zinis, 1000, eight_way_zini, 30),
    }
    return {"summary": summary, "survey": survey, "lost_clicks": _lost_clicks_ms()}


def _lost_clicks_ms():
    """The worst of some Expert wins that flag every mine and never chord."""
    times, rng = [], Rng(1)
    for _ in range(5):
        game = Game(Field.random(EXPERT, 0, rng))
        for square in squares_of(game.grid.all):
            if not (game.over or game.opened >> square & 1):
                game.play(
                    Move(Action.FLAG if game.field.mines >> square & 1 else Action.OPEN, square)
                )
        began = perf_counter()
        lost_clicks(Replay.of(game))
        times.append(1000 * (perf_counter() - began))
    return max(times)


def _summary_ms(size, count):
    """The median and the worst over won games, and the size's squares."""
    times, rng = [], Rng(1)
    for _ in range(count):
        field = Field.random(size, 0, rng)
        replay = Replay(field, human_zini(field).path)
        began = perf_counter()
        summarise(replay)
        times.append(1000 * (perf_counter() - began))
    return sorted(times)[count // 2], max(times), size.width * size.height


def _rates(size, of_batch, batched, of_field, looped):
    """Fields laid and measured a second: in batches, and one by one."""
    began = perf_counter()
    for batch in batches(size, batched, seed=1):
        of_batch(Units.of(batch.mines))
    between, rng = perf_counter(), Rng(1)
    for _ in range(looped):
        of_field(Field.random(size, 0, rng))
    return batched / (between - began), looped / (perf_counter() - between)
