"""The figures of a game in words, wherever they are shown."""

from minesweeper.app.views.widgets import NONE
from minesweeper.core.size import Size
from minesweeper.metrics import pace
from minesweeper.metrics.summary import Summary, bbbv_per_second, efficiency, estimated_time_ms
from minesweeper.words import decimal, percent, say, seconds


def figure_names() -> dict[str, str]:
    """By the ids that the settings and the markup use, in the order in which they stand."""
    return {
        "time": say("Time"),
        "3bv": "3BV",
        "3bv-per-second": "3BV/s",
        "efficiency": say("Efficiency"),
        "estimate": say("Estimated time"),
        "clicks": say("Clicks"),
        "goal": say("Goal"),
        "clicks-per-second": say("Clicks a second"),
        "throughput": say("Throughput"),
        "stnb": "STNB",
        "rqp": "RQP",
    }


def figure_values(size: Size, summary: Summary, time_ms: int) -> dict[str, str]:
    solved, clicks = summary.solved_bbbv, summary.clicks.total
    return {
        "time": seconds(time_ms),
        "3bv": work_text(solved, summary.bbbv),
        "3bv-per-second": speed_text(solved, time_ms),
        "efficiency": efficiency_text(solved, clicks),
        "estimate": estimate_text(solved, summary.bbbv, time_ms),
        "clicks": str(clicks),
        "goal": str(summary.goal),
        "clicks-per-second": _rate(pace.clicks_per_second(summary, time_ms)),
        "throughput": _rate(pace.throughput(summary)),
        "stnb": _rate(pace.stnb(size, summary, time_ms)),
        "rqp": _rate(pace.rqp(summary, time_ms)),
    }


def work_text(solved: int, bbbv: int) -> str:
    return str(solved) if solved == bbbv else f"{solved}/{bbbv}"


def speed_text(solved: int, time_ms: int) -> str:
    return _rate(bbbv_per_second(solved, time_ms))


def efficiency_text(solved: int, clicks: int) -> str:
    whole = efficiency(solved, clicks)
    return NONE if whole is None else percent(whole / 100)


def estimate_text(solved: int, bbbv: int, time_ms: int, places: int = 3) -> str:
    estimate = estimated_time_ms(solved, bbbv, time_ms)
    return NONE if estimate is None else seconds(estimate, places)


def outcome_names() -> dict[str, str]:
    return {"won": say("Won"), "lost": say("Lost"), "abandoned": say("Abandoned")}


def _rate(value: float | None) -> str:
    return NONE if value is None else decimal(value, 2)
