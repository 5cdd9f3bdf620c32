"""The field finder: a practice field with a chosen 3BV or best possible efficiency."""

from minesweeper.app.doors import Json, Progress, command, job
from minesweeper.app.panels.figures import size_text
from minesweeper.app.state import App
from minesweeper.app.stored.packing import pack_replay
from minesweeper.core.errors import InputError
from minesweeper.core.replay import Replay
from minesweeper.core.size import PRESETS, Size
from minesweeper.metrics.hardness import Table, percentile
from minesweeper.words import say

_EFFICIENT = (160, 250)  # a few fields in a hundred, at any preset size


@command
def choices(app: App, surveys: dict[str, Table]) -> Json:
    """The sizes on offer, each with a first suggestion for either measure."""
    chosen = Size.parse(app.settings.size)
    sizes = []
    for size in dict.fromkeys([*PRESETS.values(), chosen]):
        table = surveys.get(str(size))
        sizes.append(
            {
                "size": str(size),
                "name": size_text(size),
                "usual": table and [percentile(table, 5), percentile(table, 95)],
                "bbbv": table and [1, percentile(table, 5)],
                "efficiency": _EFFICIENT,
            }
        )
    return {"sizes": sizes, "chosen": str(chosen)}


@job
def find(progress: Progress, size: str, measure: str, low: str, high: str, seed: int) -> Json:
    """`low` and `high` are as typed. A found field comes packed, beside a sentence about it."""
    # Only now has the worker installed numpy.
    from minesweeper.survey.finder import Found, Measure, find_field

    answer = find_field(
        Size.parse(size), Measure(measure), _bound(low), _bound(high), seed, progress=progress
    )
    if isinstance(answer, Found):
        text = say(f"finder.found.{measure}", value=answer.value)
        return {"replay": pack_replay(Replay(answer.field)), "text": text}
    seen = answer._asdict() | {"tried": f"{answer.tried:,}"}
    return {"replay": None, "text": say(f"finder.rare.{measure}", **seen)}


def _bound(text: str) -> int:
    digits = text.strip().removesuffix("%").strip()
    if not (digits.isdecimal() and len(digits) <= 6):
        raise InputError(say("Give the range as two whole numbers of up to six digits."))
    return int(digits)
