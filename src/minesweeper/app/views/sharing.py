"""Text and files on their way out of the page, and files on their way in."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Callable

from minesweeper.app.bridge.contract.effects.browser import Share, Shared
from minesweeper.app.bridge.contract.effects.files import ReadFile, Saved, SaveFile
from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.game.state import App
from minesweeper.app.views.base import Panel
from minesweeper.app.views.nodes import Child, el
from minesweeper.app.views.widgets import actions, button, paragraph
from minesweeper.words import say


def share(app: App, query: str, text: str = "") -> None:
    """Share the site's address with this query, and say only what really happened."""
    url = f"{app.surroundings['address']}?{query}"

    def answer(outcome: Shared) -> None:
        if outcome == "copied":
            app.stage.tell(say("Copied to the clipboard."))
        elif outcome == "failed":
            CopyByHand(app, f"{text}\n{url}".lstrip()).open()

    app.stage.ask(Share(do="share", text=text, url=url, answer=answer))


class CopyByHand(Panel):
    name = "copy"

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self.text = text

    def title(self) -> str:
        return say("Text to copy")

    def body(self) -> Child:
        return [
            paragraph(say("This browser would not copy it. Select the text and copy it yourself.")),
            el("textarea", self.text, readonly=True, rows=5, aria_label=self.title()),
        ]


def read_file(app: App, file: ChosenFile, then: Callable[[bytes | None], object]) -> None:
    """`then` gets None if the browser cannot read it. Check the size first."""

    def answer(text: str | None) -> None:
        then(None if text is None else a2b_base64(text))

    app.stage.ask(
        ReadFile(do="read-file", file=file["number"], start=0, end=file["size"], answer=answer)
    )


def save_file(app: App, name: str, content: bytes, media_type: str) -> None:
    """The player is told what became of it."""
    _hand_over(app, name, b2a_base64(content, newline=False).decode(), media_type, "")


def save_draft(app: App, name: str, media_type: str, warning: str) -> None:
    """The same, for the pieces that were sent as `DraftFile`."""
    _hand_over(app, name, None, media_type, warning)


def _hand_over(app: App, name: str, content: str | None, media_type: str, warning: str) -> None:
    def ask(again: bool = True) -> None:
        def answer(outcome: Saved) -> None:
            if outcome == "needs-a-tap" and not again:
                FileReady(app, name, ask).open()
                return
            if outcome == "downloading":
                said = say("Look for {name} in your downloads.", name=name)
            elif outcome == "shared":
                said = say("{name} was shared.", name=name)
            else:
                said = say("{name} was not saved.", name=name)
            app.stage.tell(f"{said} {warning}".rstrip())

        app.stage.ask(
            SaveFile(do="save-file", name=name, content=content, type=media_type, answer=answer)
        )

    ask(again=False)


class FileReady(Panel):
    """iOS opens its share sheet only just after a tap, and making the file took longer."""

    name = "file-ready"

    def __init__(self, app: App, file_name: str, save: Callable[[], object]) -> None:
        super().__init__(app)
        self._file_name, self._save = file_name, save

    def title(self) -> str:
        return say("Your file is ready")

    def open(self) -> None:
        for panel in self.app.stage.panels:
            panel.message = ""
        super().open()

    def body(self) -> Child:
        return [paragraph(self._file_name), actions(button(say("Save"), self._press, primary=True))]

    def _press(self) -> None:
        self.close()
        self._save()
