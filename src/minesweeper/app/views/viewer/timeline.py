"""The slider through a film, with a bar for each stretch of moves and signs above."""

from collections.abc import Callable, Sequence
from math import sqrt

from minesweeper.app.bridge.contract.live.scrubber import ScrubberWidget, Touch
from minesweeper.app.bridge.contract.nodes import Element, Handlers
from minesweeper.app.views.nodes import el, live
from minesweeper.app.views.viewer.signs import is_mistake, is_turning_point, sign_of
from minesweeper.coach.review import ReviewedMove
from minesweeper.coach.verdicts import Verdict
from minesweeper.words import say

Keys = dict[str, Callable[[], object]]

_MOST_BARS = 100
_SIGN_SHARE = 1 / 20  # of the length, which is about a sign's width on a phone


class Timeline:
    def __init__(self, heights: Sequence[int], reviewed: Sequence[ReviewedMove] = ()) -> None:
        """Both have an entry for each move."""
        self.length = len(heights)
        self._bars = _bars(heights)
        self.turns = [at for at, move in enumerate(reviewed, 1) if is_turning_point(move)]
        """The frames just after a guess or a mistake."""
        signed = _spaced(reviewed)
        self._signs = [
            sign_of(reviewed[at - 1], x=self._place(at), width=12, height=12) for at in signed
        ]
        self._magnets = [at for at in signed if is_turning_point(reviewed[at - 1])]

    def draw(self, frame: int, spoken: str, seek: Callable[[int], object], keys: Keys) -> Element:
        def touched(touch: Touch) -> None:
            wanted = touch["share"] * self.length
            reach = _SIGN_SHARE * self.length / 2 if touch["landing"] else 0
            seek(next((at for at in self._magnets if abs(at - wanted) <= reach), round(wanted)))

        place = self._place(frame)
        drawing = el(
            "svg",
            self._bars,
            el("line", x2="100%", y1="85%", y2="85%", class_="track"),
            el("line", x2=place, y1="85%", y2="85%", class_="played"),
            el("g", self._signs, transform="translate(-6)"),
            el("circle", cx=place, cy="85%", r=7),
            aria_hidden="true",
        )
        slider = live(
            ScrubberWidget(widget="scrubber", onTouch=touched),
            role="slider",
            tabindex=0,
            aria_label=say("Timeline"),
            aria_valuemin=0,
            aria_valuemax=self.length,
            aria_valuenow=frame,
            aria_valuetext=spoken,
        )
        keys |= {"ArrowUp": keys["ArrowRight"], "ArrowDown": keys["ArrowLeft"]}
        return el("div", drawing, slider, class_="timeline", on=Handlers(keys=keys))

    def _place(self, frame: int) -> str:
        return f"{100 * frame / max(self.length, 1):.2f}%"


def _bars(heights: Sequence[int]) -> Element:
    """A bar is the highest of its moves, by the root so that low ones show too."""
    bars = [0] * min(len(heights), _MOST_BARS)
    for index, height in enumerate(heights):
        at = index * len(bars) // len(heights)
        bars[at] = max(bars[at], height)
    top = max([1, *bars])
    outline = "".join(f"V{100 - round(100 * sqrt(bar / top))}h1" for bar in bars)
    return el(
        "svg",
        el("path", d=f"M0 100{outline}V100z"),
        viewBox=f"0 0 {len(bars) or 1} 100",
        preserveAspectRatio="none",
        y="30%",
        height="50%",
        class_="bars",
    )


def _spaced(reviewed: Sequence[ReviewedMove]) -> list[int]:
    """The frames that get a sign. Where two would overlap, the graver one does."""

    def weight(frame: int) -> tuple[bool, bool, bool]:
        move = reviewed[frame - 1]
        return move.fatal, is_mistake(move), is_turning_point(move)

    frames = [
        frame
        for frame, move in enumerate(reviewed, 1)
        if is_turning_point(move) or move.judgement.verdict is Verdict.WASTED
    ]
    shown: list[int] = []
    for frame in sorted(frames, key=weight, reverse=True):
        if all(abs(frame - other) >= _SIGN_SHARE * len(reviewed) for other in shown):
            shown.append(frame)
    return shown
