from collections.abc import Callable
from typing import Literal, TypedDict


class ReadFile(TypedDict):
    do: Literal["read-file"]
    file: int  # a ChosenFile's number
    start: int
    end: int
    answer: Callable[[str | None], object]  # Base64, or None if it cannot be read


class SaveFile(TypedDict):
    do: Literal["save-file"]
    name: str
    content: str  # Base64
    type: str
