"""What JavaScript tells Python with a call, and the one shape of the answer."""

from typing import Literal, NotRequired, TypedDict

from minesweeper.app.bridge.contract.marks import Marks
from minesweeper.app.bridge.contract.nodes import Element
from minesweeper.app.bridge.contract.screen import GameEvent, Screen
from minesweeper.metrics.hardness import BbbvTable

# A panel is a dialog. Each other place is the element of index.html with that id.
Place = Literal[
    "panel", "offer", "tool", "failure", "notice", "result", "intro", "figures", "rival"
]
# What the game can do without.
OptionalPart = Literal["look", "language", "runtime"]


class Language(TypedDict):
    """Any but English, which is in the page and the code."""

    code: str
    name: str
    direction: str
    page: str  # the address of its `Boot`
    catalogue: str  # and of all its words


class Surroundings(TypedDict):
    seed: str  # hexadecimal
    ads: Literal["house", "google", "none"]
    address: str  # the site's own, ending in a slash
    hidden: bool
    gameBeforeReload: str  # its id, where the address has a query
    wholeRuntime: bool  # or else the small one, which has only the main screen
    languages: list[Language]
    browserLanguage: str  # the code of the one that suits the browser best
    browserTags: list[str]  # the languages that it asks for, such as es-MX
    catalogue: str  # the text of the one in use; empty for English
    regions: str  # the text of `words.regions.Regions`
    canVibrate: bool
    touch: bool  # the main pointer is a finger
    # On Apple's devices, an `app` on the Home Screen or in the Dock has storage of its own.
    host: Literal["ios", "safari", "app", "other"]
    calm: bool  # the player asks for reduced motion
    surveys: dict[str, BbbvTable]  # how common each 3BV is, by preset size


class Effect(TypedDict):
    """Stands for any of the effects in `effects`."""


class Asked(TypedDict):
    wait: int  # to name in `answered`, `failed` and `progressed`
    effect: Effect


class Drawing(TypedDict):
    view: int
    place: Place
    root: Element | None  # None once the view has closed


class WantedPixels(TypedDict):
    """A picture to decode, at this size."""

    file: int  # a ChosenFile's number
    width: int
    height: int


class WorkerJob(TypedDict):
    number: int
    text: str
    pixels: WantedPixels | None


class WorkerOrders(TypedDict):
    numpy: bool
    detector: bool  # chardet and zipfile
    job: WorkerJob | None  # without one the worker only stands ready


class Unsaved(TypedDict):
    """How far the game in play is ahead of its save."""

    game: str
    savedMoves: int
    moves: str
    clockMs: int


class Memory(TypedDict):
    """What a page has learnt since it was opened, and storage does not hold."""

    hidden: bool
    canInstall: bool
    sitting: object
    asked: dict[str, str]


class Restart(TypedDict):
    """From the replies of an engine that has failed, for the next one to go on from."""

    unsaved: Unsaved
    memory: Memory


class GameResult(TypedDict):
    """For a page that embeds the game. docs/hosting.md promises these names."""

    type: Literal["minesweeper:result"]
    won: bool
    size: str
    kind: str
    daily: str | None
    helped: bool
    time_ms: int
    score: int
    clicks: int
    bbbv: int
    solved_bbbv: int


class Reply(TypedDict):
    """Parts that are left out have not changed."""

    screen: Screen
    wakeMs: int | None  # when to call `tick`
    unsaved: Unsaved
    memory: NotRequired[Memory]
    fresh: NotRequired[bool]  # the engine has just started, so no earlier view is open
    drawings: NotRequired[list[Drawing]]
    marks: NotRequired[Marks | None]
    event: NotRequired[GameEvent]
    said: NotRequired[str]  # for screen readers
    cursor: NotRequired[int]  # the cell to go to, in the field that has the keys
    betweenGames: NotRequired[bool]  # a reload would cost the player nothing
    query: NotRequired[str]  # all that is still wanted of the address's, which may be nothing
    result: NotRequired[GameResult]
    effects: NotRequired[list[Asked]]
    worker: NotRequired[WorkerOrders | None]  # None ends the worker
    workAfter: NotRequired[Literal["paint", "idle"]]  # when to call `work`


class Boot(TypedDict):
    """What the build puts in the HTML, for use before Python is up."""

    version: int  # of the stored screen
    screen: Screen  # a first visit's
    holidays: list[tuple[str, str, str]]  # first and last day as MM-DD, and the look
    words: dict[str, str]
