"""The line that says where playback stands, and the keys that move it."""

from collections.abc import Callable
from functools import partial

from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.views.nodes import el
from minesweeper.app.views.viewer.playback import Playback
from minesweeper.app.views.viewer.timeline import Keys
from minesweeper.app.views.widgets import Press, icon_button
from minesweeper.core.grid import Grid
from minesweeper.core.move import Action, Move
from minesweeper.words import plural, say, say_as, seconds

Go = Callable[[int], None]

_PLAY = "M6 3.5v13l10.5-6.5z"
_PAUSE = "M5 4h2.5v12H5zM12.5 4H15v12h-2.5z"
_PREVIOUS = "M4.5 4.5v11M15.5 5v10L8.5 10z"
_NEXT = "M15.5 4.5v11M4.5 5v10l7-5z"


def move_count(playback: Playback) -> str:
    return say("Move {number} of {count}", number=playback.frame, count=playback.film.length)


def spoken_move(grid: Grid, move: Move) -> str:
    """What a screen reader is told in place of the frame round the square."""
    if move.action in (Action.UNDO, Action.LIFT):
        return ""
    column, row = (index + 1 for index in grid.xy(move.square))
    if move.action is Action.OPEN:
        return say("Click at column {column}, row {row}", column=column, row=row)
    if move.action is Action.CHORD:
        return say("Chord at column {column}, row {row}", column=column, row=row)
    return say("Flag at column {column}, row {row}", column=column, row=row)


def model_does(action: Action) -> str:
    if action is Action.OPEN:
        return say("Open this square.")
    if action is Action.FLAG:
        return say("Flag this mine.")
    return say("Chord this number.")


def standing(playback: Playback, model: str) -> Element:
    """`model` names what is on show, if that is not the game."""
    counter = playback.film.game(playback.frame).counter
    left = plural("{count} mine left", "{count} mines left", count=counter)
    clock = model or seconds(playback.clock_ms, 1 if playback.playing else 3)
    parts = el("b", clock), " ", el("span", move_count(playback)), " ", el("span", left)
    return el("p", parts, class_="standing")


def transport(playback: Playback, go: Go, toggle: Press, timeline: Element) -> Element:
    face = (_PAUSE, say("Pause")) if playback.playing else (_PLAY, say_as("playback", "Play"))
    return el(
        "div",
        icon_button(_PREVIOUS, say("Previous move"), partial(go, playback.frame - 1)),
        icon_button(*face, toggle, id="play", class_="key primary"),
        icon_button(_NEXT, say("Next move"), partial(go, playback.frame + 1)),
        timeline,
        class_="transport",
    )


def frame_keys(playback: Playback, turns: list[int], go: Go) -> Keys:
    frame, end = playback.frame, playback.film.length
    places = {
        "ArrowLeft": frame - 1,
        "ArrowRight": frame + 1,
        "Home": 0,
        "End": end,
        "PageUp": max([0, *(at for at in turns if at < frame)]),
        "PageDown": min([end, *(at for at in turns if at > frame)]),
    }
    return {key: partial(go, place) for key, place in places.items()}
