"""A game as the page plays it: with its clock, its origin, and what it may count for."""

from collections.abc import Sequence
from enum import StrEnum

from minesweeper.app.bridge.contract.screen import PathStep, Phase
from minesweeper.app.session.clock import Clock
from minesweeper.app.session.friend import Friend
from minesweeper.app.session.kinds import DAILY, PRACTICE, STANDARD, Kind, table_name
from minesweeper.core.game import Change, Game, State
from minesweeper.core.grid import squares_of
from minesweeper.core.mode import Mode
from minesweeper.core.move import Action, Move
from minesweeper.core.picture import index_of, picture_rows
from minesweeper.core.replay import POINTER_STEPS, Pointer, Replay
from minesweeper.core.size import LARGE, MEDIUM, SMALL

SCORED_SIZES = (SMALL, MEDIUM, LARGE)
_PATCH_LIMIT = 64  # past this many squares, drawing the picture afresh is quicker
_LONGEST_PATH = 15_000  # ten minutes of movement


class Offer(StrEnum):
    UNUSED = "unused"
    STANDING = "standing"
    SPENT = "spent"


def first_try_id(day: str) -> str:
    """The same in every tab and on every device, so that a daily has one first try."""
    return f"{DAILY.id}-{day}"


class Session:
    def __init__(self, game_id: str, game: Game, kind: Kind = STANDARD) -> None:
        self.id = game_id
        self.game = game
        self.kind = kind
        self.given_moves = len(game.moves)  # made for the player, as a daily's start is
        self.clock = Clock(game.time_ms)
        self.grade = ""  # of a no-guess field
        self.daily = ""  # the date, if the field is a daily
        self.begun_on = ""  # the player's date at their first move
        self.moved_on = ""  # and at their latest in this visit
        self.offer = Offer.UNUSED
        self.coached = False  # a hint or the probabilities were seen before the end
        self.paused = False
        self.settled = False  # ended, and counted wherever it counts
        self.records: list[str] = []  # those that it set
        self.goal = ""  # the greatest that it reached
        self.counted_score = 0  # the points that count towards the best score
        self.friend: Friend | None = None
        self.known = False  # its field had been watched or played before
        self.interrupted = False  # its clock was stopped while it was under way
        self.left_behind = ""  # the game that it replaced, which can still be taken back
        self.left = False  # for a new game, and not taken up since
        self.saved_at = 0
        self._path: list[Pointer] | None = None  # of the mouse, if it was followed from the start
        self._cells: bytearray | None = None

    @property
    def phase(self) -> Phase:
        return "offer" if self.offer is Offer.STANDING else self.game.state.value

    @property
    def under_way(self) -> bool:
        return self.game.state is State.PLAYING and len(self.game.moves) > self.given_moves

    @property
    def counts_for_score(self) -> bool:
        return self.kind.counts and self.game.size in SCORED_SIZES and not self.coached

    @property
    def taken_over(self) -> bool:
        """Played on from the middle of a replay, so that its time and clicks are not one's own."""
        return self.given_moves > 0 and not self.daily

    @property
    def racing(self) -> bool:
        return self.friend is not None and self.friend.rival is not None

    @property
    def running(self) -> bool:
        return self.clock.running

    @property
    def helped(self) -> bool:
        return self.coached or bool(self.game.undone)

    @property
    def untimed(self) -> bool:
        return self.interrupted and self.kind.unbroken

    @property
    def mode(self) -> Mode:
        mode = self.kind.mode
        if self.racing and not (self.kind.counts or self.known):
            mode = Mode.FAIR if mode.fair else Mode.RACE
        return mode.hinted() if self.coached else mode

    @property
    def advance(self) -> tuple[int, bool]:
        """Greater for the further of two copies of one game."""
        return len(self.game.moves), self.settled

    @property
    def table(self) -> str:
        """Where its time and efficiency records stand."""
        return table_name(self.game.size, self.kind.id)

    def overtakes(self, other: "Session") -> bool:
        """Whether this copy of a game has got further. What spoils either spoils both."""
        for copy in (copy for copy in (self, other) if not copy.settled):
            copy.coached = self.coached or other.coached
            copy.interrupted = self.interrupted or other.interrupted
            if self.known or other.known:
                copy.make_known()
        return self.advance > other.advance

    def make_known(self) -> None:
        self.known = True
        self.kind = PRACTICE if self.kind.first_try else self.kind

    def replay(self, now: float = 0) -> Replay:
        """The game so far. `now` matters only while the clock runs."""
        time_ms = self.game.time_ms if self.game.over else self.time_ms(now)
        path = tuple(self._path) if self._path and len(self._path) > 1 else ()
        return Replay.of(self.game, self.mode)._replace(time_ms=time_ms, pointer=path)

    def trace(self, steps: Sequence[PathStep], now: float) -> None:
        """The mouse's way to the move that is about to be made."""
        if not self.under_way:
            self._path = []
        if (path := self._path) is None:
            return
        clock = self.time_ms(now)
        for ago, x, y in steps:
            time_ms = max(clock - ago, path[-1].time_ms if path else 0)
            path.append(Pointer(time_ms, int(x * POINTER_STEPS), int(y * POINTER_STEPS)))
        if len(path) > _LONGEST_PATH:
            self._path = None

    def time_ms(self, now: float) -> int:
        return max(self.clock.read(now), self.game.time_ms)

    def run_clock(self, now: float, away: bool) -> None:
        """Start or stop the clock, as the state of things demands."""
        if self.under_way and not (self.paused or away):
            self.clock.start(now)
        else:
            self.interrupted |= self.under_way
            self.clock.stop(self.game.time_ms if self.game.over else self.time_ms(now))

    def play(self, action: Action, square: int, now: float) -> Change:
        effect = self.game.play(Move(action, square, self.time_ms(now)))
        self._patch(effect)
        return effect

    def cells(self) -> str:
        """The picture. Until a loss is settled it shows no mine but the ones that were hit."""
        if self._cells is not None:
            return self._cells.decode()
        text = "".join(picture_rows(self.game, show_mines=self.settled))
        if not self.game.over:
            self._cells = bytearray(text, "ascii")
        return text

    def _patch(self, effect: Change) -> None:
        """Keep the cost of a small move apart from the size of the field."""
        game, changed = self.game, effect.opened | effect.toggled
        if self._cells is None or not game.field or game.over or changed.bit_count() > _PATCH_LIMIT:
            self._cells = None
            return
        for square in squares_of(changed):
            if effect.opened:
                symbol = ord("0") + game.field.numbers[square]
            else:
                symbol = ord("F" if game.flags >> square & 1 else "?")
            self._cells[index_of(game.grid, square)] = symbol
