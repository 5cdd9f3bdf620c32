"""Timed moves, and the text in which saves and replays keep them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid
from minesweeper.words import say

NOWHERE = -1
"""The square of an undo, and of a click that counts but touches no square."""


class Action(StrEnum):
    """The values are stored in saves, so they never change."""

    OPEN = "o"
    FLAG = "f"
    CHORD = "c"
    UNDO = "u"
    LIFT = "l"  # not a click: other programs lift the flags in an opening's way


class Move(NamedTuple):
    action: Action
    square: int
    time_ms: int = 0
    """The game clock, which starts at the first reveal."""


def write_move(move: Move, grid: Grid) -> str:
    """Such as `o3,4@1250`, or `u@9000` for a move without a square."""
    action, square, time_ms = move
    if square == NOWHERE:
        return f"{action}@{time_ms}"
    y, x = divmod(square, grid.stride)
    return action + f"{x},{y}@{time_ms}"  # formatting an enum is slow, and a game has hundreds


def write_moves(moves: Iterable[Move], grid: Grid) -> str:
    return " ".join([write_move(move, grid) for move in moves])


def read_moves(text: str, grid: Grid) -> list[Move]:
    return [_read_move(word, grid) for word in text.split()]


def _read_move(word: str, grid: Grid) -> Move:
    place, _, time = word[1:].partition("@")
    x, _, y = place.partition(",")
    try:
        return Move(Action(word[0]), grid.square(int(x), int(y)) if place else NOWHERE, int(time))
    except ValueError:
        raise InputError(say("“{text}” is not a move.", text=word[:40])) from None
