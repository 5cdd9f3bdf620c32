"""Analyse, where every picture, file, link and pasted text arrives."""

from collections.abc import Callable

from minesweeper.app.bridge.contract.nodes import ChosenFile, Handlers
from minesweeper.app.bridge.jobs import Job
from minesweeper.app.bridge.tasks import Task
from minesweeper.app.bridge.waits import NoAnswer, Steps, next_moment, work
from minesweeper.app.game.state import App
from minesweeper.app.views.analysis import AnalysisBoard
from minesweeper.app.views.analysis.reading import Reading
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.opening.fetching import fetch
from minesweeper.app.views.opening.jobs import Elsewhere, look_into_file, look_into_text
from minesweeper.app.views.opening.pictures import is_picture, read_shot
from minesweeper.app.views.opening.showing import show
from minesweeper.app.views.widgets import actions, file_button, item, muted, paragraph, progress
from minesweeper.core.errors import InputError, MinesweeperError
from minesweeper.formats.bundles import is_litter, no_files
from minesweeper.formats.contents import Contents
from minesweeper.formats.decoding import printable
from minesweeper.formats.limits import check_batch, check_size
from minesweeper.formats.refusals import unknown_format
from minesweeper.words import say, say_as

_FORMATS = "AVF, EVF, EVFS, MVF, RMV, RAWVF, MBF, .board, .mine, ZIP"
_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_PAGE_CHARACTERS = 3000


def receive(app: App, files: list[ChosenFile], text: str) -> None:
    """Something was dropped or pasted on the page."""
    panel = next((view for view in app.stage.panels if isinstance(view, Analyse)), None)
    if panel is None:
        panel = Analyse(app)
        panel.open()
    while app.stage.panels[-1] is not panel:
        app.stage.close(app.stage.panels[-1])
    if files:
        panel.take_files(files)
    else:
        panel.take_text(text)


class Analyse(Panel):
    name = "open"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reading: Task[None] | None = None  # the latest thing handed over
        self._pasted = ""

    def title(self) -> str:
        return say("Analyse")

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
            actions(el("button", say_as("verb", "Open"), class_="key")),
            on=Handlers(submit=lambda typed: self.take_text(typed["text"])),
        )
        picker = el(
            "input",
            type="file",
            accept="image/png,image/jpeg,image/webp",
            class_="unseen",
            on=Handlers(files=self.take_files, click=self._expect_picture),
        )
        landing = el(
            "div",
            paragraph(say("Stuck? See what is safe in a screenshot of any Minesweeper.")),
            actions(el("label", say("Choose a screenshot"), picker, class_="key file primary")),
            el("p", say("or paste or drop it anywhere"), class_="muted drop"),
            muted(say("It never leaves this device.")),
            class_="landing",
            key="landing",
        )
        reading = self._reading is not None and self._reading.pending
        return [
            reading and progress(say("Reading…")),
            landing,
            item(say("Analysis board"), self._board, say("Draw a position or a field")),
            item(say("Imported replays"), self._imported, say("The games that you kept")),
            form,
            actions(
                file_button(say("Choose files"), self.take_files, several=True),
                file_button(say("Choose a folder"), self.take_files, folder=True),
            ),
            muted(el("bdi", _FORMATS)),
        ]

    def take_text(self, text: str) -> None:
        if not text.strip():
            raise InputError(say("Paste or type something first."))
        check_size(len(text))
        self._pasted = text if len(text) < 50_000 else ""  # there to be corrected, if refused
        self._begin(lambda: self._read_text(text))

    def take_files(self, files: list[ChosenFile]) -> None:
        self._begin(lambda: self._read_files(files))

    def _begin(self, steps: Callable[[], Steps[None]]) -> None:
        if self._reading:
            self._reading.cancel()
        self.tell("")
        self._reading = self.start(steps)

    def _expect_picture(self) -> None:
        self.standby = "numpy"  # it takes a few seconds to load, which go on finding the picture

    def _read_text(self, text: str) -> Steps[None]:
        self.standby = None
        job = Job(look_into_text, text)
        found = yield from work(job, "page" if len(text) <= _PAGE_CHARACTERS else "worker")
        yield from next_moment("paint")  # reading a game and showing it each take a frame
        self._show(found)

    def _read_files(self, files: list[ChosenFile]) -> Steps[None]:
        check_batch(len(files))
        if any("/" in file["name"] for file in files):  # from a folder
            shown = (file for file in files if not is_litter(file["name"]))
            files = sorted(shown, key=lambda file: file["name"])
        if not files:
            raise no_files()
        if len(files) > 1:
            if all(file["name"].lower().endswith(_PICTURES) for file in files):
                raise InputError(say("Choose one picture at a time."))
            self._open_archive(files)
            return
        [file] = files
        try:
            if (yield from is_picture(file)):
                self._expect_picture()
                self._board(Reading.of((yield from read_shot(file))))
                return
            self.standby = None
            found = yield from work(Job(look_into_file, (yield from fetch(file))), "files")
            if found is Elsewhere.EXPORT:
                self._offer_import(file)
            elif found is Elsewhere.BUNDLE:
                self._open_archive(files)
            else:
                self._show(found)
        except MinesweeperError as error:
            named = say("{name}: {cause}", name=printable(file["name"]), cause=error)
            raise (NoAnswer if isinstance(error, NoAnswer) else InputError)(named) from None

    def _show(self, found: Contents | str) -> None:
        if isinstance(found, str):
            self._follow(found)
        elif found.replay and found.replay.moves and found.replay.doubt:
            show(self.app, found._replace(warning=""))  # the viewer says it, and for good
        else:
            show(self.app, found)

    def _follow(self, query: str) -> None:
        from minesweeper.app.views.links import follow

        before = list(self.app.stage.panels)
        if not follow(self.app, query):
            raise unknown_format()
        for panel in before:
            self.app.stage.close(panel)

    def _open_archive(self, files: list[ChosenFile]) -> None:
        from minesweeper.app.views.opening.archive import Archive

        Archive(self.app, files).open()

    def _offer_import(self, file: ChosenFile) -> None:
        from minesweeper.app.views.your_data import YourData

        YourData(self.app, file).open()

    def _board(self, reading: Reading | None = None) -> None:
        AnalysisBoard(self.app, reading).open()

    def _imported(self) -> None:
        from minesweeper.app.views.statistics import Statistics

        Statistics(self.app, imported=True).open()
