"""Figures as the result and the statistics show them. One that is undefined shows a dash."""

from minesweeper.app.screen import size_name
from minesweeper.core.size import Size
from minesweeper.words import say, seconds


def time_text(time_ms: float | None) -> str:
    return say("–") if time_ms is None else seconds(round(time_ms))


def rate_text(rate: float | None) -> str:
    return say("–") if rate is None else f"{rate:.2f}"


def percent_text(percent: float | None) -> str:
    # The nudge keeps a half that was computed as 0.49999... rounding up.
    return say("–") if percent is None else f"{int(percent + 0.5 + 1e-9)}%"


def size_text(size: Size) -> str:
    """A preset's name, or a custom size in numbers."""
    return (
        size_name(size)
        if size.preset
        else say("{width} × {height} with {mines} mines", **size._asdict())
    )
