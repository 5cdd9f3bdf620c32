"""The main screen, and what the player can do to it."""

from typing import Literal, NotRequired, TypedDict

Phase = Literal["new", "playing", "offer", "won", "lost"]
GameEvent = Literal[
    "open", "opening", "flag", "unflag", "win", "record", "milestone", "loss", "undo"
]

# A finger taps and holds. `click` is the left button, `secondary` the right, and `chord` both or
# the middle one. `open` and `flag` come from keys and ignore the mode.
IntentKind = Literal["tap", "hold", "click", "secondary", "open", "flag", "chord"]

# Where the mouse was: how many milliseconds before a move, and at what x and y in squares.
PathStep = tuple[int, float, float]

# What the keys for a screen reader ask of any field.
Reading = Literal["next", "previous", "pointed", "row", "around"]

Control = Literal[
    "size",
    "new-game",
    "mode",
    "menu",
    "today",
    "hint",
    "answer",
    "status",
    "pause",
    "keys",
    "close-tool",
    "take-back",
    "accept-undo",
    "decline-undo",
]


class Picture(TypedDict):
    """A character a square, in row order, as `core.picture` defines them."""

    width: int
    height: int
    cells: str
    start: NotRequired[int | None]  # the cell to begin at
    origin: NotRequired[tuple[int, int]]  # the first cell's x and y, if it lies past a cut side


class InputOptions(TypedDict):
    holdMs: int  # 0 turns holding off
    holdCoveredMs: int  # on a covered square, which a hold may open
    onContact: bool
    pointerKeys: bool


class Today(TypedDict):
    """The offer of today's daily."""

    offered: bool
    about: str
    week: list[tuple[str, str]]  # each day's letter, and its class


class Screen(TypedDict):
    game: str  # its id
    phase: Phase
    picture: Picture
    concealed: bool
    paused: bool
    size: str
    daily: str  # the word that stands over the size while one is played
    kind: str
    counter: int
    clockMs: int
    running: bool
    score: int
    best: int
    scored: bool  # this game can still raise the best score
    bestTime: str  # shown in place of the best score, for a size that has none
    today: Today
    goal: str
    intro: bool  # the first line of how to play is due
    flagMode: bool
    language: str  # for the next first paint
    look: str
    seasonal: bool  # the look follows the date
    scheme: str  # auto, light or dark
    squareSize: int  # in CSS pixels; 0 fits the screen
    sound: bool
    vibration: bool
    input: InputOptions


class NewOffer(TypedDict):
    today: Today


Change = Screen | NewOffer


class StoredScreen(Screen):
    later: list[tuple[str, Change]]  # in order, each with the date from which it holds
