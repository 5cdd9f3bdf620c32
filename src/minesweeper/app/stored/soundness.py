"""Telling which games of an export are as they were written, and whether all are there.

An export states a checksum for each game and for the rest, and how many games it holds. One from
before those is checked against what it says twice: each game's size, time and clicks, a win's
3BV and score, and when the latest games ended.
"""

import json
from binascii import crc32

from minesweeper.app.stored import history
from minesweeper.app.stored.documents import encode
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.packing import unpack_field
from minesweeper.core.errors import InputError
from minesweeper.core.game import CLEARING_BONUS
from minesweeper.metrics.bbbv import bbbv


def game_checksum(line: str, replay: str) -> int:
    return crc32(f"{line}\n{replay}".encode(errors="replace"))


def document_checksum(value: object) -> int:
    """The same however an editor has sorted the keys or written 1.0."""
    return crc32(json.dumps(json.loads(encode(value), parse_int=float), sort_keys=True).encode())


def _adds_up(entry: Entry, replay: str) -> bool:
    """Whether a win's figures are those of its field."""
    if entry.outcome != "won":
        return entry.counted_score <= entry.score
    try:
        field = unpack_field(history.REPLAY_FORMAT.read(replay)["field"])
    except InputError:
        return False
    whole = field.size.safe_squares + CLEARING_BONUS
    return entry.counted_score <= entry.score == whole and entry.bbbv == bbbv(field)


class Soundness:
    def __init__(self) -> None:
        self._count = 0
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
        agrees = history.agrees_with(entry, replay)
        if checksum is None:
            altered = not (agrees and _adds_up(entry, replay))
        else:
            altered = checksum != game_checksum(line, replay)
        if altered:
            self._altered.add(entry.id)
        if altered and agrees is not None:  # no fault in the moves accounts for it
            self.left_out.add(entry.id)
        elif not agrees:
            self._bad_moves.add(entry.id)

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
