"""Telling which games of an export are as they were written, and whether all are there.

An export states a checksum for each game and for the rest, and how many games it holds. One from
before those is checked against what it says twice: each game's figures and its replay, and when
the latest games ended.
"""

import json
from binascii import crc32

from minesweeper.app.session.kinds import KINDS
from minesweeper.app.session.session import SCORED_SIZES
from minesweeper.app.stored import history
from minesweeper.app.stored.documents import Json, encode
from minesweeper.app.stored.entries import Entry, size_of
from minesweeper.app.stored.packing import unpack_field, unpack_replay
from minesweeper.core.errors import InputError
from minesweeper.core.game import State, cleared_score
from minesweeper.core.move import Action
from minesweeper.core.replay import Replay
from minesweeper.metrics.bbbv import bbbv
from minesweeper.metrics.clicks import first_counted, total_clicks


def game_checksum(line: str, replay: str) -> int:
    return crc32(f"{line}\n{replay}".encode(errors="replace"))


def document_checksum(value: object) -> int:
    """The same however an editor has sorted the keys or written 1.0."""
    return crc32(json.dumps(json.loads(encode(value), parse_int=float), sort_keys=True).encode())


def _plays_out(entry: Entry, replay: Replay) -> bool:
    first = first_counted(replay)
    game, idle = replay.game(first), 0
    for move in replay.moves[first:]:
        toggled = game.play(move).toggled
        idle += game.state is State.NEW and not toggled
    return (
        entry.score == game.score
        # Release 1, which kept no date, did not count idle clicks before the first reveal.
        and total_clicks(replay) - entry.clicks in (0, 0 if entry.begun_on else idle)
        and not (entry.flags == 0 and game.ever_flagged)
    )


class Soundness:
    def __init__(self) -> None:
        self._count = self._best_score = 0
        self._ended: dict[str, int] = {}
        self._bad_moves: set[str] = set()
        self._altered: set[str] = set()
        self.left_out: set[str] = set()  # their figures may be wrong, and could set a false record
        self.missing = 0
        self.altered_documents: list[str] = []

    @property
    def damaged_replays(self) -> int:
        """Their games are still taken, since each entry stands by itself."""
        return len(self._bad_moves - self.left_out)

    @property
    def whole(self) -> bool:
        return not (self.missing or self._bad_moves or self.altered_documents)

    def take_in(self, line: str, replay: str, checksum: object) -> None:
        entry = Entry.parse(line)
        self._count += 1
        self._ended[entry.id] = entry.ended_at
        agrees = history.agrees_with(entry, replay, self._adds_up if checksum is None else None)
        altered = not agrees if checksum is None else checksum != game_checksum(line, replay)
        if altered:
            self._altered.add(entry.id)
        if altered and agrees is not None:  # no fault in the moves accounts for it
            self.left_out.add(entry.id)
        elif not agrees:
            self._bad_moves.add(entry.id)

    def _adds_up(self, entry: Entry, data: Json) -> bool:
        """Playing is slow, so it is kept for a new best score and what counting leaves in doubt."""
        moves, size = data["moves"], size_of(entry.size)
        undos = moves.count(Action.UNDO)
        if entry.counted_score > entry.score * (size in SCORED_SIZES) or (undos and not entry.help):
            return False
        doubtful = (
            entry.counted_score > self._best_score
            or entry.clicks != moves.count("@") - undos - moves.count(Action.LIFT)
            or (entry.flags == 0 and Action.FLAG in moves)
        )
        try:
            if entry.outcome == "won":
                cleared = cleared_score(size), bbbv(unpack_field(data["field"]))
                if (entry.score, entry.bbbv) != cleared:
                    return False
            if doubtful and not _plays_out(entry, unpack_replay(data)):
                return False
        except InputError:
            return False
        self._best_score = max(self._best_score, entry.counted_score * KINDS[entry.mode].counts)
        return True

    def conclude(self, stated_count: int | None, latest: dict[str, int]) -> None:
        """A missing piece can join the beginning of one game to the rest of another.

        `latest` says when the last games ended, by id.
        """
        if stated_count is None:
            absent = {game_id: at for game_id, at in latest.items() if game_id not in self._ended}
            times = {*absent.values()}
            self.left_out |= {game_id for game_id, at in self._ended.items() if at in times}
            lost = len(absent)
        elif lost := max(0, stated_count - self._count):
            self.left_out |= self._altered
        self.missing = lost + len(self.left_out)
