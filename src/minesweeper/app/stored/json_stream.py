"""JSON that arrives in pieces and is too long to hold, read one inner value at a time.

Not ijson: its Python back end keeps all that it has read for as long as pieces end inside strings,
as an export's do. It would also add 105 KB to what a return visit loads.
"""

import codecs
import json
import re
from collections.abc import Container, Generator

from minesweeper.app.stored.documents import not_json

Path = tuple[str, ...]
"""The keys that lead to a value. An item of a list has the key ""."""

_LONGEST_VALUE = 32_000_000  # characters
_SPACE = re.compile(r"[ \t\r\n]*")
_AFTER_A_VALUE = frozenset(",:]} \t\r\n")
_CLOSERS = {"{": "}", "[": "]"}
_parse_at = json.JSONDecoder().raw_decode


class JsonStream:
    """Goes into the objects and lists at the paths `entered`, and gives what they hold whole."""

    def __init__(self, entered: Container[Path], encoding: str) -> None:
        self._entered = entered
        self._decoder = codecs.getincrementaldecoder(encoding)()
        self._text, self._at, self._last = "", 0, False
        self._found: list[tuple[Path, object]] = []
        self._reading = self._document()

    def feed(self, data: bytes, last: bool) -> list[tuple[Path, object]]:
        """The values that this piece completes."""
        try:
            self._text = self._text[self._at :] + self._decoder.decode(data, last)
        except UnicodeError:
            raise not_json() from None
        self._at, self._last, self._found = 0, last, []
        next(self._reading, None)
        return self._found

    # Each of these pauses when it needs the next piece.

    def _document(self) -> Generator[None, None, None]:
        yield from self._value(())
        if (yield from self._peek()):
            raise not_json()

    def _value(self, path: Path) -> Generator[None, None, None]:
        closer = _CLOSERS.get((yield from self._peek()))
        if not closer or path not in self._entered:
            value = yield from self._whole()
            self._found.append((path, value))
            return
        self._at += 1
        if (yield from self._peek()) == closer:
            self._at += 1
            return
        while True:
            key: object = ""
            if closer == "}":
                key = yield from self._whole()
                yield from self._expect(":")
            if not isinstance(key, str):
                raise not_json()
            yield from self._value((*path, key))
            if (yield from self._expect(",", closer)) == closer:
                return

    def _whole(self) -> Generator[None, None, object]:
        yield from self._peek()
        while True:
            try:
                value, end = _parse_at(self._text, self._at)
            except (ValueError, RecursionError):
                pass
            else:
                # A number may go on in the next piece.
                if self._last or self._text[end : end + 1] in _AFTER_A_VALUE:
                    self._at = end
                    return value
            if self._last or len(self._text) - self._at > _LONGEST_VALUE:
                raise not_json()
            yield

    def _expect(self, *symbols: str) -> Generator[None, None, str]:
        symbol = yield from self._peek()
        if symbol not in symbols:
            raise not_json()
        self._at += 1
        return symbol

    def _peek(self) -> Generator[None, None, str]:
        """The next character that is not white space, or "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or self._last:
                return self._text[self._at : self._at + 1]
            yield
