"""Rows of signs as a field or a position, in every way that makes sense of them."""

import re
from functools import reduce
from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import read_rows, squares_of
from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats import symbols
from minesweeper.formats.contents import Contents, one_of, wrong_total
from minesweeper.formats.layout import TextLayout, layouts
from minesweeper.formats.refusals import UnknownSign
from minesweeper.formats.stated import Stated
from minesweeper.words import say

# How well a reading keeps the rules. A whole field has all of its numbers, or none.
_WHOLE_FIELD, _SOUND, _ODD, _IMPOSSIBLE, _REFUSED = range(5)
_LONGEST_QUOTE = 30


class _Reading(NamedTuple):
    contents: Contents
    rank: int
    choices: list[str]
    """In words, what it takes the doubtful parts for."""


def read_pasted_rows(text: str) -> Contents:
    readings: list[_Reading] = []
    refusals = []
    for layout in layouts(text):
        try:
            found = _readings(layout)
        except InputError as refusal:
            refusals.append(refusal)
        else:
            readings += [one for one in found if all(one[0] != other[0] for other in readings)]
    if not readings:
        raise refusals[0]
    readings.sort(key=lambda reading: reading.rank)
    shared = set.intersection(*(set(reading.choices) for reading in readings))
    return one_of(
        [
            contents._replace(reading=", ".join(one for one in choices if one not in shared))
            for contents, _, choices in readings
        ]
    )


def _readings(layout: TextLayout) -> list[_Reading]:
    """The usual meaning of its signs, and any other that keeps the rules as well or better."""
    _check(layout)
    stated = reduce(Stated.joined, layout.stated, Stated())
    signs = {cell for row in layout.cells for cell in row}
    doubtful, covered = symbols.doubtful(signs), symbols.usually_covered(signs)
    usual = _reading(layout, stated, covered, doubtful)
    others = [
        _reading(layout, stated, other, doubtful)
        for other in (frozenset[str](), *(frozenset([sign]) for sign in doubtful))
        if doubtful and other != covered
    ]
    others = [reading for reading in others if _shows_something(reading.contents)]
    is_field = any(reading.rank == _WHOLE_FIELD for reading in (usual, *others))
    worst = _WHOLE_FIELD if is_field else _SOUND if usual.rank <= _ODD else _ODD
    others = [reading for reading in others if reading.rank <= worst]
    if usual.contents.refusal and not others:
        raise InputError(usual.contents.refusal)
    return [usual, *others]


def _shows_something(contents: Contents) -> bool:
    """A field without mines, or a position with nothing open, can be made of almost any signs."""
    if contents.replay:
        return contents.replay.field.mines != 0
    return contents.position is not None and contents.position.opened != 0


def _check(layout: TextLayout) -> None:
    if layout.breaks_after:
        raise InputError(
            say(
                "The rows break off after row {row}. A file holds one field.",
                row=layout.breaks_after,
            )
        )
    for number, row in enumerate(layout.cells, 1):
        for cell in row:
            if cell not in symbols.SIGNS:
                raise UnknownSign(
                    say(
                        "Row {row} holds {symbol}, which is none of: {allowed}",
                        row=number,
                        symbol=repr(cell[:_LONGEST_QUOTE]),
                        allowed=" ".join(symbols.PLAIN),
                    )
                )


def _reading(
    layout: TextLayout, stated: Stated, covered: frozenset[str], doubtful: list[str]
) -> _Reading:
    rows = ["".join(symbols.meaning(cell, covered) for cell in row) for row in layout.cells]
    size = f"{len(rows[0])} × {len(rows)}"
    if layout.left_out:
        size = say("{size} without “{text}”", size=size, text=layout.left_out[:_LONGEST_QUOTE])
    choices = [size, *(_in_words(sign, symbols.meaning(sign, covered)) for sign in doubtful)]
    try:
        contents = contents_of_rows(rows, stated)
    except InputError as refusal:
        return _Reading(Contents(refusal=str(refusal)), _REFUSED, choices)
    if contents.position:
        signs = {cell for row in layout.cells for cell in row}
        is_mixed = sum(symbols.meaning(sign, covered) == "?" for sign in signs) > 1
        rank = max(_position_rank(contents.position), _ODD if is_mixed else _SOUND)
    else:
        rank = _field_rank(contents.as_replay().field, rows)
    return _Reading(contents, rank, choices)


def _in_words(sign: str, meaning: str) -> str:
    if meaning == "?":
        return say("“{sign}” is covered", sign=sign)
    if meaning == "*":
        return say("“{sign}” is a mine", sign=sign)
    return say("“{sign}” is safe", sign=sign)


def _position_rank(position: Position) -> int:
    rank, covered = _SOUND, position.covered
    for square in squares_of(position.opened):
        around, number = position.grid.around(square), position.numbers[square]
        if number > (around & covered).bit_count():
            return _IMPOSSIBLE
        if (around & position.flags).bit_count() > number or (around & covered and not number):
            rank = _ODD
    return _IMPOSSIBLE if (position.mine_count or 0) > covered.bit_count() else rank


def _field_rank(field: Field, rows: list[str]) -> int:
    text = " ".join(rows)
    has_gaps = any(symbol == "." and field.numbers[at] for at, symbol in enumerate(text))
    return _SOUND if has_gaps and re.search("[1-8]", text) else _WHOLE_FIELD


def contents_of_rows(rows: list[str], stated: Stated) -> Contents:
    """Of plain symbols: a field if no square is covered or flagged, and otherwise a position."""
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
    return Contents(position=Position.from_rows(seen, stated.mines))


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
