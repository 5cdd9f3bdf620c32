"""The two ways in which exact counting can fail."""

from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.core.grid import Grid
from minesweeper.words import plural, say


class ImpossiblePosition(InputError):
    """No layout of mines agrees with the position."""

    def __init__(self, message: str, square: int | None = None) -> None:
        super().__init__(message)
        self.square = square
        """A number that cannot be satisfied, or None when the mine count is at fault."""

    @classmethod
    def at(cls, grid: Grid, square: int) -> "ImpossiblePosition":
        x, y = grid.xy(square)
        return cls(
            say("No layout fits the number at ({x}, {y}) and those near it.", x=x, y=y), square
        )

    @classmethod
    def with_total(cls, count: int, fewest: int, most: int) -> "ImpossiblePosition":
        if fewest == most:
            return cls(
                say(
                    "The mine count is {count}, but there must be exactly {needed}.",
                    count=count,
                    needed=most,
                )
            )
        if fewest <= count <= most:
            return cls(
                say("No layout that fits the numbers has a mine count of {count}.", count=count)
            )
        return cls(
            plural(
                "No layout has {count} mine: there is room for {fewest} to {most}.",
                "No layout has {count} mines: there is room for {fewest} to {most}.",
                count=count,
                fewest=fewest,
                most=most,
            )
        )


class TooHard(MinesweeperError):
    """The step budget ran out before the count was exact."""


class Budget:
    """Steps that may still be taken."""

    __slots__ = ("left",)

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooHard(say("This position has too many possibilities to count exactly."))
