"""A rectangle of squares on a lattice. Sides are numbered left, top, right, bottom."""

from typing import NamedTuple

from minesweeper.pictures.squares import Place

FEWEST_LINES = 3  # that a field has, each way
WHOLE = 0.85  # a square counts once this much of its width and height is seen
OUTWARD = ((-1, 0), (0, -1), (1, 0), (0, 1))


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def places(self) -> list[Place]:
        return [(x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right)]

    def grown(self, side: int, lines: int = 1) -> "Box":
        edges = list(self)
        edges[side] += lines * sum(OUTWARD[side])
        return Box(*edges)

    def edge(self, side: int) -> list[Place]:
        """The outermost line of squares on one side."""
        edges = list(self)
        edges[(side + 2) % 4] = edges[side] - sum(OUTWARD[side])
        return Box(*edges).places()
