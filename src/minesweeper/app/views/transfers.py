"""An export or an import from start to end, and what the player is told of it."""

from collections.abc import Callable
from functools import partial

from minesweeper.app.bridge.contract.effects.files import DraftFile
from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.bridge.waits import Steps, ask
from minesweeper.app.game import mending
from minesweeper.app.game.state import App
from minesweeper.app.game.visit import Transfer
from minesweeper.app.session.session import Session
from minesweeper.app.stored import importing, saves, unfinished_import
from minesweeper.app.stored.export import HEAD_BYTES
from minesweeper.app.stored.exporting import write_export
from minesweeper.app.stored.restoring import Results
from minesweeper.app.stored.soundness import Soundness
from minesweeper.app.views.sharing import read_file, save_file
from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.words import plural, say

_CHECKING_SHARE = 0.4  # of an import's time


def export_everything(app: App) -> None:
    _begin(app, say("Exporting…"), lambda: _export(app))


def import_file(app: App, file: ChosenFile) -> None:
    _begin(app, say("Importing…"), lambda: _marked_import(app, file))


def _begin(app: App, label: str, steps: Callable[[], Steps[None]]) -> None:
    def alone() -> Steps[None]:
        if app.keeping.transfer:
            raise InputError(say("Wait until the export or import that is under way has finished."))
        app.keeping.transfer = Transfer(label)
        try:
            yield from steps()
        finally:
            app.keeping.transfer = None

    app.stage.start(alone)


def _progress(app: App, start: float = 0, end: float = 1) -> Callable[[float], None]:
    def report(fraction: float) -> None:
        transfer = app.keeping.transfer
        assert transfer is not None
        transfer.progress = start + (end - start) * fraction
        if not (app.stage.panels or transfer.unwatched):
            transfer.unwatched = True
            app.stage.tell(say("Your data is still being copied. Keep this page open."))

    return report


def _export(app: App) -> Steps[None]:
    name, begun = f"minesweeper-{app.moment.today}.json", False

    def write(text: str) -> Steps[None]:
        nonlocal begun
        piece = DraftFile(do="draft-file", text=text, goesOn=begun)
        yield from ask(piece, say("{name} was not saved.", name=name))
        begun = True

    saved = saves.Saves(app.store)
    unfinished = [
        saves.FORMAT.stamped(saved.document(game, 0))
        for game in map(saved.load, saved.ids())
        if game and game.under_way
    ]
    whole = yield from write_export(app.store, unfinished, write, _progress(app))
    warning = "" if whole else say("Past games could not be read, so the file lacks some or all.")
    app.stage.start(lambda: save_file(app, name, None, "application/json", warning))


def _marked_import(app: App, file: ChosenFile) -> Steps[None]:
    """The mark stays if the page goes, so it is not cleared by a `finally`."""
    try:
        yield from _import(app, file)
    except MinesweeperError:
        unfinished_import.clear(app.store)
        raise
    unfinished_import.clear(app.store)


def _import(app: App, file: ChosenFile) -> Steps[None]:
    def read(start: int, end: int) -> Steps[bytes]:
        unfinished_import.mark(app.store, file["name"])  # a second tab's start clears it
        return read_file(file, start, end)

    try:
        encoding = yield from importing.encoding_of((yield from read(0, HEAD_BYTES)))
        source = importing.Source(file["size"], read, _progress(app, 0, _CHECKING_SHARE), encoding)
        contents = yield from importing.check(source)
        current = partial(importing.current, saves.FORMAT)
        games = [app.saves.parse(current(game)) for game in contents.unfinished]
    except MinesweeperError as error:
        raise type(error)(say("Nothing was imported. {cause}", cause=error)) from None

    storing = source._replace(progress=_progress(app, _CHECKING_SHARE))
    before, theirs = (yield from mending.restore(app, [])).results.records, Results()
    stored = importing.Stored()
    if contents.games:
        stored = yield from importing.store_games(storing, contents, theirs)
    if stored.whole and "records" in contents.documents:
        # Of two endings of one game only one stands, so its records come from the history.
        contents.documents["records"].drop_those_of(theirs.records)
    documents = importing.merge_documents(app.store, contents.documents)
    ids = [app.session.id, *(game.id for game in games)]
    survey = yield from mending.restore(app, ids, displaced=before)
    app.owner.forget_ended(survey.ended)
    app.keeping.changes += 1

    ended = {*survey.ended, *app.records.counted}
    wanted = [
        game for game in games if game.id not in ended and _goes_further(game, survey.abandoned)
    ]
    copies = {game.id: app.owner.take_copy(game) for game in wanted}
    taken = {game_id: saved for game_id, saved in copies.items() if saved is not None}
    app.owner.tidy()
    report = _report(stored, list(taken.values()), documents, contents.soundness)
    _tell(app, report, [game.id for game in app.owner.unfinished() if game.id in taken])


def _goes_further(game: Session, abandoned: dict[str, int]) -> bool:
    """A game that was given up here comes back only if it was played on elsewhere."""
    return game.game.time_ms > abandoned.get(game.id, -1)


def _tell(app: App, report: str, unfinished: list[str]) -> None:
    def lead_on() -> None:
        from minesweeper.app.views.new_game import NewGame

        NewGame(app).open()

    if len(unfinished) == 1:
        app.stage.tell(report, lambda: app.owner.resume(unfinished[0]), say("Continue the game"))
    else:
        app.stage.tell(report, lead_on if unfinished else None, say("Unfinished games"))


def _report(
    stored: importing.Stored, taken: list[bool], documents: list[bool], soundness: Soundness
) -> str:
    damaged, missing = soundness.damaged_replays, soundness.missing
    past, unfinished = stored.new + stored.replaced, sum(taken)
    sentences = [
        past and plural("Imported {count} past game.", "Imported {count} past games.", count=past),
        stored.repaired
        and plural(
            "Repaired {count} damaged game.",
            "Repaired {count} damaged games.",
            count=stored.repaired,
        ),
        unfinished
        and plural(
            "Imported {count} unfinished game.",
            "Imported {count} unfinished games.",
            count=unfinished,
        ),
        documents and all(documents) and say("Your records, progress and settings were updated."),
        not all([*taken, *documents])
        and say("Storage is blocked or full, so some of it will be lost when this page closes."),
        not stored.whole
        and say("Some past games could not be stored. Import the file again later."),
        missing
        and plural(
            "The file is damaged: {count} game is missing from it.",
            "The file is damaged: {count} games are missing from it.",
            count=missing,
        ),
        soundness.altered_documents
        and say("Parts of the file have changed since it was exported."),
        damaged
        and plural(
            "The moves of {count} game in the file are damaged.",
            "The moves of {count} games in the file are damaged.",
            count=damaged,
        ),
    ]
    said = " ".join(sentence for sentence in sentences if isinstance(sentence, str))
    return said or say("Everything in that file was here already.")
