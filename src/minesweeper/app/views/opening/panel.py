"""Open, where every file, link and pasted text arrives, and Analyse, the menu's place for it."""

from minesweeper.app.bridge.contract.nodes import ChosenFile, Handlers
from minesweeper.app.bridge.work import Job
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.fetching import fetch
from minesweeper.app.views.opening.jobs import look_into, where_to_read
from minesweeper.app.views.opening.showing import show
from minesweeper.app.views.widgets import actions, file_button, item, muted, progress
from minesweeper.core.errors import InputError
from minesweeper.formats.contents import Contents
from minesweeper.formats.decoding import printable
from minesweeper.formats.files import split_set
from minesweeper.formats.limits import check_size
from minesweeper.formats.refusals import unknown_format
from minesweeper.words import say, say_as

_FORMATS = "AVF, EVF, EVFS, MVF, RMV, RAWVF, MBF, .board, .mine"


def receive(app: App, files: list[ChosenFile], text: str) -> None:
    """Something was dropped or pasted on the page."""
    # A panel during the offer would cost the player their undo.
    if app.session.phase == "offer" or not (files or text.strip()):
        return
    panel = next((view for view in app.stage.panels if isinstance(view, Open)), None)
    if panel is None:
        panel = Open(app)
        panel.open()
    while app.stage.panels[-1] is not panel:
        app.stage.close(app.stage.panels[-1])
    if files:
        panel.take_files(files)
    else:
        panel.take_text(text)


class Open(Panel):
    name = "open"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reading: object | None = None  # stands for the latest thing handed over
        self._pasted = ""

    def title(self) -> str:
        return say_as("verb", "Open")

    def body(self) -> Child:
        box = el(
            "textarea",
            name="text",
            rows=3,
            value=self._pasted,
            dir="ltr",
            wrap="off",
            spellcheck="false",
            autocapitalize="off",
            autocomplete="off",
            autocorrect="off",
        )
        form = el(
            "form",
            el("label", say("Paste or type a position, a field or a link"), box),
            actions(el("button", say_as("verb", "Open"), class_="key primary")),
            on=Handlers(submit=lambda typed: self.take_text(typed["text"])),
        )
        landing = el(
            "div",
            actions(file_button(say("Choose files"), self.take_files, several=True)),
            el("p", say("or drop them anywhere"), class_="muted drop"),
            muted(el("bdi", _FORMATS)),
            class_="landing",
            key="landing",
        )
        return [self._reading is not None and progress(say("Reading…")), landing, form]

    def closed(self) -> None:
        self._reading = None

    def take_text(self, text: str) -> None:
        if not text.strip():
            raise InputError(say("Paste or type something first."))
        data = text.encode("utf-8", "replace")
        check_size(len(data))
        self._pasted = text if len(text) < 50_000 else ""  # there to be corrected, if refused
        self._read(self._begin(), data, "")

    def take_files(self, files: list[ChosenFile]) -> None:
        if len(files) > 1:
            self._open_archive(files)
            return
        [file] = files
        turn, name = self._begin(), printable(file["name"])

        def arrived(data: bytes) -> None:
            if turn is self._reading and len(split_set(data)) > 1:
                self._open_archive(files)
            else:
                self._read(turn, data, name)

        def is_export() -> None:
            if self._end(turn):
                self._offer_import(file)

        fetch(self.app, file, arrived, lambda cause: self._refuse(turn, name, cause), is_export)

    def _begin(self) -> object:
        for task in self.tasks:
            task.cancel()
        self.message, self._reading = "", object()
        return self._reading

    def _end(self, turn: object) -> bool:
        """False if the panel has closed since, or something newer was handed over."""
        current = turn is self._reading
        if current:
            self._reading = None
        return current

    def _read(self, turn: object, data: bytes, name: str) -> None:
        def found(contents: Contents | str) -> None:
            self._end(turn)
            if isinstance(contents, Contents):
                show(self.app, contents)
            else:
                self._follow(contents)

        if turn is self._reading:
            job = Job(look_into, data)
            self.work(job, where_to_read(data), found, lambda why: self._refuse(turn, name, why))

    def _refuse(self, turn: object, name: str, cause: str) -> None:
        if self._end(turn):
            self.message = say("{name}: {cause}", name=name, cause=cause) if name else cause

    def _follow(self, query: str) -> None:
        from minesweeper.app.views.links import follow

        before = list(self.app.stage.panels)
        if not follow(self.app, query):
            raise unknown_format()
        for panel in before:
            self.app.stage.close(panel)

    def _open_archive(self, files: list[ChosenFile]) -> None:
        from minesweeper.app.views.opening.archive import Archive

        self._end(self._begin())
        Archive(self.app, files).open()

    def _offer_import(self, file: ChosenFile) -> None:
        from minesweeper.app.views.your_data import ImportOffer

        ImportOffer(self.app, file).open()


class Analyse(Open):
    def title(self) -> str:
        return say("Analyse")

    def body(self) -> Child:
        return [
            item(say("Analysis board"), self._board, say("Draw a position or a field")),
            item(say("Imported replays"), self._imported, say("The games that you kept")),
            super().body(),
        ]

    def _board(self) -> None:
        from minesweeper.app.views.analysis import AnalysisBoard

        AnalysisBoard(self.app).open()

    def _imported(self) -> None:
        from minesweeper.app.views.statistics import Statistics

        Statistics(self.app, imported=True).open()
