"""Everything that one page holds, apart from the game in play."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, cast

from minesweeper.app.bridge.contract.reply import GameResult, Memory, Surroundings
from minesweeper.app.bridge.contract.screen import GameEvent
from minesweeper.app.bridge.stage import Stage
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.session.kinds import DAILY, KINDS
from minesweeper.app.stored.dailies import DAILIES
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.experience import EXPERIENCE, Experience, move_out_of_settings
from minesweeper.app.stored.records import RECORDS, Bests
from minesweeper.app.stored.saves import Saves
from minesweeper.app.stored.settings import SETTINGS, Settings
from minesweeper.app.stored.store import Store
from minesweeper.core.field import Field
from minesweeper.core.rng import Rng
from minesweeper.words import spoken

if TYPE_CHECKING:
    from minesweeper.app.stored.restoring import Results

_P = ParamSpec("_P")

DAY_MS = 86_400_000
_EARLIEST_ZONE_MS = 14 * 3_600_000
_FIRST_UNIX_DAY = date(1970, 1, 1).toordinal()

NO_BROWSER = Surroundings(
    seed="0",
    ads="none",
    address="",
    hidden=False,
    gameBeforeReload="",
    wholeRuntime=True,
    canVibrate=False,
    touch=False,
    host="other",
    calm=False,
    surveys={},
    languages=[],
    browserLanguage="en",
    browserTags=[],
    catalogue="",
    regions='{"values": [], "formats": {}, "first_weekdays": {}}',
)


class Moment(NamedTuple):
    """The page's clocks at the time of a call."""

    now: float = 0  # monotonic milliseconds
    unix_ms: int = 60 * DAY_MS
    zone_ms: int = 0  # how far the player's clock is ahead of UTC

    def date_of(self, unix_ms: int) -> date:
        return date.fromordinal(_FIRST_UNIX_DAY + (unix_ms + self.zone_ms) // DAY_MS)

    @property
    def today(self) -> str:
        """The player's own date, as YYYY-MM-DD."""
        return self.date_of(self.unix_ms).isoformat()

    @property
    def latest_day(self) -> str:
        """The date that has begun where the day begins first."""
        return self._replace(zone_ms=_EARLIEST_ZONE_MS).today

    @property
    def until_midnight_ms(self) -> int:
        return DAY_MS - (self.unix_ms + self.zone_ms) % DAY_MS


class Ended(NamedTuple):
    """A game of this sitting."""

    entry: Entry
    bests_before: Bests | None


class News:
    """What the present call has to report besides the screen."""

    event: GameEvent | None = None
    cursor: int | None = None
    between_games = False
    address_changed = False
    result: GameResult | None = None


class Transfer:
    """An export or an import under way. It goes on whether or not a view shows it."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.progress = 0.0
        self.unwatched = False


class Keeping:
    """How the page stands with the history."""

    results: "Results | None" = None  # of every ended game that this page has seen
    transfer: Transfer | None = None
    changes = 0  # made by anything but play, for a view of the history to follow
    persistent: bool | None = None  # the browser's answer, once it has given one
    reckonings = 0  # of the records, when `results` were taken
    delivering = warned = persistence_asked = False


class FoundFields:
    """Fields that were found ahead of time, by the series that they are for."""

    def __init__(self) -> None:
        self.fields: dict[str, list[Field]] = {}
        self.search: Task[None] | None = None


def _taking_fields_of(
    shape: Callable[_P, object],
) -> Callable[[Callable[..., None]], Callable[Concatenate[Any, _P], None]]:
    """Has the type checker hold a method's keywords to the names and types of a NamedTuple."""
    return lambda method: method


class Visit:
    def __init__(
        self, store: Store, surroundings: Surroundings = NO_BROWSER, moment: Moment | None = None
    ) -> None:
        self.store = store
        self.saves = Saves(store)
        self.surroundings = surroundings
        seed = int(surroundings["seed"], 16)
        self.rng = Rng(seed)
        # Numbered from the seed, so that a restarted engine takes no old answer for its own.
        self.stage = Stage(seed % 2**26 << 26, surroundings["wholeRuntime"])
        self.set_moment(moment or Moment())
        self.news = News()
        self.hidden = surroundings["hidden"]
        self.can_install = False
        self.sitting: list[Ended] = []
        self.verdicts: dict[str, Task[Any]] = {}  # on the latest fatal move
        self.keeping = Keeping()
        self.found = FoundFields()
        self.asked: dict[str, str] = {}
        """Settings from the address. They hold until the player chooses otherwise, unstored."""
        move_out_of_settings(store)
        self.refresh()

    @property
    def away(self) -> bool:
        return self.hidden or bool(self.stage.panels)

    @property
    def language_on_offer(self) -> str:
        """The browser's language, for a player who began in English and has not been asked."""
        theirs = self.surroundings["browserLanguage"]
        return theirs if not self.settings.language and spoken().code == "en" != theirs else ""

    def set_moment(self, moment: Moment) -> None:
        self.moment, self.stage.tasks.now = moment, moment.now

    def refresh(self) -> None:
        """Read again what another tab, or an import, may have changed."""
        self.settings = self._as_asked(SETTINGS.load(self.store))
        self.experience = EXPERIENCE.load(self.store)
        self.records = RECORDS.load(self.store)
        self.dailies = DAILIES.load(self.store)

    @_taking_fields_of(Settings)
    def change_settings(self, **changes: object) -> None:
        changes = {name: to for name, to in changes.items() if to != self.asked.get(name)}
        stored = SETTINGS.load(self.store).changed(changes)
        SETTINGS.save(self.store, stored)
        if self.asked.keys() & changes:
            self.asked = {name: to for name, to in self.asked.items() if name not in changes}
            self.news.address_changed = True
        self.settings = self._as_asked(stored)

    @_taking_fields_of(Experience)
    def remember(self, **met: object) -> None:
        self.experience = Experience.parse(EXPERIENCE.load(self.store)._asdict() | met)
        EXPERIENCE.save(self.store, self.experience)

    def _as_asked(self, stored: Settings) -> Settings:
        return stored._replace(**cast(dict[str, Any], self.asked))

    @property
    def query(self) -> str:
        """Of an address that asks for what still holds, so that a reload keeps it."""
        asked = {"lang" if name == "language" else name: to for name, to in self.asked.items()}
        if "kind" in asked:
            asked["kind"] = KINDS[asked["kind"]].public_id
        return "?" * bool(asked) + "&".join(f"{name}={to}" for name, to in asked.items())

    def streaks(self, today: str = "") -> tuple[int, int]:
        """The present and the best run of dailies, now or as they will stand on a later date."""
        saved = (game_id for game_id in self.saves.ids() if game_id.startswith(DAILY.id))
        tries = [one for one in map(self.saves.outline, saved) if one and one.kind.first_try]
        begun = [one.daily for one in tries if "" < one.begun_on <= one.daily]
        return self.dailies.streaks(today or self.moment.today, self.moment.latest_day, begun)

    def new_id(self) -> str:
        return format(self.rng.next(), "016x")

    def memory(self) -> Memory:
        return Memory(
            hidden=self.hidden,
            canInstall=self.can_install,
            sitting=self.sitting,
            asked=self.asked,
        )

    def recall(self, memory: Memory) -> None:
        self.hidden, self.can_install = memory["hidden"], memory["canInstall"]
        self.asked = memory["asked"]
        self.refresh()
        self.sitting = [
            Ended(Entry(*entry), bests and Bests(*bests))
            for entry, bests in cast(list[Any], memory["sitting"])
        ]
