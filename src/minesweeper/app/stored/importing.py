"""Reading an export of any length. It is read twice: to check it, then to store its games."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from minesweeper.app.bridge.contract.effects.history import PutGame
from minesweeper.app.bridge.jobs import Job
from minesweeper.app.bridge.waits import NoAnswer, Steps, work
from minesweeper.app.stored import database, export, history
from minesweeper.app.stored.checks import damaged, optional, take, whole
from minesweeper.app.stored.documents import Format, Json
from minesweeper.app.stored.entries import UNKNOWN, Entry, entry_or_none
from minesweeper.app.stored.experience import EXPERIENCE
from minesweeper.app.stored.history import Row
from minesweeper.app.stored.json_stream import JsonStream, Path
from minesweeper.app.stored.lines import Lines
from minesweeper.app.stored.parts import IN_EVERY_EXPORT, PARTS
from minesweeper.app.stored.records import Records
from minesweeper.app.stored.restoring import Results
from minesweeper.app.stored.settings import SETTINGS
from minesweeper.app.stored.soundness import Soundness, document_checksum
from minesweeper.app.stored.store import Store
from minesweeper.core.errors import InputError
from minesweeper.formats import EXPORT_NAME
from minesweeper.words import say

PIECE_BYTES = 1 << 19
# Each write rewrites the drawers that it touches, so small writes are slow. Large ones take memory.
_CHARACTERS_A_WRITE = 6_000_000
_REPLAYS_AT_ONCE = 100
_GAME = ("history", "")
_GAME_SET_ASIDE = ("set_aside", "history", "")  # as an older build does with our newer entries
_GAMES = _GAME, _GAME_SET_ASIDE
_ENTERED = {(), _GAME[:1], _GAME_SET_ASIDE[:1], _GAME_SET_ASIDE[:2]}


class Source(NamedTuple):
    size: int
    read: Callable[[int, int], Steps[bytes]]  # from one offset up to another
    progress: Callable[[float], None]
    encoding: str


class CheckedExport(NamedTuple):
    documents: dict[str, Any]  # by the keys of PARTS
    unfinished: list[object]  # saved games, unchecked
    games: int
    soundness: Soundness
    latest: dict[str, int]  # when the last games ended, by id


class Stored(NamedTuple):
    new: int = 0
    replaced: int = 0
    repaired: int = 0
    whole: bool = True  # False if the database or the file gave out


def encoding_of(head: bytes) -> Steps[str]:
    """Raises InputError for a file that does not begin as an export."""
    encoding = yield from work(Job(export.encoding_if_export, head), "files")
    if encoding is None:
        raise _not_an_export()
    return encoding


def check(source: Source) -> Steps[CheckedExport]:
    """Raises InputError for a file that is not a whole export."""
    members: Json = {}
    games, soundness, fault = 0, Soundness(), None
    for reading in _pieces(source):
        for path, value in (yield from reading):
            if len(path) == 1:
                members[path[0]] = value
            elif path == _GAME:
                games += 1
                try:
                    line, replay = take(value, "entry", str), take(value, "replay", str)
                    soundness.take_in(line, replay, _checksum_of(value))
                except InputError as error:
                    fault = fault or error  # a newer version of the file is the likelier cause
            elif path == _GAME_SET_ASIDE:
                games += bool(_row_or_none(value))
    if members.get("format") != EXPORT_NAME:
        raise _not_an_export()
    version, members = members.get("version"), export.FORMAT.current(members)
    unfinished = members.get("games", [])
    if fault:
        raise fault
    if "history" in members or not isinstance(unfinished, list):
        raise damaged("history" if "history" in members else "games")
    documents = {
        part.key: part.parse(current(part.form, members[part.key]))
        for part in PARTS
        if part.key in members
    }
    if SETTINGS.key in members and EXPERIENCE.key not in members:  # as releases 1 and 2 kept it
        documents[EXPERIENCE.key] = EXPERIENCE.parse(members[SETTINGS.key])
    for key in ("games", *(part.key for part in IN_EVERY_EXPORT)) if version != 1 else ():
        if key not in members:
            raise damaged(key)
    for key, checksum in optional(members, "check", dict[str, object]()).items():
        if checksum != document_checksum(members.get(key)):
            soundness.altered_documents.append(key)
            documents.pop(key, None)
            unfinished = [] if key == "games" else unfinished
    latest = documents.get("records", Records()).counted
    soundness.conclude(whole(members, "count") if "count" in members else None, latest)
    return CheckedExport(documents, unfinished, games, soundness, latest)


def current(form: Format, data: object) -> Json:
    """The documents in an export of version 1 are all of version 1, and do not say so."""
    return form.current({"version": 1, **data} if isinstance(data, dict) else data)


def store_games(source: Source, contents: CheckedExport, results: Results) -> Steps[Stored]:
    """`results` takes in each of the file's games, whether or not it stands here."""
    stored = Stored()
    rows: list[Row] = []

    def write() -> Steps[None]:
        nonlocal stored
        results.take_in(Lines("\n".join(row["entry"] for row in rows)))
        new, replaced, kept = yield from database.add_games(rows)
        stored = Stored(stored.new + new, stored.replaced + replaced, stored.repaired)
        for at in range(0, len(kept), _REPLAYS_AT_ONCE):
            repaired = yield from _repair(kept[at : at + _REPLAYS_AT_ONCE], contents)
            stored = stored._replace(repaired=stored.repaired + repaired)
        rows.clear()

    try:
        for reading in _pieces(source):
            values = yield from reading
            found = (_row_or_none(value) for path, value in values if path in _GAMES)
            rows += (row for row in found if row and row["id"] not in contents.soundness.left_out)
            if sum(len(row["replay"]) for row in rows) > _CHARACTERS_A_WRITE:
                yield from write()
        yield from write()
    except (NoAnswer, InputError):  # the file may have changed since it was checked
        return stored._replace(whole=False)
    return stored


def _repair(kept: list[PutGame], contents: CheckedExport) -> Steps[int]:
    """Put whole games in place of copies that a damaged file brought."""
    replays = yield from database.read_replays([row["id"] for row in kept])
    ended_then = {at: game_id for game_id, at in contents.latest.items()}

    def is_better(row: PutGame, stored_replay: str) -> bool:
        ours, theirs = entry_or_none(row["over"]), Entry.parse(row["entry"])
        if ours is None:
            return False
        if ours.ended_at == theirs.ended_at:
            differs = (
                stored_replay != row["replay"] and contents.soundness.whole and not ours.source
            )
            damaged_here = differs or not history.belongs_to(ours, stored_replay)
        else:  # another ending of the game, unless it is that of another game
            damaged_here = ended_then.get(ours.ended_at, ours.id) != ours.id
        return damaged_here and history.belongs_to(theirs, row["replay"])

    better = [row for row, replay in zip(kept, replays, strict=True) if is_better(row, replay)]
    found = yield from database.put(better)
    return sum(row["over"] == entry for row, entry in zip(better, found, strict=True))


def merge_documents(store: Store, documents: dict[str, Any]) -> list[bool]:
    """For each document that this changes, whether it could be stored."""
    results = []
    for part, merged in PARTS.items():
        if part.key in documents:
            ours = part.load(store)
            before = part.dump(ours)
            if part.dump(after := merged(ours, documents[part.key])) != before:
                results.append(part.save(store, after))
    return results


def _pieces(source: Source) -> Iterator[Steps[list[tuple[Path, object]]]]:
    stream = JsonStream(_ENTERED, source.encoding)

    def read(start: int) -> Steps[list[tuple[Path, object]]]:
        source.progress(start / (source.size or 1))
        data = yield from source.read(start, start + PIECE_BYTES)
        return stream.feed(data, last=start + PIECE_BYTES >= source.size)

    return map(read, range(0, source.size or 1, PIECE_BYTES))


def _row_or_none(data: object) -> Row | None:
    try:
        line, replay = take(data, "entry", str), take(data, "replay", str)
        entry = Entry.parse(line)
    except InputError:
        return None
    if entry.flags == UNKNOWN:
        entry = history.with_flags(entry, replay)
    return {"id": entry.id, "entry": entry.line(), "replay": replay}


def _checksum_of(game: object) -> object:
    return game.get("check") if isinstance(game, dict) else None


def _not_an_export() -> InputError:
    return InputError(say("That file is not an export of this game."))
