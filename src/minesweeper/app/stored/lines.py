"""Many entries at once.

`Entry.parse` is too slow for ten thousand lines. One pattern checks them all and picks out the
fields that totals and records need, and only the games on show become entries.
"""

import re

from minesweeper.app.session.kinds import STANDARD, table_kind, table_size
from minesweeper.app.stored.entries import (
    FEW_FLAGS,
    HELP,
    IMPORTED,
    MODES,
    OUTCOMES,
    Entry,
    entry_or_none,
)
from minesweeper.app.stored.records import Bests
from minesweeper.core.size import PRESETS, Size

Line = tuple[str, ...]
"""The texts of these columns. Those from COUNTED on are empty in an entry of version 1."""
WHOLE, TABLE, ENDING, ENDED_AT, TIME, BBBV, SOLVED, CLICKS, COUNTED, FLAGS, SOURCE = range(11)
UNAIDED_WIN, UNTIMED_WIN = "won\t", "won\tpause"

_NUMBER = "[0-9]{1,15}+"
_SIDE = "(?:100|[1-9][0-9]?)"
_SIZE = "|".join([*PRESETS, f"{_SIDE}x{_SIDE}/{_NUMBER}"])
_AFTER_VERSION = (
    f"\t[0-9a-z-]{{1,40}}+\t((?:{_SIZE})\t(?:{'|'.join(MODES)}))"
    f"\t((?:{'|'.join(OUTCOMES)})\t(?:{'|'.join(HELP)}))"
    f"\t({_NUMBER})\t({_NUMBER})\t{_NUMBER}\t({_NUMBER})\t({_NUMBER})\t({_NUMBER})"
    f"(?:\t({_NUMBER})\t(-1|{_NUMBER})\t[0-9-]*+\t({IMPORTED}|))?"
)
# A line of any other version is caught whole by the last choice.
_LINE = re.compile(f"^([123]{_AFTER_VERSION}$|.+)", re.MULTILINE)


class Lines:
    """Entries by table. A table is named "SIZE MODE", as in the records, or by `imported_mode`."""

    def __init__(self, text: str) -> None:
        self.unreadable = 0
        groups: dict[str, list[Line]] = {}
        for line in _LINE.findall(text):
            if not line[TABLE]:
                if (entry := entry_or_none(line[WHOLE])) is None:
                    self.unreadable += 1
                    continue
                line = _columns(entry)
            table = line[TABLE]
            if line[SOURCE]:
                size, mode = table.split()
                table = f"{size}\t{imported_mode(mode)}"
            if table not in groups:
                groups[table] = []
            groups[table].append(line)
        self.tables = {table.replace("\t", " "): lines for table, lines in groups.items()}

    def of_size(self, size: Size) -> dict[str, list[Line]]:
        return {name: lines for name, lines in self.tables.items() if table_size(name) == str(size)}


def imported_mode(mode: str) -> str:
    """Such as `imported`, or `no-guess-imported`."""
    return IMPORTED if mode == STANDARD.id else f"{mode}-{IMPORTED}"


def _columns(entry: Entry) -> Line:
    numbers = entry.ended_at, entry.time_ms, entry.bbbv, entry.solved_bbbv, entry.clicks
    return (
        *(entry.line(), f"{entry.size}\t{entry.mode}", f"{entry.outcome}\t{entry.help}"),
        *map(str, (*numbers, entry.counted_score, entry.flags, entry.source)),
    )


def id_in(text: str) -> str:
    """Every version of an entry has the id second."""
    return text.partition("\t")[2].partition("\t")[0]


def with_later(text: str, later: list[str]) -> str:
    """The lines of `text`, and those of games still on their way to it, each game once."""
    for line in later:
        at = text.find(f"\t{id_in(line)}\t")
        stored = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0] if at >= 0 else ""
        if not stored:
            text = f"{text}\n{line}"
        elif supersedes(line, stored):
            text = text.replace(stored, line)
    return text


def supersedes(line: str, stored: str) -> bool:
    """A stored entry that cannot be read stays."""
    other = entry_or_none(stored)
    return other is not None and Entry.parse(line).supersedes(other)


def is_table(name: str) -> bool:
    return bool(re.fullmatch(f"(?:{_SIZE}) (?:{'|'.join(MODES)})", name))


def sets_records(table: str) -> bool:
    kind = table_kind(table)
    return kind is not None and kind.counts


def unaided_wins(lines: list[Line]) -> list[Line]:
    """Only a field that opens at one click is won in no time. Any other had no clock running."""
    wins = [line for line in lines if line[ENDING] == UNAIDED_WIN]
    return [line for line in wins if line[TIME] != "0" or line[BBBV] == "1"]


def untimed_wins(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line[ENDING] == UNTIMED_WIN]


def without_flags(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line[FLAGS] == "0"]


def flags_unknown(lines: list[Line]) -> list[Line]:
    """Those of version 1, and those that version 2 may have miscounted."""
    doubted = (line for line in lines if line[FLAGS] in FEW_FLAGS and line[WHOLE][0] == "2")
    unknown = [line for line in lines if line[FLAGS] in ("", "-1")]
    return unknown + [line for line in doubted if line[ENDING][0] == "w"]


def bests_of(played: list[Line]) -> Bests | None:
    timed = unaided_wins(played)
    wins = timed + untimed_wins(played)
    if not wins:
        return None
    times = [int(win[TIME]) for win in timed]
    speeds = (1000 * int(win[BBBV]) / ms for win, ms in zip(timed, times, strict=True) if ms)
    return Bests(
        min(times, default=None),
        max(speeds, default=0.0),
        max([int(win[BBBV]) / (int(win[CLICKS]) or 1) for win in wins]),
    )
