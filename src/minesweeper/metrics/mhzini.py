"""More Human ZiNi: the clicks of a player who starts at one square and works outwards."""

from heapq import heappop, heappush

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.grid import squares_of
from minesweeper.core.move import Action
from minesweeper.metrics.premiums import BORDER, DONE, LONE, MINE, ZERO, FieldLayout, Pretend
from minesweeper.metrics.zini import ClickPath
from minesweeper.words import say


def more_human_zini(field: Field, start: int, *, free_chord: bool = False) -> ClickPath:
    """MH.ZiNi from this safe square.

    With `free_chord`, a number is also chorded when that costs no more clicks than opening its
    covered safe neighbours one by one.
    """
    x, y = field.grid.xy(start)
    if field.mines >> field.grid.square(x, y) & 1:
        raise InputError(say("The start square ({x}, {y}) is a mine.", x=x, y=y))
    return finish(field, start, free_chord=free_chord)


def finish(
    field: Field, start: int, opened: int = 0, flagged: int = 0, *, free_chord: bool = False
) -> ClickPath:
    """How MH.ZiNi goes on from these open squares and flagged mines, or else from `start`."""
    grid = field.grid
    layout = FieldLayout(field, opened, flagged)
    game = Pretend(layout, range(grid.span), human=True)
    edge = _Edge(layout, game)
    if not opened:
        game.click(start)
    for shown in squares_of(opened & grid.spread(field.safe & ~opened)):
        game.show(shown)
    while True:
        game.play_premiums()
        edge.catch_up()
        if (zero := edge.next_zero()) is not None:
            game.click(zero)
        elif free_chord and (number := edge.next_free_chord()) is not None:
            game.chord(number)
        elif (square := edge.next_safe()) is not None:
            game.click(square)
        else:
            return ClickPath(tuple(game.path))


class _Edge:
    """The squares where the open area ends, each kind in a heap that gives them in row order."""

    def __init__(self, layout: FieldLayout, game: Pretend) -> None:
        self._game = game
        self._steps = layout.steps
        self._kinds = layout.todo
        self._zeros: list[int] = []
        self._numbers: list[int] = []
        self._chords: list[int] = []
        self._shown_read = self._chords_read = self._path_read = 0

    def catch_up(self) -> None:
        todo, shown = self._game.todo, self._game.shown
        for number in shown[self._shown_read :]:
            for step in self._steps:
                kind = todo[number + step]
                if kind > MINE:
                    heappush(self._zeros if kind == ZERO else self._numbers, number + step)
        self._shown_read = len(shown)

    def next_zero(self) -> int | None:
        return self._first_covered(self._zeros)

    def next_safe(self) -> int | None:
        """A number on the edge. Where mines wall the rest off, any zero, or else any number."""
        if (number := self._first_covered(self._numbers)) is not None:
            return number
        todo = self._game.todo
        # With no zero left, every border is open.
        for kind in (ZERO, LONE):
            if (square := todo.find(kind)) >= 0:
                return square
        return None

    def next_free_chord(self) -> int | None:
        game = self._game
        # A chord can only become free when its number opens or gains a flag.
        fresh = game.shown[self._chords_read :]
        for move in game.path[self._path_read :]:
            if move.action is Action.FLAG:
                fresh += (move.square + step for step in self._steps)
        self._chords_read, self._path_read = len(game.shown), len(game.path)
        for square in fresh:
            if game.todo[square] == DONE and self._kinds[square] in (LONE, BORDER):
                heappush(self._chords, square)
        while self._chords:
            number = heappop(self._chords)
            around = [game.todo[number + step] for step in self._steps]
            if around.count(MINE) + 1 <= sum(kind > MINE for kind in around):
                return number
        return None

    def _first_covered(self, heap: list[int]) -> int | None:
        while heap:
            square = heappop(heap)
            if self._game.todo[square]:
                return square
        return None
