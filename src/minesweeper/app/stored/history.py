"""Ended games on their way to IndexedDB, which keeps an entry and a replay for each.

IndexedDB writes later, so a game waits in localStorage, in the outbox, until it has arrived.
"""

from typing import NamedTuple

from minesweeper.app.doors import Json, encode
from minesweeper.app.session import Mode
from minesweeper.app.stored.checks import VERSION, NewerVersion, damaged, read_document, take, whole
from minesweeper.app.stored.packing import pack_replay, unpack_replay
from minesweeper.app.stored.saves import read_id
from minesweeper.app.stored.store import Store
from minesweeper.core.grid import grid_of
from minesweeper.core.replay import Replay
from minesweeper.core.size import PRESETS
from minesweeper.words import say

OUTBOX = "outbox."
OUTCOMES = ("won", "lost", "abandoned")
HELP = ("", "undo", "hint")
_MODES = tuple(Mode)


class Entry(NamedTuple):
    """One line of the history: the version, then these fields, with tabs between."""

    id: str
    size: str
    mode: str
    outcome: str
    help: str
    ended_at: int  # Unix time in milliseconds
    time_ms: int
    score: int
    bbbv: int
    solved_bbbv: int
    clicks: int

    def line(self) -> str:
        return "\t".join(map(str, (VERSION, *self)))

    def supersedes(self, other: "Entry") -> bool:
        """Of two entries for one game, an ending beats abandoning it, and then the earlier wins."""
        mine, theirs = ((entry.outcome == "abandoned", entry.ended_at) for entry in (self, other))
        return mine < theirs

    @classmethod
    def parse(cls, line: str) -> "Entry":
        version, *parts = line.split("\t")
        if _is_number(version) and int(version) > VERSION:
            raise NewerVersion(
                say("The data comes from a newer version of the game. Update, then try again.")
            )
        if version != "1" or len(parts) != len(cls._fields) or not all(map(_is_number, parts[5:])):
            raise damaged("history")
        entry = cls._make([*parts[:5], *map(int, parts[5:])])
        read_id({"id": entry.id})
        _check_size(entry.size)
        if entry.mode not in _MODES or entry.outcome not in OUTCOMES or entry.help not in HELP:
            raise damaged("history")
        return entry


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 16


def _check_size(text: str) -> None:
    """Unlike `Size.parse`, allow any density: a field from a file need not leave an opening."""
    if text not in PRESETS:
        numbers = text.replace("/", "x", 1).split("x")
        if len(numbers) != 3 or not all(map(_is_number, numbers)):
            raise damaged("size")
        grid_of(int(numbers[0]), int(numbers[1]))


def write_replay(replay: Replay, own_from: int = 0) -> str:
    """The moves before `own_from` were made for the player."""
    return encode({"version": VERSION, **pack_replay(replay), "own_from": own_from})


def first_own_move(text: str) -> int:
    return whole({"own_from": 0} | read_document(text), "own_from")


def read_replay(text: str) -> Replay:
    return unpack_replay(read_document(text))


def parse_row(data: object) -> Json:
    """A game as IndexedDB takes it: its id, and its entry and replay as opaque text."""
    line, replay = take(data, "entry", str), take(data, "replay", str)
    return {"id": Entry.parse(line).id, "entry": line, "replay": replay}


def post(store: Store, entry: Entry, replay: Replay, own_from: int = 0) -> None:
    text = write_replay(replay, own_from)
    store.write(OUTBOX + entry.id, {"entry": entry.line(), "replay": text})


def waiting(store: Store) -> list[Json]:
    return [row for key in store.keys(OUTBOX) if (row := store.read(key, parse_row))]
