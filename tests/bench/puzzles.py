"""The wait for the next puzzle of each topic, in Pyodide beside CPython."""

import json
from collections.abc import Iterator
from statistics import median

from tests.bench.no_guess import spread
from tests.bench.report import Row
from tests.pyodide import run_in_pyodide

_TIMING = """
from time import perf_counter
from minesweeper.coach.exercises.puzzles import Level, puzzle
from minesweeper.coach.exercises.topics import COURSE

times = {topic.value: [] for topic in COURSE}
for seed in range(90):
    for topic in COURSE:
        began = perf_counter()
        puzzle(topic, seed, Level(seed % 3))
        times[topic].append(1000 * (perf_counter() - began))
times["any topic"] = sum(times.values(), [])
"""


def run() -> Iterator[Row]:
    page = json.loads(run_in_pyodide(f"{_TIMING}\nimport json\nprint(json.dumps(times))"))
    native = {}
    exec(_TIMING, native)
    for topic, ours in page.items():
        base = native["times"][topic]
        yield Row(
            f"Next puzzle, {topic}, in Pyodide ({len(ours)})",
            spread(ours),
            f"CPython {spread(base)}",
            median(ours) / median(base),
            "p95 at most 100 ms",
        )
