"""A reveal in a Fair game, beside the same reveal by the standard rules."""

import json
from collections.abc import Iterator
from statistics import fmean

from tests.bench.no_guess import spread
from tests.bench.report import Row
from tests.pyodide import run_in_pyodide

# The player opens any provably safe square, not the easiest, and guesses at random.
_TIMING = """
import json
from time import perf_counter
from minesweeper.core.game import Game
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action, Move
from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT
from minesweeper.fields.fair import rule_on
from minesweeper.solver.analysis import analyse

times = {"all": [], "laid again": [], "standard": []}
for seed in range(30):
    game, rng = Game(EXPERT, seed), Rng(seed)
    game.play(Move(Action.OPEN, EXPERT.grid.square(3, 3)))
    while not game.over:
        analysis, field = analyse(game.position()), game.field
        (square,) = rng.sample(squares_of(analysis.safe or analysis.undecided), 1)
        began = perf_counter()
        rule_on(game, Action.OPEN, square, rng)
        ruled = perf_counter()
        game.play(Move(Action.OPEN, square))
        ended = perf_counter()
        times["all"].append(1000 * (ended - began))
        times["standard"].append(1000 * (ended - ruled))
        if game.field is not field:
            times["laid again"].append(times["all"][-1])
print(json.dumps(times))
"""


def run() -> Iterator[Row]:
    times = json.loads(run_in_pyodide(_TIMING))
    for name, target in (("all", "p95 at most 16 ms"), ("laid again", "")):
        yield Row(
            f"Fair reveal on Expert in Pyodide, {name} ({len(times[name]):,})",
            spread(times[name]),
            f"standard {spread(times['standard'])}",
            fmean(times[name]) / fmean(times["standard"]),
            target,
        )
