"""An export or an import from start to end, and what the player is told of it."""

from binascii import a2b_base64
from collections.abc import Callable

from minesweeper.app.bridge.contract.effects.files import DraftFile, ReadFile
from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.game import history, mending
from minesweeper.app.game.keeping import Transfer
from minesweeper.app.game.state import App
from minesweeper.app.session.session import Session
from minesweeper.app.stored import importing, saves
from minesweeper.app.stored.database import Steps
from minesweeper.app.stored.exporting import write_export
from minesweeper.app.views.sharing import save_draft
from minesweeper.core.errors import InputError
from minesweeper.words import plural, say

_CHECKING_SHARE = 0.4  # of an import's time


def export_everything(app: App) -> None:
    _begin(app, say("Exporting…"), _export(app))


def import_file(app: App, file: ChosenFile) -> None:
    _begin(app, say("Importing…"), _import(app, file))


def _begin(app: App, label: str, steps: Steps[None]) -> None:
    if app.keeping.transfer:
        raise InputError(say("Wait until the export or import that is under way has finished."))

    def alone() -> Steps[None]:
        app.keeping.transfer = Transfer(label)
        try:
            yield from steps
        finally:
            app.keeping.transfer = None

    history.run(app, alone())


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
    begun = False

    def write(text: str) -> Steps[None]:
        nonlocal begun
        yield lambda answer: DraftFile(do="draft-file", text=text, goesOn=begun, answer=answer)
        begun = True

    saved = saves.Saves(app.store)
    unfinished = [
        saves.FORMAT.stamped(saved.document(game, 0))
        for game in map(saved.load, saved.ids())
        if game and game.under_way
    ]
    whole = yield from write_export(app.store, unfinished, write, _progress(app))
    warning = "" if whole else say("Past games could not be read, so the file lacks some or all.")
    save_draft(app, f"minesweeper-{app.moment.today}.json", "application/json", warning)


def _import(app: App, file: ChosenFile) -> Steps[None]:
    def read(start: int, end: int) -> Steps[bytes]:
        text = yield lambda answer: ReadFile(
            do="read-file", file=file["number"], start=start, end=end, answer=answer
        )
        if text is None:
            raise InputError(say("The browser could not read the file."))
        return a2b_base64(text)

    source = importing.Source(file["size"], read, _progress(app, 0, _CHECKING_SHARE))
    try:
        contents = yield from importing.check(source)
        games = [
            saves.parse_save(importing.current(saves.FORMAT, game)) for game in contents.unfinished
        ]
    except InputError as error:
        raise InputError(say("Nothing was imported. {cause}", cause=error)) from None

    stored = importing.Stored()
    if contents.games:
        stored = yield from importing.store_games(
            source._replace(progress=_progress(app, _CHECKING_SHARE))
        )
    documents = importing.merge_documents(app.store, contents.documents)
    app.refresh()
    taken: list[bool] = []
    if contents.games or games:
        survey = yield from mending.restore(app, [game.id for game in games])
        ended = {*survey.ended, *app.records.counted}
        taken = _take_unfinished(app, [game for game in games if game.id not in ended])
    app.keeping.changed()
    app.stage.tell(_report(stored, taken, documents, contents.damaged_replays))


def _take_unfinished(app: App, games: list[Session]) -> list[bool]:
    """Each goes on from wherever it got further. For those taken, whether they were stored."""
    taken = []
    for game in games:
        on_screen = game.id == app.session.id
        ours = app.session if on_screen else app.saves.load(game.id)
        if ours is None or game.advance > ours.advance:
            document = saves.Saves(app.store).document(game, 0)
            taken.append(app.store.write(saves.PREFIX + game.id, saves.FORMAT, document))
            if on_screen:
                app.session = game
                app.stage.clear("tool")
    return taken


def _report(
    stored: importing.Stored, taken: list[bool], documents: list[bool], damaged: int
) -> str:
    past, unfinished = stored.new + stored.replaced, sum(taken)
    sentences = [
        past and plural("Imported {count} past game.", "Imported {count} past games.", count=past),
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
        past
        and damaged
        and plural(
            "The moves of {count} game in the file are damaged.",
            "The moves of {count} games in the file are damaged.",
            count=damaged,
        ),
    ]
    said = " ".join(sentence for sentence in sentences if isinstance(sentence, str))
    return said or say("Everything in that file was here already.")
