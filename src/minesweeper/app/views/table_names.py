"""What each table of games is called, and where it stands among the others."""

from minesweeper.app.session.kinds import DAILY, KINDS, STANDARD, size_text
from minesweeper.app.stored.entries import size_of
from minesweeper.app.stored.imported import kind_name
from minesweeper.app.stored.lines import imported_mode
from minesweeper.core.size import PRESETS
from minesweeper.words import say

_IMPORTED_KINDS = {imported_mode(kind): kind for kind in KINDS}


def table_names(tables: set[str]) -> dict[str, str]:
    return {table: _table_name(table) for table in sorted(tables, key=_place)}


def _table_name(table: str) -> str:
    size, mode = table.split()
    if mode == DAILY.id:
        return DAILY.name()
    if mode == STANDARD.id:
        return size_text(size_of(size))
    if mode in _IMPORTED_KINDS:
        kinds = [say("Imported"), kind_name(_IMPORTED_KINDS[mode])]
    else:
        kinds = [KINDS[mode].name()]
    return " · ".join(filter(None, [size_text(size_of(size)), *kinds]))


def _place(table: str) -> tuple[object, ...]:
    size, mode = table.split()
    rank = list(PRESETS).index(size) if size in PRESETS else len(PRESETS)
    return rank, size_of(size), [*KINDS, *_IMPORTED_KINDS].index(mode)
