from collections.abc import Callable
from typing import Literal, TypedDict


class Touch(TypedDict):
    share: float  # of the width, from the left; outside 0 to 1 once a drag has left it
    landing: bool  # the press itself, and not a drag after it


class ScrubberWidget(TypedDict):
    """A strip that can be pressed or dragged anywhere. On iOS a range input cannot."""

    widget: Literal["scrubber"]
    onTouch: Callable[[Touch], object]
