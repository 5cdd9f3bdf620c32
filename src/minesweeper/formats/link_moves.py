"""The moves in a link, as bits in base64url: our timed `g` and LlamaSweeper's untimed `c`.

`g` is a version character, then for each move its action, its square and the milliseconds since
the move before, then an end mark and the milliseconds for which the clock ran on.
"""

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import Game
from minesweeper.core.move import NOWHERE, Action, Move
from minesweeper.core.picture import index_of, square_at
from minesweeper.core.replay import Replay
from minesweeper.formats.limits import MAX_TIME_MS, check_time, record
from minesweeper.formats.refusals import cut_link, damaged_link
from minesweeper.words import say

_VERSION = "1"
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_SEXTETS = {ord(letter): f"{value:06b}" for value, letter in enumerate(_ALPHABET)}
_CODES = {
    Action.OPEN: "00",
    Action.FLAG: "01",
    Action.CHORD: "10",
    Action.UNDO: "1100",
    Action.LIFT: "1101",
}
_ACTIONS = {code: action for action, code in _CODES.items()}
_ESCAPE = "11"
_END = "1111"
# Delays are Exp-Golomb numbers: under 256 ms takes 9 bits, and each doubling takes two more.
_DELAY_BITS = 8


class _Bits:
    __slots__ = ("_at", "_bits", "_name")

    def __init__(self, name: str, text: str) -> None:
        if text.strip(_ALPHABET):
            raise damaged_link(name)
        self._name = name
        self._bits = text.translate(_SEXTETS)
        self._at = 0

    def take(self, count: int) -> str:
        self._at += count
        if self._at > len(self._bits):
            raise cut_link(self._name)
        return self._bits[self._at - count : self._at]

    def number(self, count: int) -> int:
        return int(self.take(count) or "0", 2)

    def time_after(self, time_ms: int) -> int:
        length = _DELAY_BITS
        while self.take(1) == "0":
            length += 1
            if length > MAX_TIME_MS.bit_length():
                raise damaged_link(self._name)
        time_ms += (1 << length | self.number(length)) - (1 << _DELAY_BITS)
        check_time(time_ms)
        return time_ms


def write_timed_moves(replay: Replay) -> str:
    grid = replay.field.grid
    parts: list[str] = []
    clock = 0
    for action, square, time_ms in replay.moves:
        place = grid.area if square == NOWHERE else index_of(grid, square)
        parts += _CODES[action], f"{place:0{grid.area.bit_length()}b}", _delay(time_ms - clock)
        clock = time_ms
    bits = "".join(parts) + _END + _delay(max(0, replay.time_ms - clock))
    bits += "0" * (-len(bits) % 6)
    return _VERSION + "".join(_ALPHABET[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))


def _delay(milliseconds: int) -> str:
    bits = f"{milliseconds + (1 << _DELAY_BITS):b}"
    return "0" * (len(bits) - 1 - _DELAY_BITS) + bits


def read_timed_moves(field: Field, text: str) -> Replay:
    if text and text[0] != _VERSION:
        raise InputError(say("The game in this link needs a newer version of Minesweeper."))
    grid = field.grid
    bits = _Bits("g", text[1:])
    game = Game(field)
    while True:
        code = bits.take(2)
        if code == _ESCAPE:
            code += bits.take(2)
        if code == _END:
            return Replay(field, tuple(game.moves), bits.time_after(game.time_ms))
        place = bits.number(grid.area.bit_length())
        if code not in _ACTIONS or place > grid.area:
            raise damaged_link("g")
        square = NOWHERE if place == grid.area else square_at(grid, place)
        record(game, Move(_ACTIONS[code], square, bits.time_after(game.time_ms)))


def read_click_path(field: Field, text: str) -> Replay:
    """A click path has no clock, and may go on past the end of its game."""
    grid = field.grid
    bits = _Bits("c", text.rstrip("="))
    game = Game(field)
    while not game.over and (code := bits.take(2)) != _ESCAPE:
        x, y = divmod(bits.number((grid.area - 1).bit_length()), grid.height)
        record(game, Move(_ACTIONS[code], grid.square(x, y)))
    return Replay.of(game)
