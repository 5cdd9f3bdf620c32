"""The result line's metrics, the survey, and whether the free chord helps MH.ZiNi."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, stdev

from minesweeper.core.size import PRESETS
from minesweeper.metrics.mhzini import more_human_zini
from tests.bench.report import Row
from tests.metrics.samples import random_fields
from tests.metrics.timings import measure
from tests.pyodide import run_in_pyodide


def run() -> Iterator[Row]:
    yield from _speed()
    yield from _free_chord()


def _speed() -> Iterator[Row]:
    source = Path(measure.__code__.co_filename).read_text()
    page = json.loads(
        run_in_pyodide(f"{source}\nimport json\nprint(json.dumps(measure()))", numpy=True)
    )
    native = measure()
    for size, (ms, worst, squares) in page["summary"].items():
        yield Row(
            f"Result line's metrics in Pyodide, {size}",
            f"{ms:.1f} ms, worst {worst:.1f} ms ({1000 * ms / squares:.1f} µs a square)",
            f"CPython {native['summary'][size][0]:.1f} ms",
            ms / native["summary"][size][0],
            "at most 30 ms" if size == "expert" else "about linear",
        )
    yield Row(
        "Where the clicks went in Pyodide, the worst of 5 Expert wins",
        f"{page['lost_clicks']:.0f} ms",
        f"CPython {native['lost_clicks']:.0f} ms",
        page["lost_clicks"] / native["lost_clicks"],
        "at most 3 s",
    )
    for runtime, figures in (("Pyodide", page), ("CPython", native)):
        for name, (batched, looped) in figures["survey"].items():
            yield Row(
                f"Survey in {runtime}, {name}",
                f"{batched:,.0f} fields/s",
                f"one-field loop {looped:,.0f} fields/s",
                batched / looped,
                "several times faster",
            )


def _free_chord() -> Iterator[Row]:
    for name, size in PRESETS.items():
        plain, free = [], []
        for field in random_fields(size, 1000, seed=1):
            plain.append(more_human_zini(field, field.start).clicks)
            free.append(more_human_zini(field, field.start, free_chord=True).clicks)
        changes = [after - before for before, after in zip(plain, free, strict=True)]
        margin = 1.96 * stdev(changes) / len(changes) ** 0.5
        fewer, more = sum(change < 0 for change in changes), sum(change > 0 for change in changes)
        yield Row(
            f"MH.ZiNi with the free chord, 1,000 {name} fields",
            f"{fmean(free):.2f} clicks ({fmean(changes):+.2f} ± {margin:.2f}; "
            f"fewer on {fewer}, more on {more})",
            f"without it {fmean(plain):.2f}",
            fmean(free) / fmean(plain),
        )
