"""Saved games: the literal field and its moves.

Each game has a key of its own, so a second tab or a daily never overwrites another game.
"""

from minesweeper.app.clock import Clock
from minesweeper.app.session import Mode, Offer, Session
from minesweeper.app.stored.checks import choice, damaged, read_date, read_id, take, texts, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.packing import pack_field, unpack_field
from minesweeper.app.stored.records import Bests
from minesweeper.app.stored.settings import GRADES
from minesweeper.app.stored.store import Store
from minesweeper.core.game import Game, State
from minesweeper.core.move import read_moves, write_moves
from minesweeper.core.size import Size

PREFIX = "game."
FORMAT = Format()
RECORD_NAMES = ("score", *Bests._fields)


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        # The text of the game last saved, so that a move only adds to it.
        self._game: Game | None = None
        self._field: Json | None = None
        self._moves = ""
        self._move_count = 0

    def ids(self) -> list[str]:
        return [key.removeprefix(PREFIX) for key in self._store.keys(PREFIX)]

    def load(self, game_id: str) -> Session | None:
        return self._store.read(PREFIX + game_id, FORMAT, parse_save)

    def remove(self, game_id: str) -> None:
        self._store.remove(PREFIX + game_id)

    def save(self, session: Session, now: float) -> None:
        key, document = PREFIX + session.id, self.document(session, now)
        if not self._store.write(key, FORMAT, document) and session.game.over:
            # The older save must not outlive the end, or a reload would take back a loss.
            self._store.remove(key)
            self._store.write(key, FORMAT, document)

    def document(self, session: Session, now: float) -> Json:
        game = session.game
        if game is not self._game:
            self._game, self._field, self._moves, self._move_count = game, None, "", 0
        if self._field is None and game.field:
            self._field = pack_field(game.field)
        if added := write_moves(game.moves[self._move_count :], game.grid):
            self._moves = f"{self._moves} {added}" if self._moves else added
            self._move_count = len(game.moves)
        return {
            "id": session.id,
            "size": str(game.size),
            "field": self._field,
            "moves": self._moves,
            "given_moves": session.given_moves,
            "clock_ms": session.time_ms(now),
            "mode": session.mode,
            "grade": session.grade,
            "daily": session.daily,
            "begun_on": session.begun_on,
            "offer": session.offer,
            "coached": session.coached,
            "paused": session.paused,
            "settled": session.settled,
            "records": session.records,
            "saved_at": session.saved_at,
        }


def parse_save(data: Json) -> Session:
    game_id = read_id(take(data, "id", str))
    session = Session(game_id, _parse_game(data), choice(data, "mode", Mode))
    session.given_moves = whole(data, "given_moves")
    session.clock = Clock(max(whole(data, "clock_ms"), session.game.time_ms))
    session.grade = take(data, "grade", str)
    session.daily, session.begun_on = (_date_or_none(data, key) for key in ("daily", "begun_on"))
    session.offer = choice(data, "offer", Offer)
    session.coached = take(data, "coached", bool)
    session.paused = take(data, "paused", bool)
    session.settled = take(data, "settled", bool)
    session.records = texts(data, "records")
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
        "daily": session.mode is not Mode.DAILY or bool(session.daily),
        "field": game.field is not None or session.mode is Mode.CLASSIC,
        "offer": not standing or game.can_undo,
        "settled": session.settled == (game.over and not standing),
        "paused": not session.paused or game.state is State.PLAYING,
    }
    for part, agrees in agreements.items():
        if not agrees:
            raise damaged(part)
