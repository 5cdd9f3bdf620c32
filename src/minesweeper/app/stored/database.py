"""What can be asked of IndexedDB, which web/storage/history.js carries out.

Answers come later, so work on the history is written as a `Task`: a generator that yields each
request and is sent its answer. A database that fails or never answers gives None.
"""

from collections.abc import Generator, Sequence
from typing import Any, Literal, NamedTuple, TypedDict, TypeVar

from minesweeper.app.stored.entries import Entry, entry_or_none
from minesweeper.app.stored.history import Row
from minesweeper.core.errors import MinesweeperError
from minesweeper.words import say

_T = TypeVar("_T")
Task = Generator[Any, Any, _T]

_ALL_DRAWERS = 10_000


class ReadEntries(TypedDict):
    """Gives the lines of so many drawers, joined, and those drawers' keys."""

    ask: Literal["entries"]
    after: str
    drawers: int


class ReadReplays(TypedDict):
    ask: Literal["replays"]
    ids: list[str]


class Put(Row):
    """Stored only if the game's entry is still `over`. An empty replay leaves the stored one."""

    over: str


class PutGames(TypedDict):
    """Gives the entry that each game had before, or ""."""

    ask: Literal["put"]
    rows: list[Put]


HistoryRequest = ReadEntries | ReadReplays | PutGames


class Unavailable(MinesweeperError):
    """The database is blocked, full or broken."""


class Page(NamedTuple):
    lines: str
    drawers: list[str]


def _ask(request: HistoryRequest) -> Task[Any]:
    answer = yield {"kind": "history", "request": request}
    if answer is None:
        raise Unavailable(say("This browser does not let the game use its history just now."))
    return answer


def read_entries(after: str = "", drawers: int = _ALL_DRAWERS) -> Task[Page]:
    return Page(*(yield from _ask({"ask": "entries", "after": after, "drawers": drawers})))


def read_replays(ids: list[str]) -> Task[list[str]]:
    """A replay that is missing is an empty text."""
    texts = yield from _ask({"ask": "replays", "ids": ids})
    return [text if isinstance(text, str) else "" for text in texts]


def put(rows: list[Put]) -> Task[list[str]]:
    return (yield from _ask({"ask": "put", "rows": rows})) if rows else []


class Added(NamedTuple):
    new: int
    replaced: int


def add_games(rows: Sequence[Row]) -> Task[Added]:
    """Each takes the place of a stored copy that it supersedes. An unreadable copy stays."""
    new = replaced = 0
    tries: list[Put] = [{**row, "over": ""} for row in rows]
    while tries:
        again: list[Put] = []
        for row, found in zip(tries, (yield from put(tries)), strict=True):
            if found == row["over"]:
                new, replaced = new + (not found), replaced + bool(found)
            elif found != row["entry"] and _supersedes(row["entry"], found):
                again.append({**row, "over": found})
        tries = again
    return Added(new, replaced)


def _supersedes(line: str, stored: object) -> bool:
    other = entry_or_none(str(stored))
    return not stored or (other is not None and Entry.parse(line).supersedes(other))
