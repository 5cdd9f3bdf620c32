"""The sign for a reviewed move. Each verdict has a shape, so colour only helps."""

from minesweeper.app.bridge.contract.nodes import Attribute, Element
from minesweeper.app.views.nodes import el
from minesweeper.app.views.widgets import TICK
from minesweeper.coach.review import ReviewedMove
from minesweeper.coach.verdicts import Verdict

# Strokes in a box 20 units a side.
_SHAPES = {
    Verdict.PROVED: TICK,
    Verdict.FORCED_GUESS: "M10 2.5l7.5 7.5-7.5 7.5L2.5 10z",
    Verdict.NEEDLESS_GUESS: "M10 3l8 14H2z",
    Verdict.CERTAIN_MINE: "M4 4l12 12M16 4L4 16",
    Verdict.WASTED: "M7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    Verdict.UNPROVED_FLAG: "M6 17V3l9 4-9 4",
    Verdict.NO_CLICK: "M5 10h10",
    Verdict.UNKNOWN: "M6.5 7c0-4.5 7-4.5 7 0 0 2.5-3.5 2.5-3.5 5.5M10 16.5v.1",
}
_TURNING_POINTS = Verdict.FORCED_GUESS, Verdict.NEEDLESS_GUESS, Verdict.CERTAIN_MINE


def sign(verdict: Verdict, mistake: bool = False, **more: Attribute) -> Element:
    """A mistake's is filled in."""
    attributes: dict[str, Attribute] = {
        "viewBox": "0 0 20 20",
        "aria_hidden": "true",
        "class_": f"sign {verdict}{' mistake' * mistake}",
    }
    return el("svg", el("path", d=_SHAPES[verdict]), key="", on=None, **attributes | more)


def sign_of(move: ReviewedMove, **more: Attribute) -> Element:
    return sign(move.judgement.verdict, is_mistake(move), **more)


def is_mistake(move: ReviewedMove) -> bool:
    return move.judgement.sound is False


def is_turning_point(move: ReviewedMove) -> bool:
    return move.fatal or move.judgement.verdict in _TURNING_POINTS
