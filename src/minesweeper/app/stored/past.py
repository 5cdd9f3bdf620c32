"""Reading ended games back, from the history or from the outbox where they wait for it."""

from typing import NamedTuple

from minesweeper.app.bridge.waits import Steps
from minesweeper.app.session.kinds import KINDS, Kind
from minesweeper.app.stored import database
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.history import Row, belongs_to, first_own_move, read_replay, waiting
from minesweeper.app.stored.lines import Lines, with_later
from minesweeper.app.stored.store import Store
from minesweeper.core.errors import InputError
from minesweeper.core.mode import Mode
from minesweeper.core.replay import Replay
from minesweeper.words import say


class Past(NamedTuple):
    replay: Replay
    own_from: int
    kind: Kind | None  # of a game played here
    kept: Row | None  # of an imported one


def read_lines(store: Store) -> Steps[Lines]:
    # The outbox is read first, since a game may leave it for the database at any moment.
    late = _late(store)
    return Lines(with_later((yield from database.read_entries()).lines, late))


def waiting_lines(store: Store) -> Lines:
    """All that there is while the database does not answer."""
    return Lines(with_later("", _late(store)))


def read_game(store: Store, entry: Entry) -> Steps[Past]:
    late = [row["replay"] for row in waiting(store) if row["entry"] == entry.line()]
    text = (late or (yield from database.read_replays([entry.id])))[0]
    if not text:
        raise InputError(say("That game’s moves are no longer stored."))
    if not belongs_to(entry, text):
        raise InputError(say("That game’s moves are damaged. Importing a whole export mends them."))
    replay, own_from = read_replay(text), first_own_move(text)
    if entry.source:
        return Past(replay, own_from, None, Row(id=entry.id, entry=entry.line(), replay=text))
    # The entry has always had these, and the replay has not.
    kind = KINDS[entry.mode]
    mode = kind.mode if replay.mode is Mode.STANDARD else replay.mode
    mode = mode.hinted() if entry.help == "hint" else mode
    return Past(replay._replace(mode=mode).ended_at(entry.ended_at), own_from, kind, None)


def _late(store: Store) -> list[str]:
    return [row["entry"] for row in waiting(store)]
