"""Everything that the player has, as one file. Importing merges, so it is harmless to repeat."""

from typing import NamedTuple

from minesweeper.app.doors import Json, Progress, command, job
from minesweeper.app.screen import publish
from minesweeper.app.session import Session, first_try_id
from minesweeper.app.state import App
from minesweeper.app.stored import history
from minesweeper.app.stored.checks import damaged, take
from minesweeper.app.stored.dailies import Dailies
from minesweeper.app.stored.deck import deck_document, load_deck, parse_deck, save_deck
from minesweeper.app.stored.documents import Format
from minesweeper.app.stored.records import Records
from minesweeper.app.stored.saves import Saves, parse_save
from minesweeper.app.stored.settings import Settings
from minesweeper.app.stored.store import ASIDE
from minesweeper.coach.drills import Deck
from minesweeper.core.errors import InputError
from minesweeper.words import say

FORMAT = "minesweeper-export"
MAX_MEGABYTES = 200


class Contents(NamedTuple):
    settings: Settings
    records: Records
    dailies: Dailies
    drills: Deck
    games: list[Session]

    @classmethod
    def parse(cls, data: object) -> "Contents":
        return cls(
            Settings.parse(take(data, "settings", dict)),
            Records.parse(take(data, "records", dict)),
            Dailies.parse(take(data, "dailies", dict)),
            parse_deck(take(data, "drills", dict)),
            [parse_save(game) for game in take(data, "games", list)],
        )


@command
def export(app: App, entries: list[str]) -> Json:
    """The page adds the games in IndexedDB: those that are `unreadable` it sets aside."""
    store = app.store
    saves = Saves(store)
    sessions = (saves.load(game_id) for game_id in saves.ids())
    document = {
        "format": FORMAT,
        "version": 1,
        "settings": Settings.load(store)._asdict(),
        "records": Records.load(store).document(),
        "dailies": Dailies.load(store).document(),
        "drills": deck_document(load_deck(store)),
        "games": [saves.document(game, 0) for game in sessions if game and game.under_way],
        "history": [
            {"entry": row["entry"], "replay": row["replay"]} for row in history.waiting(store)
        ],
        "set_aside": {key: store.text(key) for key in store.keys(ASIDE)},
    }
    return {
        "name": f"minesweeper-{app.moment.today}.json",
        "document": document,
        "unreadable": [at for at, line in enumerate(entries) if _entry(line) is None],
    }


def _entry(line: str) -> history.Entry | None:
    try:
        return history.Entry.parse(line)
    except InputError:
        return None


@command
def check_size(_app: App, size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise InputError(say("The file is larger than {limit} MB.", limit=MAX_MEGABYTES))


@job
def read(progress: Progress, text: str, entries: list[str]) -> Json:
    """Check a whole export. Gives its documents, and the games that `entries` lacks."""
    if FORMAT not in text:
        raise InputError(say("That file is not an export of this game."))
    data = Format().read(text)
    if data.get("format") != FORMAT:
        raise InputError(say("That file is not an export of this game."))
    if not all(drill.usable for drill in Contents.parse(data).drills.drills.values()):
        raise damaged("drills")
    known = {entry.id: entry for entry in map(_entry, entries) if entry}
    rows = {}
    games = take(data, "history", list)
    for done, game in enumerate(games):
        if done % 100 == 0:
            progress(done / len(games))
        row = history.parse_row(game)
        entry = history.Entry.parse(row["entry"])
        history.read_replay(row["replay"])
        if entry.id not in known or entry.supersedes(known[entry.id]):
            rows[entry.id], known[entry.id] = row, entry
    documents = {name: data[name] for name in Contents._fields}
    documents["games"] = [game for game in data["games"] if game["id"] not in known]
    documents["ended"] = [entry.id for entry in known.values() if entry.outcome != "abandoned"]
    return {"documents": documents, "rows": list(rows.values())}


@command
def merge(app: App, documents: Json) -> Json:
    theirs, store = Contents.parse(documents), app.store
    Settings.load(store).merged(theirs.settings).save(store)
    records, dailies = Records.load(store), Dailies.load(store)
    records.merge(theirs.records)
    records.save(store)
    dailies.merge(theirs.dailies)
    dailies.save(store)
    save_deck(store, load_deck(store).merged(theirs.drills))
    app.refresh()
    _merge_games(app, theirs.games, {*documents["ended"], *map(first_try_id, dailies.results)})
    return publish(app, imported=True)


def _merge_games(app: App, games: list[Session], ended: set[str]) -> None:
    """Each game goes on from wherever it got further, unless it has ended on either device."""
    for game in games:
        ours = app.saves.load(game.id)
        if ours is None or game.advance > ours.advance:
            app.saves.save(game, 0)
            if game.id == app.session.id:
                app.session = game
    for game_id in ended.intersection(app.saves.ids()):
        app.saves.remove(game_id)
    if app.session.id in ended and not app.session.settled:
        app.session = app.fresh_session()
