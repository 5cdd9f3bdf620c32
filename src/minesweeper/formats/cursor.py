"""Reading a binary file from front to back, where running out of bytes is a refusal."""

from minesweeper.core.errors import InputError
from minesweeper.formats.refusals import cut_short, damaged
from minesweeper.words import say


class Cursor:
    __slots__ = ("at", "data", "kind")

    def __init__(self, kind: str, data: bytes, at: int = 0) -> None:
        self.kind = kind
        self.data = data
        self.at = at

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.data):
            raise cut_short(self.kind)
        return self.data[self.at - count : self.at]

    def number(self, size: int) -> int:
        """An unsigned big-endian integer of this many bytes."""
        return int.from_bytes(self.take(size))

    def counted(self, size: int) -> bytes:
        """Bytes led by their length, itself of this many bytes."""
        return self.take(self.number(size))

    def until(self, mark: bytes = b"\0") -> bytes:
        end = self.data.find(mark, self.at)
        if end < 0:
            raise cut_short(self.kind)
        return self.take(end + len(mark) - self.at)[: -len(mark)]

    def pairs(self, count: int) -> list[tuple[int, int]]:
        both = self.take(2 * count)
        return list(zip(both[::2], both[1::2], strict=True))

    def finish(self) -> None:
        """A file that seems to end early has lost its way, as where a stretch was zeroed."""
        if self.at < len(self.data):
            raise damaged(self.kind)

    def unknown_event(self, code: int) -> InputError:
        return InputError(
            say(
                "The {kind} file is damaged: {code} is not a kind of event.",
                kind=self.kind,
                code=code,
            )
        )
