"""The deck of drills."""

from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.store import Store
from minesweeper.coach.drills import Deck

KEY = "drills"
FORMAT = Format()


def parse_deck(data: Json) -> Deck:
    return Deck.from_json(data.get("drills"))


def deck_document(deck: Deck) -> Json:
    return {"drills": deck.as_json()}


def load_deck(store: Store) -> Deck:
    return store.read(KEY, FORMAT, parse_deck) or Deck()


def save_deck(store: Store, deck: Deck) -> None:
    store.write(KEY, FORMAT, deck_document(deck))
