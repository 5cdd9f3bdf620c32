"""The fewest clicks beside 8-way ZiNi: how short, how often proved, and how long it takes."""

import json
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

from minesweeper.core.size import EXPERT, PRESETS, Size
from tests.bench.report import Row
from tests.metrics.fewest_cases import KNOWN
from tests.metrics.fewest_timings import search
from tests.metrics.samples import random_fields
from tests.pyodide import run_in_pyodide

HUGE = Size(100, 100, 2000)
SAMPLES = dict.fromkeys(PRESETS.values(), 200) | {
    Size(30, 16, 170): 10,
    Size(50, 50, 500): 3,
    Size(100, 100, 500): 2,
    HUGE: 2,
    Size(100, 100, 3500): 2,
}


def run() -> Iterator[Row]:
    for size, count in SAMPLES.items():
        found = [search(field.rows()) for field in random_fields(size, count, seed=1)]
        ours, zini = (fmean(one[name] for one in found) for name in ("clicks", "zini"))
        proved = sum(one["proved"] for one in found)
        yield Row(
            f"Mean clicks, {count} {size} fields",
            f"{ours:.2f}, {proved} proved; {_times(found)}",
            f"8-way ZiNi {zini:.2f}; {_times(found, 'zini_seconds')}",
            ours / zini,
            "at most 5 s" if size == EXPERT else "",
        )
    yield from _known()


def _known() -> Iterator[Row]:
    pictures = [field.rows() for field, _ in KNOWN]
    native = [search(rows) for rows in pictures]
    reached = sum(one["clicks"] <= known for one, (_, known) in zip(native, KNOWN, strict=True))
    yield Row(
        f"Clicks in all on the {len(KNOWN)} known fields",
        f"{sum(one['clicks'] for one in native)}; as good on {reached}, "
        f"{sum(one['proved'] for one in native)} proved",
        f"best known {sum(known for _, known in KNOWN)}",
        target="as good on all",
    )
    experts = [at for at, (field, _) in enumerate(KNOWN) if field.size == EXPERT]
    yield _in_pyodide(
        f"{len(experts)} known Expert fields",
        [pictures[at] for at in experts],
        [native[at] for at in experts],
    )
    huge = next(random_fields(HUGE, 1, seed=1)).rows()
    yield _in_pyodide(str(HUGE), [huge], [search(huge)])
    slowest = pictures[max(experts, key=lambda at: native[at]["seconds"])]
    for name, rows in (("the slowest known Expert field", slowest), (HUGE, huge)):
        tracemalloc.start()
        search(rows)
        yield Row(f"Most memory, {name}", f"{tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
        tracemalloc.stop()


def _in_pyodide(name, pictures, native):
    source = Path(search.__code__.co_filename).read_text("utf-8")
    code = f"{source}\nimport json\nprint(json.dumps([search(rows) for rows in {pictures}]))"
    page = json.loads(run_in_pyodide(code))
    same = sum(one["path"] == other["path"] for one, other in zip(page, native, strict=True))
    return Row(
        f"In Pyodide, {name}",
        f"{_times(page)}; the same path on {same}",
        f"CPython {_times(native)}",
        sum(one["seconds"] for one in page) / sum(one["seconds"] for one in native),
    )


def _times(found, name="seconds"):
    times = [1000 * one[name] for one in found]
    return f"median {median(times):,.0f} ms, worst {max(times):,.0f} ms"
