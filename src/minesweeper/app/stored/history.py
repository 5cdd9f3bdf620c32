"""Ended games on their way to IndexedDB, which keeps an entry and a replay for each.

IndexedDB writes later, so a game waits in localStorage, in the outbox, until it has arrived.
"""

from minesweeper.app.stored.checks import take, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.entries import Entry as Entry
from minesweeper.app.stored.packing import pack_replay, unpack_replay
from minesweeper.app.stored.store import Store
from minesweeper.core.replay import Replay

OUTBOX = "outbox."
OUTBOX_FORMAT = Format()
REPLAY_FORMAT = Format()


def write_replay(replay: Replay, own_from: int = 0) -> str:
    """The moves before `own_from` were made for the player."""
    return REPLAY_FORMAT.write({**pack_replay(replay), "own_from": own_from})


def first_own_move(text: str) -> int:
    return whole({"own_from": 0} | REPLAY_FORMAT.read(text), "own_from")


def read_replay(text: str) -> Replay:
    return unpack_replay(REPLAY_FORMAT.read(text))


def parse_row(data: object) -> Json:
    """A game as IndexedDB takes it: its id, and its entry and replay as opaque text."""
    line, replay = take(data, "entry", str), take(data, "replay", str)
    return {"id": Entry.parse(line).id, "entry": line, "replay": replay}


def post(store: Store, entry: Entry, replay: Replay, own_from: int = 0) -> None:
    text = write_replay(replay, own_from)
    store.write(OUTBOX + entry.id, OUTBOX_FORMAT, {"entry": entry.line(), "replay": text})


def waiting(store: Store) -> list[Json]:
    return [row for key in store.keys(OUTBOX) if (row := store.read(key, OUTBOX_FORMAT, parse_row))]
