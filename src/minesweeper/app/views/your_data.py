"""Exporting everything to one file, and merging such a file in."""

from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import (
    actions,
    button,
    file_button,
    heading,
    muted,
    paragraph,
    progress,
)
from minesweeper.words import say


def your_data(app: App) -> Child:
    """A section of Settings."""
    busy = app.keeping.transfer is not None
    return el(
        "section",
        heading(say("Your data")),
        muted(say("It stays on this device. To move it, export it here and import it there.")),
        actions(
            button(say("Export everything"), None if busy else lambda: _export(app)),
            file_button(say("Import"), lambda files: _import(app, files[0])),
        ),
        _progress(app),
        key="data",
    )


class ImportOffer(Panel):
    """For an export that was chosen where a replay was expected."""

    name = "import"

    def __init__(self, app: App, file: ChosenFile) -> None:
        super().__init__(app)
        self._file = file

    def title(self) -> str:
        return say("Your data")

    def body(self) -> Child:
        app, name = self.app, self._file["name"]
        press = None if app.keeping.transfer else lambda: _import(app, self._file)
        return [
            paragraph(
                say(
                    "{name} is an export. Importing adds its games and records to yours.", name=name
                )
            ),
            actions(button(say("Import"), press, primary=True)),
            _progress(app),
        ]


def _progress(app: App) -> Child:
    transfer = app.keeping.transfer
    return progress(transfer.label, transfer.progress) if transfer else None


def _export(app: App) -> None:
    from minesweeper.app.views.transfers import export_everything

    export_everything(app)


def _import(app: App, file: ChosenFile) -> None:
    from minesweeper.app.views.transfers import import_file

    import_file(app, file)
