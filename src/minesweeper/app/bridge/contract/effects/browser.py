from collections.abc import Callable
from typing import Literal, TypedDict

Shared = Literal["shared", "cancelled", "copied", "failed"]


class Share(TypedDict):
    """By the system's share sheet, or else the clipboard."""

    do: Literal["share"]
    text: str
    url: str
    answer: Callable[[Shared], object]


class Install(TypedDict):
    do: Literal["install"]


class Reload(TypedDict):
    do: Literal["reload"]
