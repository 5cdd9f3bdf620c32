"""Saved games: the literal field and its moves.

Each game has a key of its own, so a second tab or a daily never overwrites another game.
"""

from typing import NamedTuple

from minesweeper.app.session.clock import Clock
from minesweeper.app.session.friend import Friend
from minesweeper.app.session.kinds import FAIR_PRACTICE, KINDS, PRACTICE, Kind
from minesweeper.app.session.session import Offer, Session
from minesweeper.app.stored.checks import (
    choice,
    damaged,
    one_of,
    optional,
    read_date,
    read_id,
    take,
    texts,
    whole,
    wholes,
)
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.packing import pack_field, unpack_field
from minesweeper.app.stored.records import NO_FLAG_TIME, Bests
from minesweeper.app.stored.settings import GRADES
from minesweeper.app.stored.store import Store
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.move import read_moves, write_moves
from minesweeper.core.size import Size
from minesweeper.words import say

PREFIX = "game."
RECORD_NAMES = ("score", NO_FLAG_TIME, *Bests._fields)


def _add_outline(data: Json) -> Json:
    """Version 2 says how far a game has got, so that listing it needs no replay."""
    session = Session("", _parse_game(data), _kind(data))
    session.given_moves, session.coached = whole(data, "given_moves"), take(data, "coached", bool)
    counted = session.game.score if session.counts_for_score else 0
    return data | _progress(session) | {"counted_score": counted, "link": ""}


FORMAT = Format(_add_outline)


class Outline(NamedTuple):
    """What can be said of a saved game without playing it through."""

    id: str
    size: Size
    kind: Kind
    daily: str
    opened: int
    under_way: bool
    saved_at: int
    offer: Offer
    settled: bool
    clock_ms: int
    begun_on: str
    race: bool
    link: str
    left: bool

    @property
    def over(self) -> bool:
        return self.settled or self.offer is Offer.STANDING


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        # The text of the game last saved, so that a move only adds to it.
        self._game: Game | None = None
        self._field: tuple[Field, Json] | None = None
        self._moves = ""
        self._move_count = 0

    def ids(self) -> list[str]:
        return [key.removeprefix(PREFIX) for key in self._store.keys(PREFIX)]

    def load(self, game_id: str) -> Session | None:
        return self._store.read(PREFIX + game_id, FORMAT, self.parse)

    def parse(self, data: Json) -> Session:
        session = parse_save(data)
        if data["link"] and not session.friend:
            self._store.tell(say("A saved race could not be read. Its game goes on without it."))
        return session

    def outline(self, game_id: str) -> Outline | None:
        def read(data: Json) -> Outline:
            outline = _parse_outline(data)
            # Its migration has just replayed it, which should happen only once.
            if data.pop("version") < FORMAT.version:
                self._store.write(PREFIX + game_id, FORMAT, data)
            return outline

        return self._store.read(PREFIX + game_id, FORMAT, read)

    def remove(self, game_id: str) -> None:
        self._store.remove(PREFIX + game_id)

    def save(self, session: Session, now: float) -> bool:
        """False if it will last only as long as the page."""
        key, document = PREFIX + session.id, self.document(session, now)
        saved = self._store.write(key, FORMAT, document)
        if saved or not session.game.over:
            return saved
        # The older save must not outlive the end, or a reload would take back a loss.
        self._store.remove(key)
        return self._store.write(key, FORMAT, document)

    def document(self, session: Session, now: float) -> Json:
        game = session.game
        if game is not self._game:
            self._game, self._field, self._moves, self._move_count = game, None, "", 0
        # A Fair game moves its mines.
        if game.field and not (self._field and self._field[0] is game.field):
            self._field = game.field, pack_field(game.field)
        if added := write_moves(game.moves[self._move_count :], game.grid):
            self._moves = f"{self._moves} {added}" if self._moves else added
            self._move_count = len(game.moves)
        return {
            "id": session.id,
            "size": str(game.size),
            "field": self._field and self._field[1],
            "moves": self._moves,
            "given_moves": session.given_moves,
            "clock_ms": session.time_ms(now),
            "mode": session.kind.id,
            "fair": session.kind.fair,
            "grade": session.grade,
            "daily": session.daily,
            "begun_on": session.begun_on,
            "offer": session.offer,
            "coached": session.coached,
            "paused": session.paused,
            "settled": session.settled,
            "records": session.records,
            "goal": session.goal,
            "counted_score": session.counted_score,
            "link": session.friend.query if session.friend else "",
            "race": session.racing,
            "known": session.known,
            "interrupted": session.interrupted,
            "left_behind": session.left_behind,
            "left": session.left,
            "saved_at": session.saved_at,
            **_progress(session),
        }


def _progress(session: Session) -> Json:
    game = session.game
    return {
        "shape": list(game.size),
        "opened": game.opened.bit_count(),
        "under_way": session.under_way,
    }


def _kind(data: Json) -> Kind:
    kind = KINDS[one_of(data, "mode", KINDS)]
    return FAIR_PRACTICE if kind is PRACTICE and optional(data, "fair", False) else kind


def _parse_outline(data: Json) -> Outline:
    shape = wholes(data, "shape")
    if len(shape) != len(Size._fields) or shape[0] * shape[1] <= shape[2]:
        raise damaged("shape")
    return Outline(
        read_id(take(data, "id", str)),
        Size(*shape),
        _kind(data),
        _date_or_none(data, "daily"),
        whole(data, "opened"),
        take(data, "under_way", bool),
        whole(data, "saved_at"),
        choice(data, "offer", Offer),
        take(data, "settled", bool),
        whole(data, "clock_ms"),
        _date_or_none(data, "begun_on"),
        optional(data, "race", take(data, "link", str).rpartition("&")[2].startswith("race")),
        take(data, "link", str),
        optional(data, "left", False),
    )


def parse_save(data: Json) -> Session:
    game_id = read_id(take(data, "id", str))
    session = Session(game_id, _parse_game(data), _kind(data))
    session.given_moves = whole(data, "given_moves")
    session.clock = Clock(max(whole(data, "clock_ms"), session.game.time_ms))
    session.grade = take(data, "grade", str)
    session.daily, session.begun_on = (_date_or_none(data, key) for key in ("daily", "begun_on"))
    session.offer = choice(data, "offer", Offer)
    session.coached = take(data, "coached", bool)
    session.paused = take(data, "paused", bool)
    session.settled = take(data, "settled", bool)
    session.records = texts(data, "records")
    session.goal = optional(data, "goal", "")
    session.counted_score = whole(data, "counted_score")
    session.friend = _friend_or_none(take(data, "link", str))
    session.known = optional(data, "known", False)
    session.interrupted = optional(data, "interrupted", session.under_way)
    session.left_behind = optional(data, "left_behind", "")
    session.left = optional(data, "left", False)
    session.saved_at = whole(data, "saved_at")
    _check_agreement(session)
    return session


def _parse_game(data: Json) -> Game:
    if data.get("field") is not None:
        field = unpack_field(data["field"])
        return Game.replay(field, read_moves(take(data, "moves", str), field.grid))
    size = Size.parse(take(data, "size", str))
    game = Game.replay(size, read_moves(take(data, "moves", str), size.grid))
    if game.field:
        raise damaged("field")
    return game


def _friend_or_none(query: str) -> Friend | None:
    """The player's own game is worth more than a friend's that cannot be read."""
    if not query:
        return None
    from minesweeper.app.session.race_links import read_friend

    try:
        return read_friend(query)
    except InputError:
        return None


def _date_or_none(data: Json, key: str) -> str:
    text = take(data, key, str)
    return text and read_date(text).isoformat()


def _check_agreement(session: Session) -> None:
    game = session.game
    standing = session.offer is Offer.STANDING
    agreements = {
        "grade": session.grade in ("", *GRADES[1:]),
        "records": all(name in RECORD_NAMES for name in session.records),
        "given_moves": session.given_moves <= len(game.moves),
        "daily": not session.kind.first_try or bool(session.daily),
        "field": game.field is not None or session.kind.laying != "given",
        "offer": not standing or game.can_undo,
        "settled": not session.settled or (game.over and not standing),
        "paused": not session.paused or game.state is State.PLAYING,
    }
    for part, agrees in agreements.items():
        if not agrees:
            raise damaged(part)
