from typing import Literal, TypedDict


class LookWidget(TypedDict):
    """A corner of a game. Its rows are drawn in these looks in turn."""

    widget: Literal["look"]
    looks: list[str]
    scheme: str
