"""Ended games on their way to IndexedDB, which keeps an entry and a replay for each.

IndexedDB writes later, so a game waits in localStorage, in the outbox, until it has arrived.
"""

import re
from collections.abc import Callable
from typing import TypedDict

from minesweeper.app.stored.checks import take, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.entries import FEW_FLAGS, size_of
from minesweeper.app.stored.entries import Entry as Entry
from minesweeper.app.stored.packing import pack_replay, unpack_replay
from minesweeper.app.stored.store import Store
from minesweeper.core.errors import InputError
from minesweeper.core.game import Game, State
from minesweeper.core.move import NOWHERE, Action
from minesweeper.core.replay import Replay
from minesweeper.core.size import Size
from minesweeper.metrics.bbbv import bbbv, solved_bbbv
from minesweeper.metrics.clicks import total_clicks

OUTBOX = "outbox."
OUTBOX_FORMAT = Format()
REPLAY_FORMAT = Format()
_MOVES = f"(?:[{''.join(Action)}][0-9,]*+@[0-9]++ ?)*+"


class Row(TypedDict):
    """A game as IndexedDB takes it: its id, and its entry and replay as opaque text."""

    id: str
    entry: str
    replay: str


def entry_of(game_id: str, mode: str, game: Game, replay: Replay, ended_at: int) -> Entry:
    """All that the moves alone can say. `game` is where the replay ends."""
    total = bbbv(replay.field)
    return Entry(
        id=game_id,
        size=str(game.size),
        mode=mode,
        outcome=game.state if game.over else "abandoned",
        help="undo" if game.undone else "",
        ended_at=ended_at,
        time_ms=replay.time_ms,
        score=game.score,
        bbbv=total,
        solved_bbbv=total if game.state is State.WON else solved_bbbv(replay.field, game.opened),
        clicks=total_clicks(replay),
        flags=_flag_moves(replay) if game.ever_flagged else 0,
    )


def with_flags(entry: Entry, replay_text: str) -> Entry:
    """An entry from before flags were counted, completed from its replay if that can be read."""
    try:
        moves = " " + take(REPLAY_FORMAT.read(replay_text), "moves", str)
        count = moves.count(f" {Action.FLAG}") - moves.count(f" {Action.FLAG}@")
        if str(count) in FEW_FLAGS and not read_replay(replay_text).game().ever_flagged:
            count = 0
    except InputError:
        return entry
    return entry._replace(flags=count)


def _flag_moves(replay: Replay) -> int:
    return sum(action is Action.FLAG and at != NOWHERE for action, at, _ in replay.moves)


def belongs_to(entry: Entry, replay_text: str) -> bool:
    """Whether these are the game's whole moves, as far as can be told without playing them."""
    return agrees_with(entry, replay_text) is True


def agrees_with(
    entry: Entry, replay_text: str, further: Callable[[Entry, Json], bool] | None = None
) -> bool | None:
    """Whether the replay has the entry's size and time, and passes `further`. None if broken."""
    try:
        data = REPLAY_FORMAT.read(replay_text)
        moves, field = take(data, "moves", str), take(data, "field", dict)
        mines = int(take(field, "mines", str), 16).bit_count()
        size = Size(whole(field, "width"), whole(field, "height"), mines)
        agrees = (size, whole(data, "time_ms")) == (size_of(entry.size), entry.time_ms)
    except ValueError:
        return None
    if moves.count("@") < entry.clicks or not re.fullmatch(_MOVES, moves):
        return None
    return agrees and (further is None or further(entry, data))


def write_replay(replay: Replay, own_from: int = 0, **more: object) -> str:
    """The moves before `own_from` were made for the player."""
    return REPLAY_FORMAT.write({**pack_replay(replay), "own_from": own_from, **more})


def first_own_move(text: str) -> int:
    return whole({"own_from": 0} | REPLAY_FORMAT.read(text), "own_from")


def read_replay(text: str) -> Replay:
    return unpack_replay(REPLAY_FORMAT.read(text))


def parse_row(data: object) -> Row:
    line, replay = take(data, "entry", str), take(data, "replay", str)
    return {"id": Entry.parse(line).id, "entry": line, "replay": replay}


def post(
    store: Store, entry: Entry, replay: Replay, own_from: int = 0, by_touch: bool = False
) -> None:
    text = write_replay(replay, own_from, by_touch=by_touch)
    store.write(OUTBOX + entry.id, OUTBOX_FORMAT, {"entry": entry.line(), "replay": text})


def waiting(store: Store) -> list[Row]:
    return [row for key in store.keys(OUTBOX) if (row := store.read(key, OUTBOX_FORMAT, parse_row))]


def delivered(store: Store, rows: list[Row]) -> None:
    for row in rows:
        key = OUTBOX + row["id"]
        # Another tab may have posted a later result for the same game meanwhile.
        if store.read(key, OUTBOX_FORMAT, parse_row) == row:
            store.remove(key)
