"""Words and numbers as a player reads them.

English stands in the code, as gettext expects, so the text given to `say` and `plural` must be a
literal. Call them when the words are needed, never while a module is imported.
"""

from datetime import date

from minesweeper.words.en import WORDS as WORDS


def say(text: str, /, **blanks: object) -> str:
    """A whole sentence or label, with its {blanks} filled."""
    one = WORDS.get(f"{text}.one") if blanks.get("count") == 1 else None
    return (one or WORDS.get(text, text)).format_map(blanks)


def template(text: str, /) -> str:
    """A text whose {blanks} JavaScript fills."""
    return text


def say_as(sense: str, text: str, /, **blanks: object) -> str:
    """The same, for a short text that English uses in several senses, such as "Open"."""
    return text.format_map(blanks)


def plural(one: str, many: str, /, *, count: int, **blanks: object) -> str:
    """The form that suits `count`, which also fills {count}."""
    return (one if count == 1 else many).format(count=count, **blanks)


def decimal(value: float, places: int = 0) -> str:
    return f"{value:,.{places}f}"


def percent(fraction: float, places: int = 0) -> str:
    return f"{decimal(100 * fraction, places)}%"


def chance(probability: float) -> str:
    """A percentage that reads 0 or 100 only for a certainty."""
    if 0 < probability < 0.01:
        return f"<{percent(0.01)}"
    return f">{percent(0.99)}" if 0.99 < probability < 1 else percent(probability)


def seconds(time_ms: float, places: int = 3) -> str:
    """Such as `12.345 s`."""
    return say("{seconds} s", seconds=f"{time_ms / 1000:.{places}f}")


def day(when: date) -> str:
    """A date in full, such as `Dec 25, 2026`."""
    month = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
    return f"{month[when.month - 1]} {when.day}, {when.year}"


def month(when: date) -> str:
    return f"{day(when)[:3]} {when.year}"


def weekday(when: date) -> str:
    """A letter or two, for a calendar's heading."""
    return "MTWTFSS"[when.weekday()]
