from typing import Literal, TypedDict

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.screen import Picture


class Tag(TypedDict):
    cell: int
    text: str
    good: bool


class Track(TypedDict):
    """The pointer's path, in squares."""

    trail: list[tuple[float, float]]  # its latest stretch, ending where the pointer is now
    earlier: list[tuple[float, float]]
    pauses: list[tuple[float, float, float]]  # a ring's x, y and radius


class ReplayWidget(TypedDict):
    """A field that takes no moves, but pans, zooms and reads out like the real one."""

    widget: Literal["replay"]
    label: str
    picture: Picture
    marks: Marks | None
    follow: int | None  # a cell to bring into view when this changes
    track: Track | None
    tags: list[Tag]
