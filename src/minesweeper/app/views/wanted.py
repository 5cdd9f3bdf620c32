"""The sort of field that the finder looks for."""

from typing import NamedTuple

from minesweeper.app.bridge.jobs import Effort, Job
from minesweeper.app.bridge.waits import Steps, work
from minesweeper.app.game.state import App
from minesweeper.core.field import Field
from minesweeper.core.size import Size
from minesweeper.words import decimal, percent, say


class Wanted(NamedTuple):
    size: Size
    measure: str
    low: int
    high: int

    @classmethod
    def parse(cls, text: str) -> "Wanted":
        size, measure, low, high = text.split()
        return cls(Size.parse(size), measure, int(low), int(high))

    def text(self) -> str:
        return " ".join(map(str, self))

    def search(self, app: App) -> Steps[tuple[Field | None, str]]:
        return (yield from work(Job(find, *self, app.rng.next() % 2**32), "numpy"))


def find(
    effort: Effort, size: Size, measure: str, low: int, high: int, seed: int
) -> tuple[Field | None, str]:
    """A field, if one was found, and a sentence about the search."""
    # Only the worker has numpy.
    from minesweeper.survey.finder import FoundField, Measure, find_field

    def shown(value: int) -> str:
        return decimal(value) if measure == Measure.BBBV else percent(value / 100)

    answer = find_field(size, Measure(measure), low, high, seed, progress=effort.progress)
    if not isinstance(answer, FoundField):
        return None, say(
            "That range is too rare. Fields tried: {tried}, from {lowest} to {highest}.",
            tried=decimal(answer.tried),
            lowest=shown(answer.lowest),
            highest=shown(answer.highest),
        )
    if measure == Measure.BBBV:
        return answer.field, say("Found a field with 3BV {value}.", value=shown(answer.value))
    return answer.field, say(
        "Found a field that allows {value} efficiency.", value=shown(answer.value)
    )
