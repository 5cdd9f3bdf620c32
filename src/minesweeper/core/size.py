"""Sizes of field: the presets and custom ones."""

from typing import NamedTuple

from minesweeper.core.errors import InputError
from minesweeper.core.grid import Grid, grid_of
from minesweeper.words import plural, say


class Size(NamedTuple):
    width: int
    height: int
    mines: int

    @classmethod
    def parse(cls, text: str) -> "Size":
        """Read a preset's name or WxH/M. The size must be playable."""
        lowered = text.strip().lower()
        if named := (PRESETS | {"beginner": BEGINNER}).get(lowered):
            return named
        sides, _, mines = lowered.partition("/")
        width, _, height = sides.replace("×", "x").partition("x")
        try:
            size = cls(int(width), int(height), int(mines))
        except ValueError:
            raise InputError(
                say(
                    "“{text}” is not a size. Use small, medium, large, beginner, intermediate, "
                    "expert or WxH/M, such as 20x20/80.",
                    text=text[:40],
                )
            ) from None
        return size.playable()

    def playable(self) -> "Size":
        """This size, or an InputError if some first opening would have no room."""
        grid = self.grid
        most = grid.area - min(3, grid.width) * min(3, grid.height)
        if 0 <= self.mines <= most:
            return self
        if not most:
            raise InputError(
                say(
                    "A {width} × {height} field is too small for mines: the first opening needs "
                    "room.",
                    width=self.width,
                    height=self.height,
                )
            )
        raise InputError(
            plural(
                "A {width} × {height} field takes at most {count} mine, not {mines}: the first "
                "opening needs room.",
                "A {width} × {height} field takes 0 to {count} mines, not {mines}: the first "
                "opening needs room.",
                count=most,
                **self._asdict(),
            )
        )

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def safe_squares(self) -> int:
        return self.area - self.mines

    @property
    def preset(self) -> str | None:
        return _NAMES.get(self)

    def __str__(self) -> str:
        return self.preset or f"{self.width}x{self.height}/{self.mines}"


SMALL = Size(9, 9, 10)
MEDIUM = Size(12, 16, 30)
LARGE = Size(14, 20, 55)
BEGINNER = Size(8, 8, 10)
INTERMEDIATE = Size(16, 16, 40)
EXPERT = Size(30, 16, 99)
RANKED = {BEGINNER: "Beginner", INTERMEDIATE: "Intermediate", EXPERT: "Expert"}
"""The levels of the desktop programs, by their names in files."""

PRESETS = {
    "small": SMALL,
    "medium": MEDIUM,
    "large": LARGE,
    "intermediate": INTERMEDIATE,
    "expert": EXPERT,
}
_NAMES = {size: name for name, size in PRESETS.items()}
