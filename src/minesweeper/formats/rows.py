"""The one tolerant reader of rows: it finds the squares among whatever else was pasted."""

import re
from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import read_rows
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats import symbols
from minesweeper.formats.contents import Contents, wrong_total
from minesweeper.formats.refusals import unknown_format
from minesweeper.formats.stated import Stated, bare_numbers, stated_in
from minesweeper.words import say

_RULE = r"[-=_+~:─-╿]*|~~~\w*"  # a table's lines, or nothing but separators


class _Line(NamedTuple):
    text: str
    pieces: list[str]


def read_pasted_rows(text: str) -> Contents:
    """A field if no square is covered or flagged, and otherwise a position."""
    lines, stated, warning = _find_rows(text)
    array = symbols.is_array([line.pieces for line in lines])
    rows = [symbols.squares(line.pieces, array=array) for line in lines]
    return contents_of_rows(rows, stated)._replace(warning=warning)


def contents_of_rows(rows: list[str], stated: Stated) -> Contents:
    """The same for rows of plain symbols."""
    grid, text = read_rows(rows, symbols.PLAIN)
    stated.check_sides(grid)
    if "?" in text or "F" in text:
        return _position(rows, stated)
    field = Replay(_field(rows, stated))
    if not text.strip("0 "):  # with no mine and no dot, it is also a position that is all open
        return _position(rows, stated)._replace(replay=field)
    return Contents(field)


def _position(rows: list[str], stated: Stated) -> Contents:
    seen = [row.replace(".", "0").replace("*", "F") for row in rows]
    position = Position.from_rows(seen, stated.mines or 0)
    return Contents(position=position, total_missing=stated.mines is None)


def _field(rows: list[str], stated: Stated) -> Field:
    field = Field.from_rows([re.sub("[0-8]", ".", row) for row in rows], stated.start)
    if "".join(rows).strip("0.*"):
        for y, row in enumerate(rows):
            for x, symbol in enumerate(row):
                if symbol not in f".*{field.numbers[field.grid.square(x, y)]}":
                    raise InputError(
                        say(
                            "The {number} in row {row}, column {column} does not match the mines "
                            "around it. Write a mine as * and a covered square as ?.",
                            number=symbol,
                            row=y + 1,
                            column=x + 1,
                        )
                    )
    if stated.mines not in (None, field.size.mines):
        raise wrong_total(stated.mines or 0, field.size.mines)
    return field


def _find_rows(text: str) -> tuple[list[_Line], Stated, str]:
    """The lines that are rows, what the others state, and any doubt about which is which."""
    stated = Stated()
    blocks: list[list[_Line]] = [[]]
    for line in _lines(text):
        is_words = _is_words(line)
        if is_words:
            stated = stated.joined(stated_in(line.text))
        if not is_words and line.pieces:
            blocks[-1].append(line)
        elif blocks[-1]:
            blocks.append([])
    blocks = [block for block in blocks if block]
    lines = [line for block in blocks for line in block]
    if not lines:
        raise unknown_format()
    last = _alone(blocks[-1]) if len(blocks) > 1 and len(blocks[-2]) > 1 else None
    if last and not _fits_among(lines[-1], lines[:-1]):
        stated, lines = stated.joined(last), lines[:-1]
    warning = ""
    while len(lines) > 1 and (numbers := bare_numbers(lines[0].text)):
        first, *others = lines
        is_size = sorted(numbers.sides or ()) == sorted(_sides(others))
        only_x = "x" in first.text and not any("x" in line.text for line in others)
        if _fits_among(first, others) and not (is_size and only_x):
            if is_size:
                warning = say("The first line was read as a row, though it could be the size.")
            break
        stated, lines = stated.joined(numbers), others
    _check_one_block(blocks, lines)
    return lines, stated, warning


def _alone(block: list[_Line]) -> Stated | None:
    """Under the rows, numbers count only if set apart: a row that was cut short looks the same."""
    return bare_numbers(block[0].text) if len(block) == 1 else None


def _lines(text: str) -> list[_Line]:
    # A list of lists or of strings may stand on one line, and after a name.
    text = re.sub(r"(?<=[=(])[ \t]*+(?=\[)", "\n", text)
    text = re.sub(r"(?<=\])[ \t,]*+(?=\[)", "\n", text)
    if re.search(r"""^\s*+\[["'][^\s"',]{3}""", text, re.MULTILINE):
        text = re.sub(r"""(?<=["']),[ \t]*+(?=["'])""", "\n", text)
    lines = [_Line(line.strip(), symbols.pieces(line)) for line in text.split("\n")]
    return [
        line for line in lines if not (line.pieces and re.fullmatch(_RULE, "".join(line.pieces)))
    ]


def _is_words(line: _Line) -> bool:
    """A row with a stray word is still a row, so that it is refused and not passed over."""
    if re.fullmatch("```[a-z]+", line.text):
        return True
    strays = [symbol for symbol in symbols.squares(line.pieces) if symbol not in symbols.PLAIN]
    return sum(map(str.isalpha, strays)) > 1 and not _is_mostly_squares(line.pieces)


def _is_mostly_squares(pieces: list[str]) -> bool:
    cells = pieces if len(pieces) > 1 else pieces[0]
    known = sum(symbols.squares([cell], array=True) in set(symbols.PLAIN) for cell in cells)
    return known >= max(3, 0.6 * len(cells))


def _sides(lines: list[_Line]) -> tuple[int, int]:
    """The width in the middle of these rows, and their number."""
    middle = lines[len(lines) // 2].pieces
    return len(symbols.squares(middle, array=symbols.is_array([middle]))), len(lines)


def _fits_among(line: _Line, others: list[_Line]) -> bool:
    """Whether a line of numbers could be one more row: as wide, and spaced in the same way."""
    middle = others[len(others) // 2].pieces
    array = symbols.is_array([line.pieces, middle])
    row = symbols.squares(line.pieces, array=array)
    return (
        not row.strip(symbols.PLAIN)
        and len(row) == len(symbols.squares(middle, array=array))
        and (len(line.pieces) > 1) == (len(middle) > 1)
    )


def _check_one_block(blocks: list[list[_Line]], rows: list[_Line]) -> None:
    """Rows may all be set apart, as some mail programs do, but two groups are two fields."""
    kept = set(map(id, rows))
    sizes = [size for block in blocks if (size := sum(id(line) in kept for line in block))]
    if len(sizes) > 1 and max(sizes) > 1:
        raise InputError(
            say("The rows break off after row {row}. A file holds one field.", row=sizes[0])
        )
