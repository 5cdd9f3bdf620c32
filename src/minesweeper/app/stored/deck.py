"""The deck of drills."""

from collections.abc import Sequence

from minesweeper.app.stored.checks import choice, damaged, optional, take, texts, whole, wholes
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Document, Store
from minesweeper.coach.drills import DECK_SIZE, Deck, Drill
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.review import Miss
from minesweeper.core.grid import Grid, squares_of
from minesweeper.core.move import NOWHERE, read_moves, write_moves
from minesweeper.core.position import Position

_NUMBERS = "added", "due", "tries", "failures", "streak"


def _parse(data: Json) -> Deck:
    drills = take(data, "drills", list)
    if len(drills) > DECK_SIZE:
        raise damaged("drills")
    return Deck(map(_parse_drill, drills))


def keep_drills(store: Store, misses: Sequence[Miss], unix_ms: int) -> int:
    """Make or bring back a drill for each new miss, and give how many were stored."""
    if not misses:
        return 0
    before = deck = DRILLS.load(store)
    for miss in misses[-DECK_SIZE:]:
        deck = deck.adding(
            miss.position, miss.pattern, unix_ms // 1000, 1 << miss.square, miss.played
        )
    added = sum(drill != before.drills.get(key) for key, drill in deck.drills.items())
    return added if added and DRILLS.save(store, deck) else 0


def _parse_drill(data: object) -> Drill:
    position = Position.from_rows(texts(data, "rows"), whole(data, "mines"))
    grid = position.grid
    seen = _squares(grid, take(data, "seen", list), "seen")
    if seen & position.opened:
        raise damaged("seen")
    mistakes = tuple(read_moves(optional(data, "mistakes", ""), grid))
    if any(move.square == NOWHERE for move in mistakes):
        raise damaged("mistakes")
    added, due, tries, failures, streak = (whole(data, name) for name in _NUMBERS)
    taught = _squares(grid, optional(data, "taught", []), "taught")
    position, pattern = position._replace(seen_mines=seen), choice(data, "pattern", Pattern)
    return Drill(position, pattern, added, due, tries, failures, streak, taught, mistakes)


def _squares(grid: Grid, places: list[object], key: str) -> int:
    squares = 0
    for each in places:
        place = wholes({key: each}, key)
        if len(place) != 2:
            raise damaged(key)
        squares |= 1 << grid.square(*place)
    return squares


def _drill_document(drill: Drill) -> Json:
    position = drill.position
    return {
        "rows": position.rows(),
        "mines": position.mine_count,
        "seen": [list(position.grid.xy(mine)) for mine in squares_of(position.seen_mines)],
        "pattern": drill.pattern.value,
        "taught": [list(position.grid.xy(square)) for square in squares_of(drill.taught)],
        "mistakes": write_moves(drill.mistakes, position.grid),
        **{name: getattr(drill, name) for name in _NUMBERS},
    }


def _dump(deck: Deck) -> Json:
    return {"drills": [_drill_document(drill) for drill in deck.drills.values()]}


DRILLS = Document("drills", Format(), Deck, _parse, _dump)
