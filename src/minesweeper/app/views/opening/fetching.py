"""Getting the bytes of a file that the player has handed over."""

from binascii import a2b_base64
from collections.abc import Callable

from minesweeper.app.bridge.contract.effects.files import ReadFile
from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.game.state import App
from minesweeper.app.stored.export import looks_like_export
from minesweeper.core.errors import InputError
from minesweeper.formats.files import size_limit
from minesweeper.formats.limits import check_size
from minesweeper.words import say

_HEAD_BYTES = 2**18  # all of most replays


def fetch(
    app: App,
    file: ChosenFile,
    then: Callable[[bytes], object],
    failed: Callable[[str], object],
    on_export: Callable[[], object],
) -> None:
    """The beginning comes first, so that an export or an oversized file is never read whole."""

    def ask(end: int, take: Callable[[bytes], object]) -> None:
        def answer(base64: str | None) -> None:
            try:
                if base64 is None:
                    raise InputError(say("The file could not be read."))
                take(a2b_base64(base64))
            except InputError as error:
                failed(str(error))

        app.stage.ask(
            ReadFile(do="read-file", file=file["number"], start=0, end=end, answer=answer)
        )

    def take_head(head: bytes) -> None:
        if looks_like_export(head[:1024]):
            on_export()
            return
        check_size(file["size"], size_limit(head))
        if file["size"] <= _HEAD_BYTES:
            then(head)
        else:
            ask(file["size"], then)

    ask(_HEAD_BYTES, take_head)
