"""The small runtime: Pyodide's wasm without what the main screen never runs.

A first visit plays on it while the whole one arrives. Each function that is not listed in
small_functions.txt keeps its place and its type, and its body becomes a call of `abort`, which
web/engine/page.js notices. So a cut can cost a wait, and never an answer. Data cannot say that it
is missing, so only tables whose every reader is cut are left out.

Binaryen is not used: its npm package is many times the size of Pyodide and lacks `wasm-split`,
and nothing here has to read an instruction.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from minesweeper.site.workspace import BuildError, digest

IMPORTS, EXPORTS, CODE, DATA, DATA_COUNT = 2, 7, 10, 11, 12  # sections
FUNCTION = 0  # a kind of import or export
UNREACHABLE, END, CALL, CONST = b"\x00", b"\x0b", b"\x10", b"\x41"
UPGRADE = "see “Upgrading Pyodide” in docs/runtime.md"

# The linker keeps a C file's constants together, so bytes from each end mark out its tables.
# Each row: the exports that are the only ways in, the first bytes, the last bytes.
TABLES = (
    (
        rb"PyInit_(_codecs_\w+|_multibytecodec|unicodedata|fcntl)",
        "\u3000、。・".encode("utf-16-le"),
        b"This module performs file control",
    ),
    (rb"iconv(_open)?", "丂丄丅丆".encode("utf-16-le"), b":!UEQETE"),
)


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def number(self) -> int:
        """An unsigned LEB128."""
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                return value

    def sized(self) -> bytes:
        size = self.number()
        self.at += size
        return self.data[self.at - size : self.at]

    def items(self) -> Iterator["Reader"]:
        """Itself, once for each item of the list that begins here."""
        return (self for _ in range(self.number()))


def number(value: int) -> bytes:
    """A LEB128 that reads the same signed and unsigned."""
    return bytes([value]) if value < 64 else bytes([value & 127 | 128]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def listed(items: list[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


class Wasm:
    """A module, taken apart no further than the cuts need. Functions are numbered imports first."""

    def __init__(self, data: bytes) -> None:
        self.header, reader = data[:8], Reader(data[8:])
        self.sections: dict[int, bytes] = {}
        while reader.at < len(reader.data):
            section = reader.number()
            self.sections[section] = reader.sized()
        self.imported: list[bytes] = []
        for entry in Reader(self.sections[IMPORTS]).items():
            _, name, kind, _ = entry.sized(), entry.sized(), entry.number(), entry.number()
            if kind == FUNCTION:
                self.imported.append(name)
            else:  # a global or a tag
                entry.number()
        exports = Reader(self.sections[EXPORTS]).items()
        self.exports = [(entry.sized(), entry.number(), entry.number()) for entry in exports]
        bodies = [entry.sized() for entry in Reader(self.sections[CODE]).items()]
        self.bodies = dict(enumerate(bodies, len(self.imported)))
        self.memory = bytearray()
        for entry in Reader(self.sections[DATA]).items():
            _, _, address, _ = (entry.number() for _ in range(4))  # 0, CONST, the address, END
            self.memory += bytes(address - len(self.memory)) + entry.sized()

    def tables(self) -> Iterator[tuple[set[int], slice]]:
        """Each row of TABLES: the functions that lead to it, and its place in memory."""
        end = 0
        for ways_in, first, last in TABLES:
            start = self.memory.find(first, end)
            end = self.memory.find(last, start)
            functions = {index for name, _, index in self.exports if re.fullmatch(ways_in, name)}
            if not 0 < start < end or not functions:
                raise BuildError(f"Pyodide's tables have moved: {UPGRADE}.")
            yield functions, slice(start, end)

    def rewritten(self, body_of: Callable[[int, bytes], bytes]) -> bytes:
        sections = self.sections | {
            EXPORTS: listed([sized(n) + bytes([kind]) + number(i) for n, kind, i in self.exports]),
            CODE: listed([sized(body_of(index, body)) for index, body in self.bodies.items()]),
            DATA_COUNT: number(1),
            DATA: listed([number(0) + CONST + number(0) + END + sized(bytes(self.memory))]),
        }
        return self.header + b"".join(bytes([key]) + sized(sections[key]) for key in sections)


def kept_functions(listing: Path, whole: bytes) -> set[int]:
    made_for, *functions = re.sub(r"#.*", "", listing.read_text("utf-8")).split()
    if made_for != digest(whole):
        raise BuildError(f"The small runtime was made for another Pyodide: {UPGRADE}.")
    return set(map(int, functions))


def cut(whole: bytes, kept: set[int], scripts: bytes) -> bytes:
    """`scripts` is Pyodide's JavaScript. Only extension modules use exports that it never names."""
    wasm = Wasm(whole)
    for functions, place in list(wasm.tables()):
        if not functions & kept:
            wasm.memory[place] = bytes(place.stop - place.start)
    # `abort` ends in this one.
    kept = kept | {index for name, _, index in wasm.exports if name == b"__trap"}
    named = set(re.findall(rb"\w+", scripts))
    wasm.exports = [row for row in wasm.exports if {row[0], b"_" + row[0]} & named]
    stub = listed([]) + CALL + number(wasm.imported.index(b"_abort_js")) + UNREACHABLE + END
    return wasm.rewritten(lambda index, body: body if index in kept else stub)
