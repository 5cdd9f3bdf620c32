"""AVF, the replays of Minesweeper Arbiter."""

import re

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import grid_of
from minesweeper.core.replay import Replay
from minesweeper.formats.bitmap import field_from_places
from minesweeper.formats.cursor import Cursor
from minesweeper.formats.decoding import decode_name
from minesweeper.formats.limits import MAX_EVENTS, too_many_events
from minesweeper.formats.mouse import Button
from minesweeper.formats.recording import Recording
from minesweeper.words import say

_LEVEL_AT = 5
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_VERSIONS = range(35, 53)
_SUMMARY = rb"\[[0-3]\|"
_MARKS_ON = 17
_EVENT_SIZE = 8
_MOVEMENT = 1
_BUTTONS = {
    3: Button.LEFT_DOWN,
    5: Button.LEFT_UP,
    21: Button.LEFT_UP,
    9: Button.RIGHT_DOWN,
    17: Button.RIGHT_UP,
    145: Button.RIGHT_UP,
    33: Button.MIDDLE_DOWN,
    65: Button.MIDDLE_UP,
    193: Button.MIDDLE_UP,
    11: Button.SHIFT_LEFT_DOWN,
}


def is_avf(data: bytes) -> bool:
    """By its level, with either a version of Arbiter or the summary that follows the mines."""
    if len(data) <= _LEVEL_AT or data[_LEVEL_AT] not in (*_LEVELS, _CUSTOM):
        return False
    summary = _SUMMARY + rb"[^\]]{0,200}B[0-9]+T"
    return data[0] in _VERSIONS or re.search(summary, data[: 2**18]) is not None


def read_avf(data: bytes) -> Replay:
    cursor = Cursor("AVF", data, _LEVEL_AT)
    recording = Recording("AVF", _read_field(cursor))
    _skip_to(cursor, _SUMMARY)
    recording.question_marks = data[cursor.at - 2] == _MARKS_ON
    cursor.until(b"]")  # its time can be wrong, so the events decide
    _skip_to(cursor, rb"(?s).[\x00\x01]\x01")
    _read_events(cursor, recording)
    return recording.replay(*_read_names(cursor))


def _read_field(cursor: Cursor) -> Field:
    level = cursor.number(1)
    if level == _CUSTOM:
        width, height, mines = cursor.number(1) + 1, cursor.number(1) + 1, cursor.number(2)
    elif level in _LEVELS:
        width, height, mines = _LEVELS[level]
    else:
        raise InputError(
            say(
                "The {kind} file is damaged: its {name} cannot be used.",
                kind="AVF",
                name=say("level"),
            )
        )
    grid = grid_of(width, height)
    return field_from_places(grid, ((column - 1, row - 1) for row, column in cursor.pairs(mines)))


def _skip_to(cursor: Cursor, pattern: bytes) -> None:
    found = re.compile(pattern).search(cursor.data, cursor.at)
    if found is None:
        raise cursor.cut_short()
    cursor.at = found.start()


def _read_events(cursor: Cursor, recording: Recording) -> None:
    for _ in range(MAX_EVENTS):
        kind, x_high, low, x_low, hundredths, y_high, high, y_low = cursor.take(_EVENT_SIZE)
        if not (seconds := high << 8 | low):
            return
        recording.last_ms = time_ms = (seconds - 1) * 1000 + hundredths * 10
        if kind in _BUTTONS:
            recording.add(_BUTTONS[kind], x_high << 8 | x_low, y_high << 8 | y_low, time_ms)
        elif kind != _MOVEMENT:
            raise cursor.unknown_event(kind)
    raise too_many_events()


def _read_names(cursor: Cursor) -> tuple[str, str]:
    """The player and the program: the two lines that are not `RealTime` or `Skin`."""
    cursor.until(b"cs=")
    cursor.take(17)
    lines = cursor.data[cursor.at :].split(b"\r", 4)
    names = [line for line in lines if not line.startswith((b"RealTime:", b"Skin:"))]
    player, banner, *_ = *names, b"", b""
    return decode_name(player), decode_name(banner.partition(b". Copyright")[0])
