"""Showing results: JSON lines for programs; drawn fields, tables and progress for people."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from time import monotonic

from minesweeper.cli.inputs import label
from minesweeper.cli.terminal import harmless

_COLOURS = {
    "0": "2",
    "1": "94",
    "2": "32",
    "3": "91",
    "4": "35",
    "5": "31",
    "6": "36",
    ".": "2",
    "*": "1;31",
    "X": "1;97;41",
    "F": "1;33",
    "W": "1;35",
    "S": "1;30;42",
    "G": "1;30;43",
}
_BAR_WIDTH = 30
_BAR_DELAY_S = 0.5
_BAR_INTERVAL_S = 0.1
_ERASE_LINE = "\r\x1b[K"


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result), flush=True)


def print_title(names: Sequence[str], index: int) -> None:
    """Say which input follows, if there are several."""
    if len(names) > 1:
        print("\n" * bool(index) + harmless(label(names[index])))


def print_rows(rows: Iterable[Sequence[str]]) -> None:
    """A field or position with a space between squares, which reads back as it stands."""
    for row in rows:
        print(" ".join(map(_coloured, row)))


def print_ruled(rows: Sequence[Sequence[str]], first: int) -> None:
    """The same with its columns and rows numbered from `first`."""
    columns = [str(x + first) for x in range(len(rows[0]))]
    width = max(len(cell) for row in (columns, *rows) for cell in row)
    margin = len(str(len(rows) - 1 + first))
    print(" " * margin, "", *(column.rjust(width) for column in columns))
    for y, row in enumerate(rows, first):
        print(str(y).rjust(margin), "", *(" " * (width - len(at)) + _coloured(at) for at in row))


def print_table(rows: Sequence[Sequence[object]], align: str) -> None:
    """`align` has a `<` or `>` for each column."""
    cells = [[harmless(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (
            f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True)
        )
        print("  ".join(padded).rstrip())


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share done. It draws on a terminal, in long runs only."""
    due = monotonic() + _BAR_DELAY_S
    drawn = False

    def show(share: float) -> None:
        nonlocal due, drawn
        if monotonic() >= due and sys.stderr.isatty():
            due, drawn = monotonic() + _BAR_INTERVAL_S, True
            bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            print(f"\r[{bar}] {share:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if drawn:
            print(_ERASE_LINE, end="", file=sys.stderr, flush=True)


def _coloured(cell: str) -> str:
    wanted = cell in _COLOURS and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return f"\x1b[{_COLOURS[cell]}m{cell}\x1b[0m" if wanted else cell
