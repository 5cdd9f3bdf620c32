"""An entry: the one line that the history keeps about each game, beside its replay."""

from datetime import datetime
from typing import NamedTuple

from minesweeper.app.session.kinds import KINDS
from minesweeper.app.stored.checks import damaged, read_date, read_id
from minesweeper.app.stored.documents import Versions
from minesweeper.core.errors import InputError
from minesweeper.core.grid import grid_of
from minesweeper.core.size import PRESETS, Size

MODES = tuple(KINDS)
OUTCOMES = ("won", "lost", "abandoned")
HELP = ("", "undo", "hint", "pause")  # a pause helps only in a kind of game that is unbroken
HERE, IMPORTED = SOURCES = ("", "imported")
UNKNOWN = -1
FEW_FLAGS = tuple("123456789")
_FIELDS_IN_VERSION_1 = 11
_LAST_SECOND = 253_402_000_000  # late in the year 9999, where dates end


def _add_what_records_need(parts: list[str]) -> list[str]:
    """Version 1 does not say how many points came before a hint, so none of those count."""
    if len(parts) != _FIELDS_IN_VERSION_1:
        raise damaged("history")
    _, size, mode, _, helped, _, _, score = parts[:8]
    counted = size in ("small", "medium", "large") and mode != "practice" and helped != "hint"
    return [*parts, score if counted else "0", str(UNKNOWN), "", HERE]


def _doubt_a_few_flags(parts: list[str]) -> list[str]:
    """Version 2 also counted clicks that placed no flag. A win with few may have had none."""
    if parts[3:4] == ["won"] and parts[12:13] and parts[12] in FEW_FLAGS:
        parts[12] = str(UNKNOWN)
    return parts


VERSIONS = Versions(_add_what_records_need, _doubt_a_few_flags)


class Entry(NamedTuple):
    """Written as the version, then these fields, with tabs between."""

    id: str
    size: str
    mode: str
    outcome: str
    help: str
    ended_at: int  # Unix time in milliseconds
    time_ms: int
    score: int
    bbbv: int
    solved_bbbv: int
    clicks: int
    counted_score: int = 0  # the points that count towards the best score
    flags: int = UNKNOWN  # moves that set or lifted one, or tried to; 0 if none was ever set
    begun_on: str = ""  # the player's date at their first move, if it is known
    source: str = HERE

    @property
    def ended_second(self) -> int:
        return min(self.ended_at // 1000, _LAST_SECOND)

    @property
    def ended(self) -> datetime:
        """As the device's clock showed it, which takes the summer time of that day."""
        return datetime.fromtimestamp(self.ended_second)

    @property
    def daily(self) -> str:
        """The date, for the first try at a daily, whose id ends with it."""
        try:
            return read_date(self.id[-10:]).isoformat() if KINDS[self.mode].first_try else ""
        except InputError:
            return ""

    def line(self) -> str:
        return "\t".join(map(str, (VERSIONS.version, *self)))

    def supersedes(self, other: "Entry") -> bool:
        """Of two entries for one game, an ending beats abandoning it, and then the earlier wins.

        Giving up a daily ends its first try, so there the earlier always wins.
        """
        mine, theirs = (
            (entry.outcome == "abandoned" and not entry.daily, entry.ended_at)
            for entry in (self, other)
        )
        return mine < theirs

    @classmethod
    def parse(cls, line: str) -> "Entry":
        version, *parts = line.split("\t")
        parts = VERSIONS.migrated(parts, _number(version))
        if len(parts) != len(cls._fields):
            raise damaged("history")
        flags = UNKNOWN if parts[12] == str(UNKNOWN) else _number(parts[12])
        entry = cls._make([*parts[:5], *map(_number, parts[5:12]), flags, *parts[13:]])
        read_id(entry.id)
        size_of(entry.size)
        if entry.begun_on:
            read_date(entry.begun_on)
        known = entry.mode in MODES and entry.outcome in OUTCOMES and entry.help in HELP
        if not known or entry.source not in SOURCES:
            raise damaged("history")
        return entry


def entry_or_none(line: str) -> Entry | None:
    try:
        return Entry.parse(line)
    except InputError:
        return None


def size_of(text: str) -> Size:
    """Unlike `Size.parse`, allow any density: a field from a file need not leave an opening."""
    if text in PRESETS:
        return PRESETS[text]
    numbers = text.replace("/", "x", 1).split("x")
    if len(numbers) != 3:
        raise damaged("size")
    size = Size(*map(_number, numbers))
    grid_of(size.width, size.height)
    return size


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 16):
        raise damaged("history")
    return int(text)
