"""What a move did: in words for a screen reader, and as an event for sound and vibration."""

from minesweeper.app.bridge.contract.screen import GameEvent
from minesweeper.app.session.kinds import PRACTICE, daily_name, size_name
from minesweeper.app.session.session import Session
from minesweeper.core.game import Change, Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.move import NOWHERE, Action
from minesweeper.core.size import Size
from minesweeper.words import percent, plural, say

_LISTED = 8  # all that a chord can open without spreading
_NEAREST = 3


def event_of(game: Game, effect: Change) -> GameEvent | None:
    if game.over:
        return "win" if game.state is State.WON else "loss"
    if game.moves[-1].action is Action.UNDO:
        return "undo"
    if effect.toggled:
        return "flag" if effect.toggled & game.flags else "unflag"
    if effect.opened:
        return "open" if effect.opened.bit_count() <= _LISTED else "opening"
    return None


def narrate(game: Game, effect: Change) -> str:
    """Never mentions a mine that was not hit, since the undo may still be on offer."""
    match event_of(game, effect):
        case "win":
            return say("You cleared the field.")
        case "loss":
            return say("You hit a mine at {places}.", places=_places(game, effect.exploded))
        case "undo":
            return say("Undone. There is a flag at {places}.", places=_places(game, effect.toggled))
        case "flag":
            return f"{say('Flagged.')} {mines_left(game.counter)}"
        case "unflag":
            return f"{say('Flag removed.')} {mines_left(game.counter)}"
        case "open":
            return " ".join(_number(game, square) for square in squares_of(effect.opened))
        case "opening":
            return _opening(game, effect.opened, game.moves[-1].square)
    return say("Nothing changed.")


def introduce(session: Session) -> str:
    """A game that has just come on the screen, and where in it to begin."""
    game = session.game
    width, height, mines = game.size
    size = plural(
        "{size}: {width} columns, {height} rows, {count} mine.",
        "{size}: {width} columns, {height} rows, {count} mines.",
        count=mines,
        size=size_name(game.size),
        width=width,
        height=height,
    )
    parts = [size]
    if session.daily:
        parts.insert(0, daily_name(session.daily) + ".")
    if session.kind.id == PRACTICE.id:
        parts.insert(0, say("Practice") + ".")
    if game.opened:
        last = next(move.square for move in reversed(game.moves) if move.square != NOWHERE)
        parts.append(_opening(game, game.opened, last))
    elif game.field and game.field.start is not None:
        parts.append(say("Start at {place}.", place=_place(game, game.field.start)))
    return " ".join(parts)


def standing(counter: int, time_ms: int) -> str:
    time = plural("{count} second played.", "{count} seconds played.", count=time_ms // 1000)
    return f"{mines_left(counter)} {time}"


def mines_left(counter: int) -> str:
    return plural("{count} mine left.", "{count} mines left.", count=counter)


def _place(game: Game, square: int) -> str:
    x, y = game.grid.xy(square)
    return say("column {column}, row {row}", column=x + 1, row=y + 1)


def _places(game: Game, squares: int) -> str:
    return "; ".join(_place(game, square) for square in squares_of(squares))


def _number(game: Game, square: int) -> str:
    assert game.field is not None
    number = game.field.numbers[square] or say("Empty")
    return say("{number} at {place}.", number=number, place=_place(game, square))


def _opening(game: Game, opened: int, origin: int) -> str:
    stride = game.grid.stride
    top, bottom = (
        ((opened & -opened).bit_length() - 1) // stride,
        (opened.bit_length() - 1) // stride,
    )
    columns = 0
    for y in range(top, bottom + 1):
        columns |= opened >> y * stride & (1 << stride) - 1
    extent = plural(
        "{count} square opened, in columns {left} to {right}, rows {top} to {bottom}.",
        "{count} squares opened, in columns {left} to {right}, rows {top} to {bottom}.",
        count=opened.bit_count(),
        left=(columns & -columns).bit_length(),
        right=columns.bit_length(),
        top=top + 1,
        bottom=bottom + 1,
    )
    numbers = " ".join(_number(game, square) for square in _nearest_numbers(game, opened, origin))
    return f"{extent} {say('Nearest: {numbers}', numbers=numbers)}" if numbers else extent


def _nearest_numbers(game: Game, among: int, origin: int) -> list[int]:
    """The first few that have a covered neighbour with no flag, in rings round `origin`."""
    grid = game.grid
    waiting = among & grid.spread(grid.all & ~(game.opened | game.flags))
    found: list[int] = []
    reach = 1 << origin
    while waiting and len(found) < _NEAREST:
        found += squares_of(waiting & reach)
        waiting &= ~reach
        reach = grid.spread(reach)
    return found[:_NEAREST]


def days_in_a_row(count: int) -> str:
    return plural("{count} day in a row", "{count} days in a row", count=count)


def share_open(opened: int, size: Size) -> str:
    """Rounded down, so that only a cleared field has 100%."""
    return percent(100 * opened // size.safe_squares / 100)


def dimensions(width: int, height: int, mines: int) -> str:
    return plural(
        "{width} × {height}, {count} mine",
        "{width} × {height}, {count} mines",
        count=mines,
        width=width,
        height=height,
    )
