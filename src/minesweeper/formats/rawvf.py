"""RAWVF, the text replays of FreeSweeper, LlamaSweeper and the community's converters."""

import re
from collections.abc import Callable

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import State
from minesweeper.core.grid import MAX_SIDE, grid_of, squares_of
from minesweeper.core.mode import Mode
from minesweeper.core.replay import Replay
from minesweeper.core.size import RANKED
from minesweeper.formats.dates import local_date, unix_date
from minesweeper.formats.decoding import decode_name, plain_lines, printable
from minesweeper.formats.gestures import perform
from minesweeper.formats.limits import MAX_EVENTS, too_many_events
from minesweeper.formats.modes import mode_name, named_mode
from minesweeper.formats.mouse import Button
from minesweeper.formats.recording import PROGRAM, SQUARE_PIXELS, Recording
from minesweeper.formats.refusals import bad_value, cut_short, damaged, other_rules, several_games
from minesweeper.metrics.clicks import play_and_count
from minesweeper.words import say

SIGNATURE = b"RawVF"
_HEAD = 20_000  # characters, enough to reach the events of a file that has lost its beginning

_FLAGS = re.ASCII | re.IGNORECASE | re.MULTILINE
_BOARD = re.compile(r"^[ \t]*+Board:", _FLAGS)
_ROW = re.compile(r"\s*+[*0][*0 \t]*+$", _FLAGS)
_KEY = re.compile(
    r"^[ \t]*+(Program|Version|Player|Width|Height|Mines|Marks|SquareSize|Time|Status|Mode"
    r"|SuperClick|SuperFlag|MinesMove|Timestamp|BBBV|3BV|Solved3BV"
    r"|LeftClicks|RightClicks|DoubleClicks|Doubtful)[ \t]*+:(.*)",
    _FLAGS,
)
_TIME = r"-?[0-9]{1,9}(?:[.,][0-9]{1,9})?"
_PIXEL = r"(?:[ \t]++-?[0-9]++){0,2}[ \t]*+\([ \t]*+(-?[0-9]{1,10})[ \t]++(-?[0-9]{1,10})[ \t]*+\)"
_MOUSE = re.compile(rf"({_TIME})[ \t]++([lrm][cr]|sc|mv){_PIXEL}", _FLAGS)
_WORD = re.compile(
    rf"(?:({_TIME})[ \t]++)?([a-z]++)(?:[0-8] ([0-9]{{1,3}}) ([0-9]{{1,3}}))?", _FLAGS
)
_LINE = re.compile(r"^[ \t]*+(.+)", _FLAGS)
_LAST_TIME = re.compile(rf"(?s:.*)^[ \t]*+({_TIME})[ \t]++[a-z]", _FLAGS)

_ENDINGS = {"won": State.WON, "boom": State.LOST, "blast": State.LOST}
_STATUSES = {"won": State.WON, "win": State.WON, "loss": State.LOST, "lost": State.LOST}
_IDLE_WORDS = ("start", "nonstandard", "lost", "defeat", "sx", "sy")
_REDRAWS = ("closed", "flag", "pressed", "questionmark", "pressedqm", "reset")
_CLICK_KEYS = ("LeftClicks", "RightClicks", "DoubleClicks")
_EARLY_MODES = {"fair": Mode.FAIR, "on": Mode.FORGIVING}  # by our former key MinesMove


def is_rawvf(text: str) -> bool:
    """A bare `Board:` may be the title of pasted rows, so something else must show too."""
    if text.lstrip()[:5].lower() == "rawvf" or _MOUSE.search(text[:_HEAD]):
        return True
    text = plain_lines(text)
    return bool(_BOARD.search(text) and re.search(r"^[ \t]*+(?:Width|Events):", text, _FLAGS))


def read_rawvf_file(data: bytes) -> Replay:
    """The format is ASCII, but converters copy names into it in whatever code page they had."""
    return read_rawvf(
        data.decode("ascii", "surrogateescape"),
        lambda name: decode_name(name.encode("ascii", "surrogateescape")),
    )


def read_rawvf(text: str, read_name: Callable[[str], str] = printable) -> Replay:
    text = plain_lines(text)
    if text.count("\n") > MAX_EVENTS:
        raise too_many_events()
    if "\0\0" in text:
        raise damaged("RAWVF")
    board = _BOARD.search(text)
    if board is None:
        raise cut_short("RAWVF")
    keys = {key[1].lower(): key[2].strip() for key in _KEY.finditer(text, 0, board.start())}
    mode = _mode(keys)
    field, events_at = _read_field(text, board.end(), keys)
    recording = Recording("RAWVF", field, _whole(keys, "SquareSize", SQUARE_PIXELS))
    recording.question_marks = _is_on(keys, "marks")
    recording.left_click_chords = _is_on(keys, "superclick")
    recording.likely_lifts_flags = "llamasweeper" in keys.get("program", "").lower()
    recording.ending = _STATUSES.get(keys.get("status", "").lower())
    recording.mode = mode
    recording.played_at = _date(keys.get("timestamp", ""))
    _read_claims(keys, recording)
    _read_events(text, events_at, recording)
    program = f"{keys.get('program', '')} {keys.get('version', '')}"
    return recording.replay(read_name(keys.get("player", "")), read_name(program))


def _read_claims(keys: dict[str, str], recording: Recording) -> None:
    def count(key: str) -> int:
        value = keys.get(key.lower(), "")
        return int(value) if re.fullmatch("[0-9]{1,9}", value) else 0

    claims = recording.claims
    if re.fullmatch(_TIME, keys.get("time", "")):
        claims.time_ms = max(0, _milliseconds(keys["time"]))
        recording.keeps_stated_time = True
    claims.bbbv, claims.solved_bbbv = count("BBBV") or count("3BV"), count("Solved3BV")
    left, right, chords = map(count, _CLICK_KEYS)
    claims.clicks = left, right, chords
    recording.may_have_gaps = not left  # a missing stretch would show in the counts
    claims.doubted = _is_on(keys, "doubtful")


def _date(stamp: str) -> int:
    """Unix seconds, or a date and time with the year first, or with dots and the day first."""
    if re.fullmatch("[0-9]{9,10}", stamp):
        return unix_date(1000 * int(stamp))
    stamp = re.sub(r"^(\d\d?)\.(\d\d?)\.(\d{4})", r"\3-\2-\1", stamp)
    date = re.match(r"(\d{4})\D(\d\d?)\D(\d\d?)\D(\d\d?):(\d\d):(\d\d)", stamp, re.ASCII)
    return local_date(*map(int, date.groups())) if date else 0


def _mode(keys: dict[str, str]) -> Mode:
    if _is_on(keys, "superflag"):
        raise other_rules("SuperFlag")
    mode = named_mode(printable(keys.get("mode", "")) or "Classic")
    if keys.get("program") == PROGRAM and "leftclicks" not in keys:  # then all was called Classic
        mode = Mode.STANDARD if mode is Mode.TOURNAMENT else mode
    return _EARLY_MODES.get(keys.get("minesmove", "").lower(), mode)


def _read_field(text: str, at: int, keys: dict[str, str]) -> tuple[Field, int]:
    """The field, and where the text goes on after it."""
    rows: list[str] = []
    while len(rows) <= MAX_SIDE and (row := _ROW.match(text, at)):
        rows.append(row[0].strip().replace(" ", "").replace("\t", "").replace("0", "."))
        at = row.end()
    width, height = _whole(keys, "Width", 0), _whole(keys, "Height", 0)
    grid_of(width or 1, height or 1)  # refuses a field that is too large
    if not text[at:].strip() and (len(rows) < max(height, 1) or len(rows[-1]) < width):
        raise cut_short("RAWVF")
    field = Field.from_rows(rows)
    for key, found in zip(("Width", "Height", "Mines"), field.size, strict=True):
        if (stated := _whole(keys, key, found)) != found:
            raise InputError(
                say(
                    "The RAWVF file states {key}: {stated}, but its board has {found}.",
                    key=key,
                    stated=stated,
                    found=found,
                )
            )
    return field, at


def _read_events(text: str, at: int, recording: Recording) -> None:
    kind = "mv"
    for found in _LINE.finditer(text, at):
        line = found[1]
        if event := _MOUSE.match(line):
            time, kind, x, y = event.groups()
            if kind.lower() == "mv":
                recording.point(int(x), int(y), _milliseconds(time))
            else:
                recording.add(Button(kind.lower()), int(x), int(y), _milliseconds(time))
        elif not _read_other_event(line, recording):
            number = text.count("\n", 0, found.start()) + 1
            raise InputError(
                say(
                    "Line {line} of the RAWVF file is not an event: “{text}”.",
                    line=number,
                    text=printable(line)[:40],
                )
            )
    # Without a stated time, a game that was left looks just like a file that was cut.
    recording.claims.abandoned = recording.keeps_stated_time and kind.lower() == "mv"
    if last := _LAST_TIME.match(text, at):
        recording.last_ms = _milliseconds(last[1])


def _read_other_event(line: str, recording: Recording) -> bool:
    """False if the line is no event. Untimed ones only redraw, so any word will do there."""
    event = _WORD.match(line)
    if event is None:
        return line[0] not in "-0123456789*"
    time, word, column, row = event[1], event[2].lower(), event[3], event[4]
    if word == "board":
        raise other_rules("Lucky")
    if word in ("description", "rawvf"):
        raise several_games()
    if word == "number" and column:
        recording.show_open(int(column) - 1, int(row) - 1)
    elif word in _ENDINGS:
        recording.ending = _ENDINGS[word]
    elif word == "mt" and time:
        recording.add(Button.MARKS_TOGGLE, 0, 0, _milliseconds(time))
    elif time and word not in _IDLE_WORDS + _REDRAWS:
        return False
    return True


def _milliseconds(time: str) -> int:
    return round(float(time.replace(",", ".")) * 1000)


def _whole(keys: dict[str, str], key: str, default: int) -> int:
    value = keys.get(key.lower())
    if value and not re.fullmatch("[0-9]{1,9}", value):
        raise bad_value("RAWVF", key)
    return int(value) if value else default


def _is_on(keys: dict[str, str], key: str) -> bool:
    return keys.get(key, "").lower() in ("on", "1", "true", "yes")


def write_rawvf(replay: Replay, bbbv: int) -> bytes:
    """With the keys, the 16-pixel squares and the 1-based places that older players need."""
    gestures, game, time_ms = perform(replay)
    field, grid = replay.field, game.grid
    _, clicks = play_and_count(Replay.of(game))
    keys = {
        "RawVF_Version": "Rev6.1",
        "Program": printable(replay.program) or PROGRAM,
        "Player": printable(replay.player),
        "Timestamp": replay.played_at // 1000 or "",
        "Level": RANKED.get(field.size, "Custom"),
        "Width": grid.width,
        "Height": grid.height,
        "Mines": field.size.mines,
        "Marks": "Off",
        "SquareSize": SQUARE_PIXELS,
        "Time": _seconds(time_ms),
        "BBBV": bbbv,
        "Status": game.state if game.over else "",
        "Mode": mode_name(replay.mode),
        "Doubtful": "Yes" if replay.doubt else "",
        **dict(zip(_CLICK_KEYS, clicks, strict=False)),
    }
    lines = [f"{key}: {value}" for key, value in keys.items() if value != ""]
    lines += "Board:", *(row.replace(".", "0") for row in field.rows()), "Events:"
    for buttons, x, y, at_ms, opened in gestures:
        place = f"{x // SQUARE_PIXELS + 1} {y // SQUARE_PIXELS + 1} ({x} {y})"
        lines += (f"{_seconds(at_ms)} {button} {place}" for button in buttons or ["mv"])
        for square in squares_of(opened):
            column, row = grid.xy(square)
            lines.append(f"number{field.numbers[square]} {column + 1} {row + 1}")
    if game.over:
        lines.append(f"{_seconds(time_ms)} {'won' if game.state is State.WON else 'boom'}")
    elif gestures:
        lines.append(f"{_seconds(time_ms)} mv {place}")  # shows how long the clock ran on
    return "\n".join([*lines, ""]).encode()


def _seconds(time_ms: int) -> str:
    return f"{time_ms // 1000}.{time_ms % 1000:03}"
