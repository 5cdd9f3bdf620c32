"""Callers' arguments. A wrong one gets an InputError that says what was expected."""

import operator
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from types import UnionType
from typing import TypeVar

from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid
from minesweeper.formats.refusals import unknown_format

Square = tuple[int, int]
_Item = TypeVar("_Item")


def unexpected(value: object, wanted: str) -> InputError:
    return InputError(f"Expected {wanted}, not {reprlib.repr(value)}.")


def expect(value: object, kind: type | UnionType, wanted: str) -> None:
    if not isinstance(value, kind):
        raise unexpected(value, wanted)


@contextmanager
def reading(text: str, wanted: str) -> Iterator[None]:
    """Text in no format at all is likelier a wrong argument, such as a file's name, than damage."""
    try:
        yield
    except InputError as error:
        if error.args != unknown_format().args:
            raise
        raise unexpected(text, wanted) from None


def listed(items: Iterable[_Item], kind: type, wanted: str) -> list[_Item]:
    """A string is refused, since it would be taken letter by letter."""
    with suppress(TypeError):
        if not isinstance(items, str | bytes):
            found = list(items)
            if all(isinstance(item, kind) for item in found):
                return found
    raise unexpected(items, wanted)


def switch(value: bool, name: str) -> bool:
    if type(value).__name__ != "bool":  # by name, to take numpy's too
        raise unexpected(value, f"True or False for {name}")
    return bool(value)


def whole(number: int, name: str) -> int:
    try:
        return _integer(number)
    except TypeError:
        raise unexpected(number, f"a whole number for {name}") from None


def count(number: int, name: str) -> int:
    if (plain := whole(number, name)) < 0:
        raise unexpected(number, f"0 or more for {name}")
    return plain


def square_in(grid: Grid, square: Square) -> int:
    try:
        if not isinstance(square, tuple) and isinstance(square, bytes | Set | Mapping):
            raise TypeError  # these may well unpack into two numbers
        x, y = map(_integer, square)
    except (TypeError, ValueError):
        raise unexpected(square, "a square as two whole numbers (x, y)") from None
    return grid.square(x, y)


def _integer(number: int) -> int:
    """A plain int, since one of numpy's would overflow in a bitboard without a word."""
    if isinstance(number, bool):
        raise TypeError
    return operator.index(number)
