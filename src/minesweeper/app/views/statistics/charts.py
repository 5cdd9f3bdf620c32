"""The charts. Their text is HTML, so it never shrinks with them."""

from collections.abc import Iterable
from math import ceil

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.plot import line_plot
from minesweeper.app.views.statistics.scales import TREND, Histogram, Plot
from minesweeper.words import decimal, plural, say

_MOST_EDGE_LABELS = 6


def progress_chart(plot: Plot, measure: str) -> Element:
    low, high = plot.ticks[0], plot.ticks[-1]

    def down(value: float) -> str:
        return f"{100 * (high - value) / (high - low):.1f}"

    def points(values: list[float]) -> Iterable[str]:
        return (f"{100 * at / (len(values) - 1):.1f} {down(v)}" for at, v in enumerate(values))

    paths = {
        "rules": "".join(f"M0 {down(tick)}h100" for tick in plot.ticks),
        # A round cap on a line of almost no length is a dot that stretching leaves round.
        "dots": "".join(f"M{point}h.001" for point in points(plot.dots)),
        "trend": "M" + "L".join(points(plot.trend)),
    }
    label = say(
        "{measure}: the average goes from {first} to {last}.",
        measure=measure,
        first=decimal(plot.trend[0], 2),
        last=decimal(plot.trend[-1], 2),
    )
    chart = line_plot(paths, _numbers(plot.ticks), (say("First win"), say("Latest win")), label)
    dots = plural(
        "Each dot stands for {count} win. The line averages {dots} dots.",
        "Each dot stands for {count} wins. The line averages {dots} dots.",
        count=plot.group,
        dots=TREND,
    )
    return _captioned(
        chart, dots, plot.pinned and [" ", say("Anything off the scale is taken as its top.")]
    )


def histogram_chart(histogram: Histogram) -> Element:
    counts, edges = histogram.wins, _numbers(histogram.edges)
    tallest, every = max(counts), ceil(len(counts) / _MOST_EDGE_LABELS)

    def bar(at: int, count: int) -> Element:
        endless = histogram.endless and at == len(counts) - 1
        if endless:
            label = say("{low}\xa0s or more: {wins}", low=edges[at], wins=decimal(count))
        else:
            label = say(
                "{low} to {high}\xa0s: {wins}",
                low=edges[at],
                high=edges[at + 1],
                wins=decimal(count),
            )
        crowded = histogram.endless and at > len(counts) - 1 - every
        return el(
            "li",
            el("span", label, class_="unseen"),
            at == counts.index(tallest) and el("b", decimal(count), aria_hidden="true"),
            (endless or not (at % every or crowded))
            and el("small", edges[at] + "+" * endless, aria_hidden="true"),
            title=label,
            style=f"height:max(2px,{100 * count / tallest:.1f}%)" if count else "height:0",
        )

    bars = el("ol", (bar(at, count) for at, count in enumerate(counts)), class_="bars")
    return _captioned(bars, say("How many wins took how many seconds."))


def _numbers(steps: list[float]) -> list[str]:
    """With as many decimal places as the steps need."""
    places = max(len(f"{step:f}".rstrip("0").partition(".")[2]) for step in steps)
    return [decimal(step, places) for step in steps]


def _captioned(chart: Element, *caption: Child) -> Element:
    return el("figure", chart, el("figcaption", caption, class_="muted"), class_="chart")
