"""What the lines around the rows state: the size, the mine total and the start."""

import re
from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid
from minesweeper.formats.contents import wrong_total
from minesweeper.words import say

_NUMBER = "(0|[1-9][0-9]{0,4})"
_BETWEEN = r"(?:\s*+[x×/,;]\s*+|\s++)"
_BARE = rf"{_NUMBER}(?:{_BETWEEN}{_NUMBER})?(?:{_BETWEEN}{_NUMBER})?[\s,;]*+"
_SIZE = rf"\b{_NUMBER}\s?[x×]\s?{_NUMBER}\s?[x×/]\s?{_NUMBER}\b"
_TOTALS = (
    rf"\b(?:mines|bombs)\b[\s:=,;]*+{_NUMBER}\b(?!\s?[x×])",
    rf"\b{_NUMBER}\s*+(?:mine|bomb)s?\b",
)
_START = r"\bstart\s*+([0-9]{1,4})\s*+,\s*+([0-9]{1,4})[\s,;]*+$"
_LONGEST_LINE = 200


class Stated(NamedTuple):
    sides: tuple[int, int] | None = None
    """In either order, since people write both."""
    mines: int | None = None
    start: tuple[int, int] | None = None

    def joined(self, other: "Stated") -> "Stated":
        if self.mines is not None and other.mines not in (None, self.mines):
            raise wrong_total(self.mines, other.mines)
        mines = other.mines if self.mines is None else self.mines
        return Stated(self.sides or other.sides, mines, self.start or other.start)

    def check_sides(self, grid: Grid) -> None:
        if self.sides and sorted(self.sides) != sorted((grid.width, grid.height)):
            raise InputError(
                say(
                    "The size is stated as {stated}, but the rows are {found}.",
                    stated="{} × {}".format(*self.sides),
                    found=f"{grid.width} × {grid.height}",
                )
            )


def bare_numbers(line: str) -> Stated | None:
    """A line of one to three numbers, as the total, the size or both."""
    found = re.fullmatch(_BARE, line, re.IGNORECASE)
    numbers = [int(number) for number in found.groups() if number] if found else []
    match numbers:
        case [mines]:
            return Stated(mines=mines)
        case [width, height, *rest] if width and height:
            return Stated((width, height), rest[0] if rest else None)
    return None


def stated_in(words: str) -> Stated:
    """What a title says. A count of the mines that are left is no total."""
    words = words[:_LONGEST_LINE].lower().replace('"', "")
    start = re.search(_START, words)
    stated = Stated(start=(int(start[1]), int(start[2])) if start else None)
    if size := re.search(_SIZE, words):
        return stated._replace(sides=(int(size[1]), int(size[2])), mines=int(size[3]))
    if not re.search(r"\b(?:left|remain|to go|more)", words):
        for pattern in _TOTALS:
            if total := re.search(pattern, words):
                return stated._replace(mines=int(total[1]))
    return stated
