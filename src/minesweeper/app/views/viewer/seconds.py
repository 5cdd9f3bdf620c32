"""Where a game's seconds went, and its longest waits."""

from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.viewer.tab import Tab
from minesweeper.app.views.widgets import heading
from minesweeper.coach.waits import StepWait, totals_of
from minesweeper.words import say, seconds

_LONGEST = 3


def where_the_seconds_went(tab: Tab, waits: list[StepWait]) -> Child:
    total = sum(wait.ms for wait in waits)
    if not total:
        return None
    shares = (
        el(
            "div",
            el("dt", kind.label),
            el("dd", seconds(ms, 1)),
            style=f"--share: {ms / total:.1%}",
        )
        for kind, ms in totals_of(waits).items()
        if ms
    )
    longest = sorted((wait for wait in waits if wait.ms), key=lambda wait: -wait.ms)[:_LONGEST]
    rows = (tab.move_row(move, kind.label, "", None, seconds(ms, 1)) for move, kind, ms in longest)
    return [
        heading(say("Where the seconds went")),
        el("dl", shares, class_="terms shares"),
        heading(say("Longest waits")),
        el("div", rows, class_="moves", key="waits"),
    ]
