"""The worker's way into Python."""

from collections.abc import Callable

from minesweeper.app.bridge.work import Effort, pack, unpack


def run(job: str, progress: Callable[[float], None]) -> str:
    return pack(unpack(job).attempt(Effort(False, progress)))
