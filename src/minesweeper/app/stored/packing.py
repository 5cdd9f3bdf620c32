"""Fields and replays as JSON, for saves and the history."""

from minesweeper.app.stored.checks import damaged, optional, take, whole
from minesweeper.app.stored.documents import Json
from minesweeper.core.field import Field
from minesweeper.core.grid import grid_of
from minesweeper.core.mode import Mode
from minesweeper.core.move import read_moves, write_moves
from minesweeper.core.replay import Pointer, Replay

_LATEST_MS = 10**15
_TO_BITS = str.maketrans(".*", "01")
_FROM_BITS = str.maketrans("01", ".*")


def pack_field(field: Field) -> Json:
    """`mines` is a hexadecimal number with a bit a square, the top left one highest."""
    grid = field.grid
    return {
        "width": grid.width,
        "height": grid.height,
        "mines": format(int("".join(field.rows()).translate(_TO_BITS), 2), "x"),
        "start": None if field.start is None else list(grid.xy(field.start)),
    }


def unpack_field(data: object) -> Field:
    grid = grid_of(whole(data, "width"), whole(data, "height"))
    area = grid.width * grid.height
    digits = take(data, "mines", str)
    if not digits or digits.strip("0123456789abcdef") or int(digits, 16) >> area:
        raise damaged("mines")
    text = format(int(digits, 16), f"0{area}b").translate(_FROM_BITS)
    rows = [text[at : at + grid.width] for at in range(0, area, grid.width)]
    match data:
        case {"start": None}:
            return Field.from_rows(rows)
        case {"start": [int(x), int(y)]}:
            return Field.from_rows(rows, (x, y))
    raise damaged("start")


def pack_replay(replay: Replay) -> Json:
    pointer = " ".join(f"{time_ms},{x},{y}" for time_ms, x, y in replay.pointer)
    rare = {
        "mode": "" if replay.mode is Mode.STANDARD else replay.mode.value,
        "pointer": pointer,
        "played_at": replay.played_at,
    }
    return {
        "field": pack_field(replay.field),
        "moves": write_moves(replay.moves, replay.field.grid),
        "time_ms": replay.time_ms,
        "player": replay.player,
        "program": replay.program,
        **{name: value for name, value in rare.items() if value},
    }


def unpack_replay(data: object) -> Replay:
    field = unpack_field(take(data, "field", dict))
    moves = tuple(read_moves(take(data, "moves", str), field.grid))
    names = take(data, "player", str), take(data, "program", str)
    played_at = min(max(0, optional(data, "played_at", 0)), _LATEST_MS)
    replay = Replay(field, moves, whole(data, "time_ms"), *names)
    return replay._replace(
        mode=_unpack_mode(data), pointer=_unpack_pointer(data), played_at=played_at
    )


def _unpack_mode(data: object) -> Mode:
    """Release 2 stored only whether the game was Fair, or its mines could move."""
    moved = Mode.FORGIVING if optional(data, "mines_moved", False) else Mode.STANDARD
    rough = Mode.FAIR if optional(data, "fair", False) else moved
    return next((mode for mode in Mode if mode == optional(data, "mode", "")), rough)


def _unpack_pointer(data: object) -> tuple[Pointer, ...]:
    words = optional(data, "pointer", "").split()
    try:
        return tuple(Pointer(*map(int, word.split(","))) for word in words)
    except (TypeError, ValueError):
        raise damaged("pointer") from None
