"""Everything that one page holds."""

from datetime import date
from typing import Any, NamedTuple

from minesweeper.app.bridge.contract.reply import Surroundings
from minesweeper.app.bridge.contract.screen import GameEvent
from minesweeper.app.bridge.stage import Stage
from minesweeper.app.bridge.work import Task
from minesweeper.app.game.keeping import Keeping
from minesweeper.app.session.kinds import KINDS
from minesweeper.app.session.session import Session
from minesweeper.app.stored.dailies import Dailies
from minesweeper.app.stored.entries import Entry
from minesweeper.app.stored.records import Bests, Records
from minesweeper.app.stored.saves import Saves
from minesweeper.app.stored.settings import Settings
from minesweeper.app.stored.store import Store
from minesweeper.core.game import Game
from minesweeper.core.replay import Replay
from minesweeper.core.rng import Rng
from minesweeper.core.size import Size

DAY_MS = 86_400_000
_FIRST_UNIX_DAY = date(1970, 1, 1).toordinal()

NO_BROWSER = Surroundings(
    seed="0",
    ads="none",
    address="",
    hidden=False,
    canVibrate=False,
    calm=False,
    surveys={},
    languages=[],
    browserLanguage="en",
    catalogue="",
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
    def until_midnight_ms(self) -> int:
        return DAY_MS - (self.unix_ms + self.zone_ms) % DAY_MS


class Ended(NamedTuple):
    """A game of this sitting."""

    entry: Entry
    replay: Replay
    bests_before: Bests | None


class News:
    """What the present call has to report besides the screen."""

    event: GameEvent | None = None
    offer_begun = False
    between_games = False
    link_followed = False


class App:
    def __init__(
        self, store: Store, surroundings: Surroundings = NO_BROWSER, moment: Moment | None = None
    ) -> None:
        self.store = store
        self.saves = Saves(store)
        self.surroundings = surroundings
        self.moment = moment or Moment()
        self.rng = Rng(int(surroundings["seed"], 16))
        # Numbered from the time, so that a restarted engine takes no old answer for its own.
        self.stage = Stage(self.moment.unix_ms)
        self.news = News()
        self.hidden = surroundings["hidden"]
        self.can_install = False
        self.first_weekday = 1
        self.sitting: list[Ended] = []
        self.verdicts: dict[str, Task[Any]] = {}  # on the latest loss, by its id
        self.keeping = Keeping()
        self.refresh()
        self.session = self.fresh_session()

    @property
    def away(self) -> bool:
        return self.hidden or bool(self.stage.panels)

    def refresh(self) -> None:
        """Read again what another tab, or an import, may have changed."""
        self.settings = Settings.load(self.store)
        self.records = Records.load(self.store)
        self.dailies = Dailies.load(self.store)

    def change_settings(self, **changes: object) -> None:
        self.settings = Settings.parse(Settings.load(self.store)._replace(**changes)._asdict())  # type: ignore[arg-type]
        self.settings.save(self.store)

    def new_id(self) -> str:
        return format(self.rng.next(), "016x")

    def fresh_session(self) -> Session:
        size, kind = Size.parse(self.settings.size), KINDS[self.settings.kind]
        return Session(self.new_id(), Game(size), kind)
