"""Cuts lines into cells. A blank is a cell, unless the rows show that it is only spacing."""

import re
from typing import NamedTuple

from minesweeper.formats.symbols import BLANK, SIGNS, meaning

Table = list[list[str]]

_QUOTED = r""""[^"]*+"|'[^']*+'"""
# A comma after one long string ends a row of a list. After cells it begins an empty one.
_ALL_QUOTED = rf"""\s*+(?:(?:{_QUOTED})(?:,? *+(?:{_QUOTED}))*+|(?=.[^"']{{2}})(?:{_QUOTED}),) *+"""
_FLOAT = r"(-?[0-9]{1,2})[.,]0*"


class TextLine(NamedTuple):
    text: str
    parts: list[str]
    """What stands between its delimiters. With one part, the squares are drawn side by side."""
    framed: bool
    """Whether quotes or bars show where it ends, so that spaces there count."""
    pieces: list[str]
    """The parts, or the words of a single one."""

    @property
    def spaced(self) -> bool:
        """Whether each piece is one cell."""
        single = sum(len(piece) == 1 or piece in SIGNS for piece in self.pieces)
        return len(self.parts) > 1 or 2 * single > len(self.pieces) > 1

    @property
    def cells(self) -> list[str]:
        return self.pieces if self.spaced else list("".join(self.pieces))

    def could_join(self, row: "TextLine") -> bool:
        """Whether it is as wide as that row, and written in the same way."""
        return self.shape == row.shape

    @property
    def shape(self) -> tuple[int, bool, bool]:
        if self.framed and len(self.parts) == 1:
            return len(self.parts[0]), False, True
        return len(self.cells), self.spaced, self.framed


def cut(text: str) -> TextLine:
    if re.fullmatch(r"\s*+(?:\[.\] *+){2,}+", text):
        return line_of(text, re.findall(r"\[(.)\]", text), framed=False)
    inner = re.sub(r"^\s*+[\[({][\[({\s]*+", "", text)
    if re.search(r"[\])}]", text[len(text.rstrip("])},; \t")) :]):
        inner = inner.rstrip("])},; \t")
    if re.fullmatch(_ALL_QUOTED, inner):
        return line_of(text, [part[1:-1] for part in re.findall(_QUOTED, inner)], framed=True)
    if "|" in inner:
        inner = inner.strip()
        parts = inner.removeprefix("|").removesuffix("|").split("|")
        return line_of(text, parts, framed=inner.endswith("|"))
    delimiter = next((mark for mark in "\t;," if mark in inner), "\n")
    parts = inner.split(delimiter)
    bare = [re.sub(rf"^ *+({_QUOTED}) *+$", lambda found: found[1][1:-1], part) for part in parts]
    return line_of(text, bare, framed=bare != parts)


def line_of(text: str, parts: list[str], *, framed: bool) -> TextLine:
    filled = [part for part in parts if part.strip()]
    if len(filled) == 1 and len(_cell(filled[0])) > 1 and not _is_sign_or_label(filled[0]):
        parts = filled  # a whole row in one cell
        if delimiter := next((mark for mark in ";," if mark in parts[0]), None):
            parts = parts[0].split(delimiter)
    pieces = parts if len(parts) > 1 else parts[0].split()
    if len(parts) > 1 or (len(pieces) > 1 and all(re.fullmatch(_FLOAT, one) for one in pieces)):
        pieces = [_cell(piece) for piece in pieces]
    return TextLine(text, parts, framed, pieces)


def _is_sign_or_label(part: str) -> bool:
    return _cell(part) in SIGNS or re.fullmatch("[1-9][0-9]", part.strip()) is not None


def _cell(part: str) -> str:
    number = re.fullmatch(_FLOAT, part.strip())
    return number[1] if number else part.strip() or BLANK


def tables(rows: list[TextLine]) -> list[Table]:
    """Each way to take these rows as cells."""
    table = [row.cells for row in rows]
    if any(len(row.parts) > 1 for row in rows):
        ended = [_without_blank_end(row) for row in table]  # some rows may end with a delimiter
        return _with_and_without_margins(table if _is_even(table) or not all(ended) else ended)
    drawn, whole = as_drawn(rows), [list(row.parts[0]) for row in rows]
    # The blanks around the rows may be columns too.
    with_margins = _with_and_without_spacing(whole)[:1] if _is_even(whole) else []
    if drawn is None:
        is_padded = all(row.parts[0].endswith("  ") for row in rows) and not needs_no_blank(table)
        return [table, *with_margins * is_padded]
    ways = _with_and_without_spacing(drawn)
    ways[1:1] = with_margins
    if _is_even(table) and table[0]:
        if needs_no_blank(table):
            return [table]
        ways.append(table)
    return ways


def _with_and_without_spacing(drawn: Table) -> list[Table]:
    columns, ways = list(zip(*drawn, strict=True)), [drawn]
    for first in (0, 1):  # a space after each square
        if len(columns) > 2 and all(set(column) == {BLANK} for column in columns[1 - first :: 2]):
            ways.insert(0, [row[first::2] for row in drawn])
    return ways


def as_drawn(rows: list[TextLine]) -> Table | None:
    """The rows character by character, if their spaces could be squares."""
    texts = [row.parts[0] for row in rows]
    if not all(row.framed for row in rows):
        indent = min(len(text) - len(text.lstrip()) for text in texts)
        end = max(len(text.rstrip()) for text in texts)
        texts = [text[indent:end] for text in texts]
        if needs_no_blank([row.cells for row in rows]):  # then no space makes up a short row
            texts = [text.rstrip() for text in texts]
        gaps = {re.sub(r"\S", "0", text.rstrip()) for text in texts}
        is_array = any(re.search("-1|1[01]", piece) for row in rows for piece in row.pieces)
        if all(row.spaced for row in rows) and (len(gaps) == 1 or is_array):
            return None
    drawn = [list(text) for text in texts]
    return drawn if _is_even(drawn) and any(BLANK in text for text in texts) else None


def _with_and_without_margins(table: Table) -> list[Table]:
    """A spreadsheet saves empty rows and columns around and among the cells that were used."""
    if not _is_even(table):
        return [table]
    inner = table
    for _ in range(2):
        used = [index for index, row in enumerate(inner) if set(row) != {BLANK}]
        if not used:
            return [table]
        inner = [list(column) for column in zip(*inner[used[0] : used[-1] + 1], strict=True)]
    if needs_no_blank(inner):
        return [inner]
    filled = [column for column in zip(*inner, strict=True) if set(column) != {BLANK}]
    closed_up = [list(row) for row in zip(*filled, strict=True)]
    if needs_no_blank(closed_up):
        return [closed_up, inner]
    return [table] if inner == table else [table, inner]


def needs_no_blank(table: Table) -> bool:
    """Whether it has signs of its own for all that a blank could mean."""
    signs = {cell for row in table for cell in row}
    unnumbered = [meaning(sign) for sign in signs if meaning(sign) in "0.*?"]
    return BLANK not in signs and len(unnumbered) > 1 and not {"0", "."}.isdisjoint(unnumbered)


def _without_blank_end(row: list[str]) -> list[str]:
    return row[: max((index + 1 for index, cell in enumerate(row) if cell != BLANK), default=0)]


def _is_even(table: Table) -> bool:
    return len(set(map(len, table))) == 1
