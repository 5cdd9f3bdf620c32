"""AVF, the replays of Minesweeper Arbiter."""

import re

from minesweeper.core.field import Field
from minesweeper.core.game import State
from minesweeper.core.grid import MAX_SIDE, grid_of
from minesweeper.core.replay import Replay
from minesweeper.core.size import BEGINNER, EXPERT, INTERMEDIATE
from minesweeper.formats.bitmap import recorded_field
from minesweeper.formats.claims import ROUNDING_MS
from minesweeper.formats.cursor import Cursor
from minesweeper.formats.dates import local_date
from minesweeper.formats.decoding import decode_name
from minesweeper.formats.limits import MAX_EVENTS, too_many_events
from minesweeper.formats.mouse import Button
from minesweeper.formats.recording import Recording
from minesweeper.formats.refusals import bad_value, cut_short, damaged

_LEVEL_AT = 5
_LEVELS = {3: BEGINNER, 4: INTERMEDIATE, 5: EXPERT}
_CUSTOM = 6
_VERSIONS = range(35, 53)
_SUMMARY = rb"\[[0-3]\|"
_CLOCK = rb"(\d\d?):(\d\d?):(\d\d?)"
_DATES = rb"\|(\d\d?)\.(\d\d?)\.(\d{4})\.%b(?:[^|]*\|\d\d?\.%b)?" % (_CLOCK, _CLOCK)
_FIGURES = rb"B(\d{1,9})T(\d{1,9})[.,](\d\d)"
_DAY_S = 24 * 3600
_MARKS_ON = 17
_EVENT_SIZE = 8
_MOVEMENT = 1
_LONGEST_GAP = 256  # Arbiter puts under 100 bytes before or after the events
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
    """By its level and the summary that follows the mines."""
    summary = _SUMMARY + rb"[^\]]{0,200}B[0-9]+T"
    return _has_level(data) and re.search(summary, data[: 2**18]) is not None


def resembles_avf(data: bytes) -> bool:
    """By a version of Arbiter, its level, and first bytes that could be a size or mines."""
    return _has_level(data) and data[0] in _VERSIONS and max(data[_LEVEL_AT:14]) <= MAX_SIDE


def _has_level(data: bytes) -> bool:
    return len(data) > _LEVEL_AT and data[_LEVEL_AT] in (*_LEVELS, _CUSTOM)


def read_avf(data: bytes) -> Replay:
    cursor = Cursor("AVF", data, _LEVEL_AT)
    recording = Recording("AVF", _read_field(cursor))
    _skip_to(cursor, _SUMMARY, len(data))
    recording.question_marks = data[cursor.at - 2] == _MARKS_ON
    _read_summary(cursor.until(b"]")[:200], recording)
    _skip_to(cursor, rb"(?s).[\x00\x01]\x01", _LONGEST_GAP)
    _read_events(cursor, recording)
    # Zeroed bytes look like the end of the events, and only what follows tells them apart.
    blank = bytes(_EVENT_SIZE) in data[cursor.at - _EVENT_SIZE : cursor.at + _EVENT_SIZE]
    _skip_to(cursor, b"cs=", _LONGEST_GAP)
    cursor.take(len(b"cs=") + 17)
    lines = data[cursor.at :].split(b"\r", 4)
    names = [line for line in lines if not line.startswith((b"RealTime:", b"Skin:"))]
    player, banner, *_ = *names, b"", b""
    replay = recording.replay(decode_name(player), decode_name(banner.partition(b". Copyright")[0]))
    if blank and not replay.game().over:
        raise damaged("AVF")
    return replay


def _read_field(cursor: Cursor) -> Field:
    level = cursor.number(1)
    if level == _CUSTOM:
        width, height, mines = cursor.number(1) + 1, cursor.number(1) + 1, cursor.number(2)
    elif level in _LEVELS:
        width, height, mines = _LEVELS[level]
    else:
        raise bad_value("AVF", "level")
    grid = grid_of(width, height)
    places = [(column - 1, row - 1) for row, column in cursor.pairs(mines)]
    return recorded_field("AVF", grid.width, grid.height, places)


def _read_summary(summary: bytes, recording: Recording) -> None:
    claims = recording.claims
    if dates := re.search(_DATES, summary):
        day, month, year, *start = map(int, dates.groups()[:6])
        recording.played_at = local_date(year, month, day, *start)
        if dates[7]:
            end = map(int, dates.groups()[6:])
            steps = zip(start, end, (3600, 60, 1), strict=True)
            claims.span_ms = sum((to - since) * unit for since, to, unit in steps) % _DAY_S * 1000
    if figures := re.search(_FIGURES, summary):
        claims.bbbv, seconds, hundredths = map(int, figures.groups())
        claims.time_ms, claims.slack_ms = (seconds - 1) * 1000 + hundredths * 10, ROUNDING_MS
    if b"|HS|" in summary:  # a high score
        recording.ending = State.WON


def _skip_to(cursor: Cursor, pattern: bytes, within: int) -> None:
    found = re.compile(pattern).search(cursor.data, cursor.at)
    if found is None:
        raise cut_short("AVF")
    if found.start() > cursor.at + within:
        raise damaged("AVF")
    cursor.at = found.start()


def _read_events(cursor: Cursor, recording: Recording) -> None:
    for _ in range(MAX_EVENTS):
        kind, x_high, low, x_low, hundredths, y_high, high, y_low = cursor.take(_EVENT_SIZE)
        if not (seconds := high << 8 | low):
            return
        recording.last_ms = time_ms = (seconds - 1) * 1000 + hundredths * 10
        x, y = x_high << 8 | x_low, y_high << 8 | y_low
        if kind == _MOVEMENT:
            recording.point(x, y, time_ms)
        elif kind in _BUTTONS:
            recording.add(_BUTTONS[kind], x, y, time_ms)
        else:
            raise cursor.unknown_event(kind)
    raise too_many_events()
