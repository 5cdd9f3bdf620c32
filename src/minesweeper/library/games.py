"""Playing a field, and games to and from files."""

import warnings
from typing import Literal, NamedTuple, overload

from minesweeper.core import game as core
from minesweeper.core import move as moves
from minesweeper.core.grid import Grid
from minesweeper.core.mode import Mode
from minesweeper.core.move import NOWHERE, Action
from minesweeper.core.picture import picture_rows
from minesweeper.core.replay import Replay
from minesweeper.fields.fair import rule_on
from minesweeper.formats import files
from minesweeper.formats.link import field_query, game_query
from minesweeper.formats.position_link import position_query, puzzle_query
from minesweeper.library.checks import Square, count, expect, reading, square_in, switch, unexpected
from minesweeper.library.drawing import board
from minesweeper.library.fields import A_FIELD, seeded
from minesweeper.library.puzzles import Puzzle
from minesweeper.library.values import Field, Position


class Move(NamedTuple):
    action: str
    """`open`, `flag` or `chord`. A replay can also hold `undo`, and `lift` for a flag that another
    program's opening took away."""
    square: Square | None
    """None for an undo, and for a click that touched no square."""
    time_ms: int


def named(move: moves.Move, grid: Grid) -> Move:
    action, square, time_ms = move
    return Move(action.name.lower(), None if square == NOWHERE else grid.xy(square), time_ms)


class Game:
    """A field being played. A move's `time_ms` is the game clock; without one it stands still."""

    __slots__ = ("_game", "_rng", "_source")

    def __init__(self, field: Field, *, fair: bool = False, seed: int | None = None) -> None:
        """In a `fair` game a forced guess is safe and a needless one is a mine.

        The hidden mines move to make it so, and the same `seed` moves them the same way.
        """
        expect(field, Field, A_FIELD)
        mode = Mode.FAIR if switch(fair, "fair") else Mode.STANDARD
        self._source = Replay(field._field, mode=mode)
        self._rng = seeded(seed)
        self._game = self._source.game()

    def open(self, square: Square, *, time_ms: int | None = None) -> None:
        self._play(Action.OPEN, square, time_ms)

    def flag(self, square: Square, *, time_ms: int | None = None) -> None:
        """Set a flag, or take it away."""
        self._play(Action.FLAG, square, time_ms)

    def chord(self, square: Square, *, time_ms: int | None = None) -> None:
        """Open the neighbours of a number that has as many flags around it."""
        self._play(Action.CHORD, square, time_ms)

    @property
    def field(self) -> Field:
        """As it now stands, since the mines of a fair game move."""
        return Field._of(self._replay().field)

    @property
    def position(self) -> Position:
        return Position._of(self._game.position())

    @property
    def moves(self) -> list[Move]:
        return [named(move, self._game.grid) for move in self._game.moves]

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def won(self) -> bool:
        return self._game.state is core.State.WON

    @property
    def time_ms(self) -> int:
        return max(self._source.time_ms, self._game.time_ms)

    def __str__(self) -> str:
        return "\n".join(picture_rows(self._game))

    def __repr__(self) -> str:
        return f"<Game {self._game.size}, {self._game.state}>"

    def _repr_svg_(self) -> str:
        """As the player sees it, so only a lost game shows its mines."""
        label = f"A game of the size {self._game.size}: {self._game.state}"
        return board(self._game.grid, picture_rows(self._game)).svg(label)

    def _play(self, action: Action, square: Square, time_ms: int | None) -> None:
        clock = self.time_ms if time_ms is None else count(time_ms, "time_ms")
        move = moves.Move(action, square_in(self._game.grid, square), clock)
        if self._source.fair:
            self._game.check(move)  # a refused move must not move mines
            rule_on(self._game, action, move.square, self._rng)
        self._game.play(move)

    def _replay(self) -> Replay:
        field, made, *_ = Replay.of(self._game)
        return self._source._replace(field=field, moves=made, time_ms=self.time_ms)


def read(content: bytes | str) -> Game:
    """The content of a file in any known format, or a link. A bare field gives a new game."""
    wanted = "rows, a link, or a file's bytes, as from Path(name).read_bytes()"
    if isinstance(content, str):
        with reading(content, wanted):
            contents = files.read_pasted(content)
    else:
        expect(content, bytes | bytearray, wanted)
        contents = files.read_contents(bytes(content))
    contents = contents.preferring("replay")
    if contents.warning:
        warnings.warn(contents.warning, stacklevel=2)
    replay = contents.as_replay()
    game = Game(Field._of(replay.field))
    game._source, game._game = replay, replay.game()
    return game


@overload
def write(subject: Game | Field | Position | Puzzle, extension: Literal["link"]) -> str: ...  # type: ignore[overload-overlap]
@overload
def write(subject: Game | Field, extension: str) -> bytes: ...
def write(subject: Game | Field | Position | Puzzle, extension: str) -> bytes | str:
    """The bytes of a `txt`, `mbf`, `rawvf` or `evf` file, or for `link` the text after a `?`."""
    if not (isinstance(extension, str) and (extension == "link" or files.can_write(extension))):
        raise unexpected(extension, "'txt', 'mbf', 'abf', 'rawvf', 'evf' or 'link'")
    if extension == "link" and isinstance(subject, Puzzle):
        return puzzle_query(subject.position._position, subject.pattern)
    if extension == "link" and isinstance(subject, Position):
        return position_query(subject._position)
    if not isinstance(subject, Game | Field):
        raise unexpected(subject, "a Game or a Field, or for a link also a Position or a Puzzle")
    replay = (subject if isinstance(subject, Game) else Game(subject))._replay()
    if extension == "link":
        return game_query(replay) if replay.moves else field_query(replay.field)
    if omitted := files.omission(replay, extension):
        warnings.warn(omitted, stacklevel=2)
    return files.write(replay, extension)
