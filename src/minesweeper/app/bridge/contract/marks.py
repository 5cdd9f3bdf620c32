"""What is drawn over a picture."""

from typing import Literal, TypedDict


class MarkedGroup(TypedDict):
    cells: list[int]
    texture: Literal["striped", "dotted", "wavy"]
    badge: str
    waiting: bool
    label: str


class MarkedOdds(TypedDict):
    cells: list[int]
    chance: float
    figure: str
    label: str


class Marks(TypedDict, total=False):
    area: list[int]
    clues: list[int]
    safe: list[int]
    mines: list[int]
    guess: list[int]
    wrong: list[int]
    click: list[int]
    ifMines: list[int]
    ifSafe: list[int]
    focus: list[int]
    cursor: int
    waiting: int  # stays pressed until its field is found
    groups: list[MarkedGroup]
    odds: list[MarkedOdds]
