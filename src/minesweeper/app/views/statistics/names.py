"""What each table of games is called, and where it stands among the others."""

from minesweeper.app.session.kinds import DAILY, KINDS, STANDARD, size_text
from minesweeper.app.stored.entries import IMPORTED, size_of
from minesweeper.core.size import PRESETS
from minesweeper.words import say


def table_names(tables: set[str]) -> dict[str, str]:
    return {table: _table_name(table) for table in sorted(tables, key=_place)}


def _table_name(table: str) -> str:
    size, mode = table.split()
    if mode == DAILY.id:
        return DAILY.name()
    if mode == STANDARD.id:
        return size_text(size_of(size))
    kind = say("Imported") if mode == IMPORTED else KINDS[mode].name()
    return f"{size_text(size_of(size))} · {kind}"


def _place(table: str) -> tuple[object, ...]:
    size, mode = table.split()
    rank = list(PRESETS).index(size) if size in PRESETS else len(PRESETS)
    return rank, size_of(size), [*KINDS, IMPORTED].index(mode)
