"""Everything that the player has, as one JSON file, written in pieces with a game to a line."""

from collections.abc import Callable
from contextlib import suppress

from minesweeper.app.bridge.waits import NoAnswer, Steps
from minesweeper.app.stored import database, export, history, lines
from minesweeper.app.stored.documents import Json, encode
from minesweeper.app.stored.entries import entry_or_none
from minesweeper.app.stored.parts import PARTS
from minesweeper.app.stored.soundness import document_checksum, game_checksum
from minesweeper.app.stored.store import ASIDE, Store
from minesweeper.formats import EXPORT_NAME

_DRAWERS_AT_ONCE = 4
_GAMES_AT_ONCE = 100


def write_export(
    store: Store,
    unfinished: list[Json],
    write: Callable[[str], Steps[None]],
    progress: Callable[[float], None],
) -> Steps[bool]:
    """False if the history could not be read to its end.

    An entry that cannot be read is set aside, so that an import never has to refuse it.
    """
    documents = {part.key: part.form.stamped(part.dump(part.load(store))) for part in PARTS}
    checked = {**documents, "games": unfinished}
    head = export.FORMAT.write({"format": EXPORT_NAME, **checked})
    yield from write(head[:-1] + ',"history":[')

    # The outbox is read first, since a game may leave it for the database at any moment.
    waiting = {row["entry"]: row["replay"] for row in history.waiting(store)}
    unreadable: list[Json] = []
    count, whole = 0, False

    def write_games(games: list[tuple[str, str]]) -> Steps[None]:
        nonlocal count
        texts = []
        for line, replay in games:
            row: Json = {"entry": line, "replay": replay}
            if entry_or_none(line):
                text = encode(row | {"check": game_checksum(line, replay)})
                texts.append(f"{',' if count else ''}\n{text}")
                count += 1
            else:
                unreadable.append(row)
        yield from write("".join(texts))

    yield from write_games(list(waiting.items()))
    with suppress(NoAnswer):
        after, drawers_read = "", 0
        while (page := (yield from database.read_entries(after, _DRAWERS_AT_ONCE))).drawers:
            after = page.drawers[-1]
            stored = [line for line in page.lines.split("\n") if line and line not in waiting]
            for at in range(0, len(stored), _GAMES_AT_ONCE):
                progress(min(drawers_read / database.DRAWERS, 1))
                batch = stored[at : at + _GAMES_AT_ONCE]
                replays = yield from database.read_replays(list(map(lines.id_in, batch)))
                yield from write_games(list(zip(batch, replays, strict=True)))
            drawers_read += len(page.drawers)
        whole = True
    aside = {key: store.text(key) for key in store.keys(ASIDE)} | {"history": unreadable}
    checks = {key: document_checksum(document) for key, document in checked.items()}
    tail = {"set_aside": aside, "count": count, "check": checks}
    yield from write(f"\n],{encode(tail)[1:]}\n")
    return whole
