"""Replays from files, kept in the history under a source of their own."""

from binascii import crc32

from minesweeper.app.stored.documents import encode
from minesweeper.app.stored.entries import IMPORTED
from minesweeper.app.stored.history import Row, entry_of, write_replay
from minesweeper.app.stored.packing import pack_field
from minesweeper.core.move import write_moves
from minesweeper.core.replay import Replay

_LATEST_MS = 10**15 - 1


def row_of(replay: Replay, ended_at_ms: int) -> Row:
    """The id follows from the mines and the moves, so the same game twice is kept once."""
    field = encode(pack_field(replay.field.with_start(None)))
    moves = write_moves(replay.moves, replay.field.grid)
    game_id = f"file-{crc32(field.encode()):08x}{crc32(moves.encode()):08x}"
    mode = "fair" if replay.fair else "classic"
    ended_at = min(max(0, ended_at_ms), _LATEST_MS)
    entry = entry_of(game_id, mode, replay.game(), replay, ended_at)._replace(source=IMPORTED)
    return {"id": game_id, "entry": entry.line(), "replay": write_replay(replay)}
