"""The kinds of game: what each is called, what it counts for, and how its mines are laid."""

from collections.abc import Callable
from datetime import date
from typing import Literal, NamedTuple

from minesweeper.core.mode import Mode
from minesweeper.core.size import BEGINNER, Size
from minesweeper.words import day, say

# `opening` keeps mines out of the first square's block, and `square` out of that square alone.
Laying = Literal["opening", "square", "no-guess", "given"]


class Kind(NamedTuple):
    id: str  # stored in saves, records and the history, so it never changes
    name: Callable[[], str]
    about: Callable[[], str] = str
    laying: Laying = "opening"
    counts: bool = True  # for the best score, and for records of its own
    undo: bool = True
    unbroken: bool = False  # a time is a record only if the clock never stopped
    first_try: bool = False  # it waits until it is finished or given up, and counts only once
    mode: Mode = Mode.STANDARD  # as files and links name it

    @property
    def public_id(self) -> str:
        """In addresses and messages, where `classic` is a look."""
        return "standard" if self.id == "classic" else self.id

    @property
    def fair(self) -> bool:
        return self.mode.fair


STANDARD = Kind(
    "classic", lambda: say("Standard"), lambda: say("The usual rules. Some fields need a guess.")
)
NO_GUESS = Kind(
    "no-guess",
    lambda: say("No-guess"),
    lambda: say("Every field can be cleared by logic alone."),
    laying="no-guess",
    mode=Mode.NO_GUESS,
)
FAIR = Kind(
    "fair",
    lambda: say("Fair"),
    lambda: say("No luck: a guess that you had to make is safe, and any other hits a mine."),
    mode=Mode.FAIR,
)
TOURNAMENT = Kind(
    "tournament",
    lambda: say("Tournament"),
    lambda: say(
        "As in ranked play: only the first square is sure to be safe, there is no undo, and a "
        "pause costs the time record."
    ),
    laying="square",
    undo=False,
    unbroken=True,
    mode=Mode.TOURNAMENT,
)
DAILY = Kind("daily", lambda: say("Daily"), laying="given", first_try=True, mode=Mode.NO_GUESS)
PRACTICE = Kind("practice", lambda: say("Practice"), laying="given", counts=False, mode=Mode.KNOWN)
FAIR_PRACTICE = PRACTICE._replace(
    name=lambda: f"{PRACTICE.name()} · {FAIR.name()}", mode=Mode.KNOWN_FAIR
)

KINDS = {kind.id: kind for kind in (STANDARD, NO_GUESS, FAIR, TOURNAMENT, DAILY, PRACTICE)}
CHOICES = tuple(kind for kind in KINDS.values() if kind.laying != "given")


def table_name(size: Size, kind_id: str) -> str:
    """Records and statistics are kept in a table for each size and kind."""
    return f"{size} {kind_id}"


def table_size(table: str) -> str:
    return table.partition(" ")[0]


def table_kind(table: str) -> Kind | None:
    """None for imported games."""
    return KINDS.get(table.partition(" ")[2])


def daily_name(iso_date: str) -> str:
    return say("Daily {date}", date=day(date.fromisoformat(iso_date)))


def size_name(size: Size) -> str:
    match size.preset:
        case "small":
            return say("Small")
        case "medium":
            return say("Medium")
        case "large":
            return say("Large")
        case "intermediate":
            return say("Intermediate")
        case "expert":
            return say("Expert")
    return say("Beginner") if size == BEGINNER else say("Custom")


def size_text(size: Size) -> str:
    """Its name if it has one, or else its numbers."""
    named = size.preset or size == BEGINNER
    return size_name(size) if named else f"{size.width} × {size.height} / {size.mines}"
