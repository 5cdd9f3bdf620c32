"""The numbers or letters that label a board's rows and columns, and the bullets before rows."""

import re
from string import ascii_lowercase

from minesweeper.formats.cells import TextLine, line_of
from minesweeper.formats.symbols import BLANK, SIGNS

_FEWEST_ALONE = 3  # a shorter run, such as 1 2, is in most positions
_BULLETS = ("-", "*", "+", "•", "#", "//")


def without_rulers(rows: list[TextLine]) -> list[tuple[list[TextLine], str]]:
    """Each way to take the rows, with any labels that it leaves out but could be squares."""
    if is_ruled(rows):
        body = rows[1:-1] if len(rows) > 2 and rows[-1].pieces == rows[0].pieces else rows[1:]
        return [(list(map(_unlabelled, body)), "")]
    if bullet := _bullet(rows):
        bare = list(map(_unlabelled, rows))
        if bullet not in SIGNS or not all(row.spaced for row in rows):
            return [(bare, "")]
        if not any(bullet in row.cells for row in bare):
            return [(rows, ""), (bare, bullet)]
    labels, heads = _labels(rows), _heads(rows[0])
    is_sure = bool(labels) and any(row.pieces[0] not in SIGNS or _stands_out(row) for row in rows)
    if len(labels) >= (2 if is_sure else _FEWEST_ALONE):
        bare = list(map(_unlabelled, rows))
    elif len(rows) > 1 and len(heads) == len(rows[1].cells) > 1 and not set(heads) <= SIGNS:
        bare, is_sure = rows[1:], True
    elif len(rows) > 1 and len(heads) >= _FEWEST_ALONE and rows[0].spaced:
        bare, labels, is_sure = rows[1:], heads, False
    else:
        return [(rows, "")]
    if is_sure:
        return [(bare, "")]
    ways = [(rows, ""), (bare, " ".join(labels))]
    return ways[::-1] if len(labels) > _FEWEST_ALONE else ways


def is_ruled(rows: list[TextLine]) -> bool:
    """Whether the first line labels the columns of rows that each begin with a label."""
    heads = _heads(rows[0])
    body = [row for row in rows[1:] if row.pieces != rows[0].pieces]
    if len(heads) < 2 or not _labels(body):
        return False
    first = _unlabelled(body[0])
    return len(heads) in (len(first.cells), len(first.parts[0]))


def _bullet(rows: list[TextLine]) -> str:
    """The mark of a list or a comment, if it and a space begin every row."""
    if len(rows) < 2 or any(row.framed or len(row.parts) > 1 for row in rows):
        return ""
    indent = rows[-1].text.removesuffix(rows[-1].text.lstrip())
    marked = (b for b in _BULLETS if all(row.text.startswith(f"{indent}{b} ") for row in rows))
    return next(marked, "")


def _stands_out(row: TextLine) -> bool:
    """Whether only its first piece is set apart, as in `1 ..*.`."""
    return len(row.pieces) == 2 and len(row.pieces[1]) > 2


def _heads(line: TextLine) -> list[str]:
    heads = [cell for cell in line.cells if cell != BLANK]
    return heads if _counts(heads) else []


def _labels(rows: list[TextLine]) -> list[str]:
    labels = [row.pieces[0].rstrip(":.)") if len(row.pieces) > 1 else "" for row in rows]
    return labels if _counts(labels) or (len(labels) > 3 and _counts(labels[::-1])) else []


def _counts(labels: list[str]) -> bool:
    """Whether they run from 0, 1 or A. Over narrow columns only the last digit is written."""
    runs = [list(ascii_lowercase[: len(labels)])]
    for first in (0, 1):
        numbers = range(first, first + len(labels))
        runs += [[form % number for number in numbers] for form in ("%d", "%02d")]
        runs.append([str(number % 10) for number in numbers])
    return bool(labels) and [label.lower() for label in labels] in runs


def _unlabelled(row: TextLine) -> TextLine:
    rest = row.parts[1:] or [re.sub(r"^\s*+\S++", "", row.parts[0])]
    return line_of(row.text, rest, framed=row.framed)
