"""The worker's way into Python."""

from collections.abc import Callable

from minesweeper.app.bridge.work import Effort, pack, unpack
from minesweeper.words import speak


def run(text: str, progress: Callable[[float], None]) -> str:
    catalogue, job = unpack(text)
    speak(catalogue)
    return pack(job.attempt(Effort(False, progress)))
