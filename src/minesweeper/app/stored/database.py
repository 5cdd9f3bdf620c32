"""What can be asked of the history in IndexedDB."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from minesweeper.app.bridge.contract.effects.history import (
    PutGame,
    PutGames,
    ReadEntries,
    ReadReplays,
    RemoveGames,
    UseHistory,
)
from minesweeper.app.bridge.waits import Steps, ask
from minesweeper.app.stored.history import Row
from minesweeper.app.stored.lines import supersedes
from minesweeper.words import say

DRAWERS = 256  # of a long history, since ids end in two hexadecimal digits
_ALL_DRAWERS = 10_000
_DRAWERS_A_TURN = 8  # so that a move made meanwhile does not miss its frame
_READ_MS, _WRITE_MS = 5000, 30_000  # a blocked database never answers


class Drawers(NamedTuple):
    lines: str
    drawers: list[str]


def _ask(request: ReadEntries | ReadReplays | PutGames | RemoveGames) -> Steps[Any]:
    failure = say("This browser does not let the game use its history just now.")
    patience = _WRITE_MS if request["ask"] in ("put", "remove") else _READ_MS
    return (yield from ask(UseHistory(do="history", request=request), failure, patience))


def read_entries(after: str = "", drawers: int = _ALL_DRAWERS) -> Steps[Drawers]:
    return Drawers(*(yield from _ask({"ask": "entries", "after": after, "drawers": drawers})))


def read_in_turns(take_in: Callable[[str], object]) -> Steps[None]:
    """Hands over every entry, a few drawers at a time."""
    after = ""
    while True:
        lines, drawers = yield from read_entries(after, _DRAWERS_A_TURN)
        take_in(lines)
        if len(drawers) < _DRAWERS_A_TURN:
            return
        after = drawers[-1]


def read_replays(ids: list[str]) -> Steps[list[str]]:
    """A replay that is missing is an empty text."""
    texts = yield from _ask({"ask": "replays", "ids": ids})
    return [text if isinstance(text, str) else "" for text in texts]


def put(rows: list[PutGame]) -> Steps[list[str]]:
    return (yield from _ask({"ask": "put", "rows": rows})) if rows else []


def remove_games(ids: list[str]) -> Steps[None]:
    yield from _ask({"ask": "remove", "ids": ids})


class Added(NamedTuple):
    new: int
    replaced: int
    kept: list[PutGame]  # not stored; `over` is the entry that stays


def add_games(rows: Sequence[Row]) -> Steps[Added]:
    """Each takes the place of a stored copy that it supersedes. An unreadable copy stays."""
    new = replaced = 0
    kept: list[PutGame] = []
    tries: list[PutGame] = [{**row, "over": ""} for row in rows]
    while tries:
        again: list[PutGame] = []
        for row, found in zip(tries, (yield from put(tries)), strict=True):
            if found == row["over"]:
                new, replaced = new + (not found), replaced + bool(found)
            elif not found or (found != row["entry"] and supersedes(row["entry"], str(found))):
                again.append({**row, "over": found})
            else:
                kept.append({**row, "over": str(found)})
        tries = again
    return Added(new, replaced, kept)
