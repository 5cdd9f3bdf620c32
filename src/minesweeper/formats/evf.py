"""EVF, the replays of Metasweeper. Versions 0 to 4 are read, and version 4 is written."""

import struct
from typing import NamedTuple

from minesweeper.core.field import Field
from minesweeper.core.game import State
from minesweeper.core.grid import Grid, grid_of
from minesweeper.core.mode import Mode
from minesweeper.core.move import Action
from minesweeper.core.replay import Replay
from minesweeper.core.size import RANKED
from minesweeper.formats.bitmap import bits_of_field, field_from_bits
from minesweeper.formats.claims import ROUNDING_MS
from minesweeper.formats.cursor import Cursor
from minesweeper.formats.dates import unix_date
from minesweeper.formats.decoding import decode_name, printable
from minesweeper.formats.gestures import Performance, perform
from minesweeper.formats.limits import MAX_EVENTS, too_many_events
from minesweeper.formats.modes import mode_number, numbered_mode
from minesweeper.formats.mouse import Button
from minesweeper.formats.recording import PROGRAM, SQUARE_PIXELS, Recording
from minesweeper.formats.refusals import bad_value, unknown_version
from minesweeper.metrics.clicks import play_and_count

VERSION = 4

# What our own numbers meant in the files that were dated 1970.
_EARLY_MODES = {0: Mode.STANDARD, 9: Mode.FAIR}
# The format cannot say these, so they go as names of custom metrics, which others pass over.
_LIFTS, _DOUBTED = b"openings lift flags", b"may be damaged"
_COMPLETED, _NO_FLAGS, _TRANSCODED = 0x80, 0x10, 0x08
_MARKS_OFF = 0x80
_SHAPE = struct.Struct(">BBHBHH")  # height, width, mines, square size, mode, 3BV
_STEP = struct.Struct(">Bhh")  # the change in time, x and y
_END, _MOVEMENT, _NUMBER_METRIC, _TEXT_METRIC, _PAUSE = 0, 1, 200, 201, 255
_END_UNSIGNED = 255  # before version 4
_BUTTON_NAMES = ("lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m")
_BUTTONS = {code: Button(name) for code, name in enumerate(_BUTTON_NAMES, 2)}
_CODES = {button: code for code, button in _BUTTONS.items()}
_ENDINGS = {82: State.WON, 83: State.LOST}
_INTERRUPTIONS = (81, 99)  # a restart and an error
# How many bytes follow the time in events that change no move.
_SKIPPED = {
    **dict.fromkeys((*_ENDINGS, *_INTERRUPTIONS), 0),
    **dict.fromkeys(range(100, 122), 2),
    _NUMBER_METRIC: 10,
    _TEXT_METRIC: 2,
}


class _About(NamedTuple):
    player: str
    program: str
    started_us: int
    ended_us: int
    exact: bool
    """Whether the header's time is that of the events, which a converter need not keep."""


def is_evf(data: bytes) -> bool:
    """By a low version number, the bits that every version leaves clear, and a likely mode."""
    if len(data) < 5 or data[0] > 8 or data[1] & 0x07 or not any(data[2:5]):
        return False
    if data[0] == 0 and 0 in data[2:4] + data[6:7]:  # no size or no pixels: big-endian text
        return False
    mode_at = 8 if data[0] >= 3 else 7
    return data[mode_at : mode_at + 1] in (b"", b"\0", b"\xff")


def read_evf(data: bytes) -> Replay:
    cursor = Cursor("EVF", data)
    version, summary = cursor.take(2)
    if version > VERSION:
        raise unknown_version("EVF", version)
    if version >= 3:
        cursor.take(1)  # settings, whose bit for question marks is written both ways round
    height, width, mines, pixels, number, bbbv = _SHAPE.unpack(cursor.take(_SHAPE.size))
    grid, mode = grid_of(width, height), numbered_mode(number)
    time_ms = cursor.number(4 if version == VERSION else 3)
    about = _read_about(cursor, summary) if version == VERSION else _read_old_about(cursor, version)
    if about.program == PROGRAM and (about.started_us, about.ended_us) == (0, time_ms * 1000):
        mode = _EARLY_MODES.get(number, mode)
    recording = Recording("EVF", _read_field(cursor, grid), pixels)
    recording.question_marks = None
    recording.mode = mode
    started_us = about.started_us or about.ended_us - time_ms * 1000
    recording.played_at = unix_date(started_us // 1000)
    recording.ending = State.WON if summary & _COMPLETED else None
    recording.claims.time_ms, recording.claims.bbbv = time_ms, bbbv
    recording.may_have_gaps = version < VERSION
    if about.exact:
        recording.claims.slack_ms = ROUNDING_MS
    if version == VERSION:
        _read_events(cursor, recording)
    else:
        _read_old_events(cursor, recording)
    cursor.finish()
    if mode in (Mode.STRICT, Mode.FAIR) and not (about.program == PROGRAM or summary & _COMPLETED):
        # The header may count an added mine too, and then only a ranked size gives it away.
        ranked = (size.mines for size in RANKED if size.grid == grid and size.mines < mines)
        if (total := next(ranked, mines)) < recording.field.size.mines:
            recording.drop_added_mines(total)
            mines = total if recording.field.size.mines == total else mines
    if recording.field.size.mines != mines:
        raise bad_value("EVF", "mines")
    return recording.replay(about.player, about.program)


def _read_about(cursor: Cursor, summary: int) -> _About:
    cursor.take(2)  # country
    started, ended, program = cursor.number(8), cursor.number(8), cursor.until()
    exact = True
    if summary & _TRANSCODED:
        exact = cursor.until() == PROGRAM.encode()
        cursor.until()  # the encoding that the names had before
    player, _competition, _unique_id = (cursor.until() for _ in range(3))
    cursor.counted(2)  # device
    names = decode_name(player, "utf-8"), decode_name(program, "utf-8")
    return _About(*names, started, ended, exact)


def _read_old_about(cursor: Cursor, version: int) -> _About:
    program, player, *rest = (cursor.until() for _ in range(8 if version >= 2 else 7))
    started, ended = (int(at) if at.isdigit() and len(at) < 20 else 0 for at in rest[2:4])
    return _About(decode_name(player), decode_name(program), started, ended, exact=False)


def _read_field(cursor: Cursor, grid: Grid) -> Field:
    size = (grid.area + 7) // 8
    return field_from_bits(grid, f"{cursor.number(size):0{8 * size}b}")


def _read_events(cursor: Cursor, recording: Recording) -> None:
    notes = [cursor.until() for _ in range(cursor.number(2))]
    recording.likely_lifts_flags, recording.claims.doubted = _LIFTS in notes, _DOUBTED in notes
    time_ms = x = y = 0
    for _ in range(MAX_EVENTS):
        code = cursor.take(1)[0]
        if code == _MOVEMENT or code in _BUTTONS:
            delay, dx, dy = _STEP.unpack(cursor.take(_STEP.size))
            time_ms, x, y = time_ms + delay, x + dx, y + dy
            recording.claims.abandoned = code == _MOVEMENT
            if code == _MOVEMENT:
                recording.point(x, y, time_ms)
            else:
                recording.add(_BUTTONS[code], x, y, time_ms)
        elif code == _PAUSE:
            time_ms += cursor.number(2)
        elif code in _SKIPPED:
            time_ms += cursor.take(1 + _SKIPPED[code])[0]
            recording.ending = _ENDINGS.get(code, recording.ending)
            recording.claims.abandoned |= code in _INTERRUPTIONS
            if code == _TEXT_METRIC:
                cursor.until()
        elif code == _END:
            cursor.counted(2)  # checksum
            recording.last_ms = time_ms
            return
        else:
            raise cursor.unknown_event(code)
    raise too_many_events()


def _read_old_events(cursor: Cursor, recording: Recording) -> None:
    for _ in range(MAX_EVENTS):
        code = cursor.take(1)[0]
        if code in (_END, _END_UNSIGNED):
            cursor.take(32 if code == _END else 0)
            return
        recording.last_ms, x, y = cursor.number(3), cursor.number(2), cursor.number(2)
        recording.claims.abandoned = code == _MOVEMENT
        if code in _BUTTONS:
            recording.add(_BUTTONS[code], x, y, recording.last_ms)
        elif code == _MOVEMENT:
            recording.point(x, y, recording.last_ms)
        else:
            raise cursor.unknown_event(code)
    raise too_many_events()


def write_evf(replay: Replay, bbbv: int) -> bytes:
    """Neither official nor fair, and without a checksum: we cannot vouch for a game."""
    performance = perform(replay)
    width, height, mines = replay.field.size
    summary = _COMPLETED if performance.game.state is State.WON else 0
    if not play_and_count(Replay.of(performance.game))[1].useful_right:
        summary |= _NO_FLAGS
    bits = bits_of_field(replay.field)
    bits += "0" * (-len(bits) % 8)
    program = printable(replay.program) or PROGRAM
    names = [program, printable(replay.player), "", ""]
    if program != PROGRAM:
        summary |= _TRANSCODED
        names[1:1] = PROGRAM, "utf-8"
    ended_at = replay.played_at and replay.played_at + performance.time_ms
    lifts = any(move.action is Action.LIFT for move in replay.moves)
    notes = [_LIFTS] * lifts + [_DOUBTED] * bool(replay.doubt)
    return b"".join(
        (
            bytes((VERSION, summary, _MARKS_OFF)),
            _SHAPE.pack(height, width, mines, SQUARE_PIXELS, mode_number(replay.mode), bbbv),
            performance.time_ms.to_bytes(4),
            b"XX",  # no country
            struct.pack(">QQ", replay.played_at * 1000, ended_at * 1000),
            *(name.encode() + b"\0" for name in names),
            bytes(2),  # no device
            int(bits, 2).to_bytes(len(bits) // 8),
            len(notes).to_bytes(2),
            *(note + b"\0" for note in notes),
            _write_events(performance),
            bytes((_END, 0, 0)),
        )
    )


def _write_events(performance: Performance) -> bytes:
    events = [
        (code, gesture.x, gesture.y, gesture.time_ms)
        for gesture in performance.gestures
        for code in [_CODES[button] for button in gesture.buttons] or [_MOVEMENT]
    ]
    if not performance.game.over:  # a last movement shows how long the clock ran on
        x, y = events[-1][1:3] if events else (0, 0)
        events.append((_MOVEMENT, x, y, performance.time_ms))
    written = bytearray()
    clock = last_x = last_y = 0
    for code, x, y, time_ms in events:
        while time_ms - clock > 0xFF:
            pause = min(time_ms - clock, 0xFFFF)
            written += bytes((_PAUSE, *pause.to_bytes(2)))
            clock += pause
        written += bytes((code, *_STEP.pack(time_ms - clock, x - last_x, y - last_y)))
        clock, last_x, last_y = time_ms, x, y
    return bytes(written)
