"""The deck of drills."""

from collections.abc import Sequence

from minesweeper.app.stored.checks import choice, damaged, take, texts, whole, wholes
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Store
from minesweeper.coach.drills import DECK_SIZE, Deck, Drill
from minesweeper.coach.patterns import Pattern
from minesweeper.coach.review import Miss
from minesweeper.core.grid import squares_of
from minesweeper.core.position import Position

KEY = "drills"
FORMAT = Format()
_NUMBERS = "added", "due", "tries", "failures", "streak"


def parse(data: Json) -> Deck:
    """For a deck from outside, check that each drill is `usable` too."""
    drills = take(data, "drills", list)
    if len(drills) > DECK_SIZE:
        raise damaged("drills")
    return Deck(map(_parse_drill, drills))


def document(deck: Deck) -> Json:
    return {"drills": [_drill_document(drill) for drill in deck.drills.values()]}


def merged(ours: Deck, theirs: Deck) -> Deck:
    return ours.merged(theirs)


def load(store: Store) -> Deck:
    return store.read(KEY, FORMAT, parse) or Deck()


def save(store: Store, deck: Deck) -> bool:
    return store.write(KEY, FORMAT, document(deck))


def keep_drills(store: Store, misses: Sequence[Miss], unix_ms: int) -> int:
    """Make a drill of each miss that the deck lacks, and give how many were stored."""
    if not misses:
        return 0
    before = deck = load(store)
    for miss in misses[-DECK_SIZE:]:
        deck = deck.adding(miss.position, miss.pattern, unix_ms // 1000)
    added = len(deck.drills.keys() - before.drills.keys())
    return added if added and save(store, deck) else 0


def _parse_drill(data: object) -> Drill:
    position = Position.from_rows(texts(data, "rows"), whole(data, "mines"))
    seen = 0
    for mine in take(data, "seen", list):
        place = wholes({"seen": mine}, "seen")
        if len(place) != 2:
            raise damaged("seen")
        seen |= 1 << position.grid.square(*place)
    if seen & position.opened:
        raise damaged("seen")
    numbers = (whole(data, name) for name in _NUMBERS)
    return Drill(position._replace(seen_mines=seen), choice(data, "pattern", Pattern), *numbers)


def _drill_document(drill: Drill) -> Json:
    position = drill.position
    return {
        "rows": position.rows(),
        "mines": position.mine_count,
        "seen": [list(position.grid.xy(mine)) for mine in squares_of(position.seen_mines)],
        "pattern": drill.pattern.value,
        **{name: getattr(drill, name) for name in _NUMBERS},
    }
