from typing import Literal, TypedDict

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.screen import Picture


class Tag(TypedDict):
    cell: int
    text: str
    good: bool


class ReplayWidget(TypedDict):
    """A field that takes no moves, but pans, zooms and reads out like the real one."""

    widget: Literal["replay"]
    label: str
    picture: Picture
    marks: Marks | None
    follow: int | None  # a cell to bring into view when this changes
    trail: list[tuple[float, float]]  # the pointer's path in squares, ending where it is now
    tags: list[Tag]
