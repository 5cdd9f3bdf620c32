"""The seconds that the player aims for at each size. 0 is a target that was taken away."""

from minesweeper.app.stored.checks import take, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Document

Targets = dict[str, int]


def _parse(data: Json) -> Targets:
    seconds = take(data, "seconds", dict)
    return {size: whole(seconds, size) for size in seconds}


TARGETS = Document("targets", Format(), Targets, _parse, lambda targets: {"seconds": targets})
