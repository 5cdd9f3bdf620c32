from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.screen import IntentKind, Picture


class FieldIntent(TypedDict):
    kind: IntentKind
    cell: int


class FieldWidget(TypedDict):
    """A field in the present look. With `onIntent` it is a grid that takes input."""

    widget: Literal["field"]
    label: str
    picture: Picture
    marks: NotRequired[Marks | None]
    upright: NotRequired[bool]  # never turned, as for a picture that words describe
    onIntent: NotRequired[Callable[[FieldIntent], object]]
