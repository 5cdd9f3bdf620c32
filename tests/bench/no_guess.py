"""No-guess generation: beside ms-toollib in CPython, and as the page's Pyodide runs it."""

import json
from collections.abc import Iterator
from statistics import fmean, median, quantiles
from time import process_time

import ms_toollib

from minesweeper.core.rng import Rng
from minesweeper.core.size import EXPERT
from minesweeper.fields.no_guess import generate
from tests.bench.report import Row
from tests.pyodide import run_in_pyodide

_FIELDS = 300
_CASES = {
    "small": (200, "p95 at most 50 ms"),
    "medium": (200, "p95 at most 50 ms"),
    "large": (200, "p95 at most 50 ms"),
    "expert": (200, "p95 at most 200 ms"),
    "30x20/130": (100, ""),
    "9x9/35": (10, ""),
    "30x16/136": (10, ""),
    "30x16/170": (15, "median at most 2 s"),
    "100x100/2000": (3, ""),
    "100x100/2600": (3, ""),
}
_TIMING = f"""
from time import perf_counter
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size
from minesweeper.fields.no_guess import generate

times = {{}}
for name, (count, _) in {_CASES!r}.items():
    size, times[name] = Size.parse(name), []
    for seed in range(count):
        rng = Rng(seed)
        start = size.grid.square(rng.below(size.width), rng.below(size.height))
        began = perf_counter()
        generate(size, start, rng)
        times[name].append(1000 * (perf_counter() - began))
"""


def run() -> Iterator[Row]:
    ours, peer = [], []
    for seed in range(_FIELDS):
        began = process_time()
        generate(EXPERT, EXPERT.grid.square(15, 8), Rng(seed))
        between = process_time()
        ms_toollib.laymine_solvable(EXPERT.height, EXPERT.width, EXPERT.mines, 8, 15)
        ours.append(1000 * (between - began))
        peer.append(1000 * (process_time() - between))
    yield Row(
        f"No-guess Expert in CPython, mean of {_FIELDS}",
        f"{fmean(ours):.1f} ms",
        f"ms-toollib {fmean(peer):.1f} ms",
        fmean(ours) / fmean(peer),
        "at most 1.5",
    )

    page = json.loads(run_in_pyodide(f"{_TIMING}\nimport json\nprint(json.dumps(times))"))
    native = {}
    exec(_TIMING, native)
    for name, (count, target) in _CASES.items():
        yield Row(
            f"No-guess {name} in Pyodide, {count} fields from any start",
            spread(page[name]),
            f"CPython {spread(native['times'][name])}",
            median(page[name]) / median(native["times"][name]),
            target,
        )


def spread(times: list[float]) -> str:
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.1f} ms, p95 {p95:.1f} ms, worst {max(times):.1f} ms"
