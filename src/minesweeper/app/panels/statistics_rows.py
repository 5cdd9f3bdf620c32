"""The whole history, read at once and grouped by size and mode.

`Entry.parse` is too slow for ten thousand lines. One pattern checks them all and picks out the
few fields that the totals need, and only the games on show become entries.
"""

import re
from collections import Counter
from typing import NamedTuple

from minesweeper.app.session import Mode
from minesweeper.app.stored.entries import HELP, OUTCOMES, Entry
from minesweeper.core.size import PRESETS, Size

_NUMBER = "[0-9]{1,15}"
_SIDE = "(?:100|[1-9][0-9]?)"
_SIZE = "|".join([*PRESETS, f"{_SIDE}x{_SIDE}/{_NUMBER}"])
_LINE = re.compile(
    f"^([12]\t[0-9a-z-]{{1,40}}"
    f"\t((?:{_SIZE})\t(?:{'|'.join(Mode)}))"
    f"\t((?:{'|'.join(OUTCOMES)})\t(?:{'|'.join(HELP)}))"
    f"\t({_NUMBER})\t({_NUMBER})\t{_NUMBER}\t({_NUMBER})\t{_NUMBER}\t({_NUMBER})(?:\t.*)?)$",
    re.MULTILINE,
)
_WHOLE, _TABLE, _ENDING, _ENDED_AT, _TIME, _BBBV, _CLICKS = range(7)
_Row = tuple[str, ...]


class Wins(NamedTuple):
    """The wins without help, as columns, oldest first."""

    lines: list[str]
    times_ms: list[int]
    bbbvs: list[int]
    clicks: list[int]


class Games:
    """The games of one size and mode, oldest first."""

    def __init__(self, rows: list[_Row]) -> None:
        # These moments are exact as floats, which sort faster than long integers.
        self._rows = sorted(rows, key=lambda row: float(row[_ENDED_AT]))

    def __len__(self) -> int:
        return len(self._rows)

    def entries(self, start: int = 0, end: int | None = None) -> list[Entry]:
        return [Entry.parse(row[_WHOLE]) for row in self._rows[start:end]]

    def initials(self) -> str:
        """The first letter of each outcome, such as `w` for a win."""
        return "".join([row[_ENDING][0] for row in self._rows])

    def unaided_wins(self) -> Wins:
        rows = [row for row in self._rows if row[_ENDING] == "won\t"]
        numbers = ([int(row[column]) for row in rows] for column in (_TIME, _BBBV, _CLICKS))
        return Wins([row[_WHOLE] for row in rows], *numbers)


class History:
    """A table is named "SIZE MODE", as in the records."""

    def __init__(self, lines: list[str]) -> None:
        self._rows = _LINE.findall("\n".join(map(str, lines)))
        self.unreadable = max(0, len(lines) - len(self._rows))
        tables = Counter([row[_TABLE] for row in self._rows])
        self.counts = {table.replace("\t", " "): count for table, count in tables.items()}

    def games(self, table: str | None = None) -> Games:
        """Those of one table, or of all."""
        wanted = table and table.replace(" ", "\t")
        return Games([row for row in self._rows if row[_TABLE] == wanted] if table else self._rows)


def size_of(text: str) -> Size:
    """Unlike `Size.parse`, allow any density, as the history does."""
    return PRESETS.get(text) or Size(*map(int, text.replace("/", "x").split("x")))
