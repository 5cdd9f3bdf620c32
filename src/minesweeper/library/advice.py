"""What the solver and the coach say of a position."""

from typing import Literal, NamedTuple

from minesweeper.coach import hint as coach
from minesweeper.library.checks import Square, expect
from minesweeper.library.drawing import board, proof
from minesweeper.library.values import Position, places
from minesweeper.solver.analysis import analyse
from minesweeper.words import chance

_A_POSITION = "a Position, such as game.position or Position(rows)"


class Solution(NamedTuple):
    safe: list[Square]
    mines: list[Square]
    probabilities: list[list[float | None]]
    """The chance of a mine, as rows. None where the square is open, or where it depends on a
    total that is not known."""
    position: Position

    def _repr_svg_(self) -> str:
        label = f"Safe squares: {len(self.safe)}. Certain mines: {len(self.mines)}."
        return board(self.position._position.grid, with_chances(self)).svg(label)


class Hint(NamedTuple):
    kind: Literal["safe", "guess"]
    square: Square
    clues: list[Square]
    """The open numbers that prove a safe square."""
    uses_mine_count: bool
    text: str
    position: Position

    def _repr_svg_(self) -> str:
        inner = self.position._position
        return proof(inner.grid, inner.rows(), coach.hint(inner).steps).svg(self.text)


def solve(position: Position) -> Solution:
    """Exact, by counting every layout. A flag is only an opinion, so its square is covered."""
    expect(position, Position, _A_POSITION)
    inner = position._position
    grid = inner.grid
    analysis = analyse(inner)

    def risk(square: int) -> float | None:
        return None if inner.opened >> square & 1 else analysis.risk(square)

    rows = [[risk(grid.square(x, y)) for x in range(grid.width)] for y in range(grid.height)]
    return Solution(places(grid, analysis.safe), places(grid, analysis.mines), rows, position)


def hint(position: Position) -> Hint:
    """The safe square that is easiest to see, with its proof, or else the best guess."""
    expect(position, Position, _A_POSITION)
    grid = position._position.grid
    found = coach.hint(position._position)
    square, clues = grid.xy(found.square), places(grid, found.clues)
    return Hint(found.kind, square, clues, found.uses_mine_count, found.text, position)


def with_chances(solution: Solution) -> list[list[str]]:
    """The position's cells, with `S` for safe, `*` for a mine, and each known chance."""
    cells = [
        [
            symbol if risk is None else chance(risk)
            for symbol, risk in zip(row, chances, strict=True)
        ]
        for row, chances in zip(solution.position.rows, solution.probabilities, strict=True)
    ]
    for symbol, squares in (("S", solution.safe), ("*", solution.mines)):
        for x, y in squares:
            cells[y][x] = symbol
    return cells
