"""The totals, and the table of records and averages."""

from collections.abc import Callable

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.stored.records import Bests
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.statistics.table import RUN, TableFigures, Totals
from minesweeper.app.views.widgets import NONE, figure_table, figures, muted
from minesweeper.words import decimal, percent, say, seconds

_AVERAGES = (5, 12)


def measure_names() -> dict[str, str]:
    return {"time": say("Time"), "speed": say("3BV/s"), "efficiency": say("Efficiency")}


def percent_text(value: float) -> str:
    # The nudge keeps a half that was computed as 0.49999... rounding up.
    return percent(int(value + 0.5 + 1e-9) / 100)


def totals(of: Totals) -> Element:
    pairs = [
        (say("Games"), decimal(of.games)),
        (say("Wins"), decimal(of.wins)),
        (say("Win rate"), percent_text(100 * of.wins / of.games) if of.games else NONE),
        (say("Wins in a row"), decimal(of.streak)),
        (say("Most in a row"), decimal(of.best_streak)),
    ]
    if of.most_in_a_run is not None:
        pairs.append((say("Most wins in {games}", games=RUN), decimal(of.most_in_a_run)))
    return figures(pairs)


def records(table: TableFigures, record: Bests | None) -> Child:
    """A record stands even if its game is gone from the history."""
    names = measure_names()
    averages = {measure: [table.latest(measure, n) for n in _AVERAGES] for measure in names}
    if not (record or table.series["time"] or any(averages["time"])):
        return None
    estimated = any(one and one.estimated for each in averages.values() for one in each)

    def row(measure: str, kept: float | None, text: Callable[[float], str]) -> list[str]:
        values, pick = table.series[measure], min if measure == "time" else max
        best = pick(values if kept is None else [kept, *values], default=None)
        cells = [NONE if best is None else text(best)] + [
            "≈" * one.estimated + text(one.mean) if one else NONE for one in averages[measure]
        ]
        return [names[measure], *cells]

    best_time = record.time_ms / 1000 if record and record.time_ms is not None else None
    heads = ["", say("Best")] + [say("Last {wins}", wins=wins) for wins in _AVERAGES]
    rows = [
        row("time", best_time, lambda s: seconds(round(1000 * s))),
        row("speed", (record and record.speed) or None, lambda rate: decimal(rate, 2)),
        row("efficiency", record and 100 * record.efficiency, percent_text),
    ]
    return [
        el("div", figure_table(heads, rows, "records"), class_="card"),
        muted(
            say("Averages are of your latest wins."),
            " ",
            estimated and [say("≈ also counts losses that were half cleared, at their pace."), " "],
            say("3BV is the fewest clicks that clear a field without flags."),
        ),
    ]
