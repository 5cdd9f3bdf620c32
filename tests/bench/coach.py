"""Hints, the analysis board, a loss and the whole review, on Expert, in Pyodide beside CPython.

Then how the review's time grows with the field.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from time import process_time

from minesweeper.coach.hint import hint
from minesweeper.coach.review import review
from minesweeper.coach.waits import waits_of
from minesweeper.core.size import EXPERT, Size
from tests.app.replays import clairvoyant_win
from tests.bench.no_guess import spread
from tests.bench.report import Row
from tests.coach import games
from tests.pyodide import run_in_pyodide

_TARGETS = {
    "Hint where single numbers are stuck": "p95 at most 100 ms",
    "Hint at any move": "p95 at most 100 ms",
    "Hint that is a guess": "p95 at most 1 s",
    "Analysis board: a position's odds": "p95 at most 50 ms",
    "Analysis board: a tapped square": "p95 at most 50 ms",
    "Analysis board: ranked guesses, in the worker": "",
    "Verdict on a loss": "",
    "Whole review": "at most 3 s",
}
_TIMING = """
from time import perf_counter
from minesweeper.coach.hint import hint
from minesweeper.coach.review import loss_verdict, review
from minesweeper.coach.study import answer, ranked_guesses, study
from minesweeper.core.size import EXPERT

times = stuck, anywhere, guesses, studies, answers, rankings, losses, reviews = [
    [] for _ in range(8)
]

def told_hint(position):
    return hint(position).steps

def timed(into, work, *arguments):
    began = perf_counter()
    work(*arguments)
    into.append(1000 * (perf_counter() - began))

for seed in range(16):
    replay = lucky_game(EXPERT, seed, slips=5)
    timed(reviews, review, replay)
    for position in stuck_positions(replay):
        position = position._replace(flags=0) if seed % 2 else position
        timed(stuck if analyse(position).safe else guesses, told_hint, position)
        timed(studies, study, position)
        border = squares_of(position.covered & position.grid.spread(position.opened))
        for square in {*border[::20], *squares_of(analyse(position).safe)[:1]}:
            timed(answers, answer, position, square)
        if study(position).must_guess:
            timed(rankings, ranked_guesses, position)
    for moves in range(20, len(replay.moves), 40):
        game = replay.game(moves)
        if analyse(game.position()).safe:
            timed(anywhere, told_hint, game.position())
        for mine in squares_of(game.field.mines & game.grid.spread(game.opened) & ~game.flags)[:1]:
            game.play(Move(Action.OPEN, mine, game.time_ms))
            timed(losses, loss_verdict, Replay.of(game))
"""


def run() -> Iterator[Row]:
    source = Path(games.__file__).read_text() + _TIMING
    page = json.loads(run_in_pyodide(f"{source}\nimport json\nprint(json.dumps(times))"))
    native = {}
    exec(source, native)
    for (name, target), ours, base in zip(_TARGETS.items(), page, native["times"], strict=True):
        yield Row(
            f"{name}, Expert in Pyodide ({len(ours)})",
            spread(ours),
            f"CPython {spread(base)}",
            median(ours) / median(base),
            target,
        )
    yield _words()
    yield _growth("sound moves", games.steady_game)
    yield _growth("row by row, knowing the mines", clairvoyant_win)


def _growth(style: str, play) -> Row:
    """The viewer's verdicts and waits. The sizes take turns, so that a busy spell slows both."""

    def cpu_ms(size, seed):
        replay = play(size, seed)
        began = process_time()
        review(replay)
        waits_of(replay)
        return 1000 * (process_time() - began)

    small, large, rounds = Size(32, 32, 205), Size(100, 100, 2000), 4
    small_ms = large_ms = 0
    for seed in range(rounds):
        small_ms += mean(cpu_ms(small, 10 * seed + more) for more in range(10)) / rounds
        large_ms += cpu_ms(large, seed) / rounds
    return Row(
        f"The viewer's review of {large} in CPython, {style}",
        f"{large_ms:.0f} ms",
        f"{small_ms:.0f} ms ({small})",
        large_ms / small_ms,
        "about 9.8, as the squares",
    )


def _words() -> Row:
    """What a sighted player reads, in hints asked for in play without flags."""
    positions = (
        p for seed in range(20) for p in games.stuck_positions(games.lucky_game(EXPERT, seed))
    )
    hints = [[len(s.text.split()) for s in hint(p._replace(flags=0)).steps] for p in positions]
    steps = [words for each in hints for words in each]
    return Row(
        f"Words on screen, Expert without flags ({len(hints)} hints)",
        f"median {median(steps):.0f} a step, most {max(steps)}; "
        f"median {median(map(sum, hints)):.0f} a hint",
        target="at most 25 a step",
    )
