"""Fields and positions as text and as MBF."""

import pytest

from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.replay import Replay
from minesweeper.formats.files import read, write
from tests.formats.games import read_position

ROWS = ["*...", "..*.", "...*"]
POSITION = ["01??", "01F?", "001?"]
MBF = bytes.fromhex("04 03 00 03 00 00 02 01 03 02")

LAYOUTS = {
    "plain": lambda rows: "\n".join(rows),
    "crlf": lambda rows: "\r\n".join(rows) + "\r\n",
    "cr": lambda rows: "\r".join(rows),
    "doubled cr": lambda rows: "\r\r\n".join(rows) + "\r\r\n\x1a",
    "blank lines": lambda rows: "\n \n" + "\n".join(rows) + "\n\t\n\n",
    "padded": lambda rows: "".join(f"  {row} \t\n" for row in rows),
    "spaced": lambda rows: "\n".join(map(" ".join, rows)),
    "pasted": lambda rows: "\n".join(map("\xa0".join, rows)),
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
# With no mark and no letter, but with odd signs, these leave chardet too little to go by.
TAKEN_FOR_BINARY = [(LAYOUTS["pasted"], one) for one in ("utf-16-le", "utf-16-be", "utf-32-be")]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_text_reads_the_same_however_saved(layout, encoding):
    if (layout, encoding) in TAKEN_FOR_BINARY:
        with pytest.raises(InputError, match="no known format"):
            read(layout(ROWS).encode(encoding))
        return
    assert read(layout(ROWS).encode(encoding)).field.rows() == ROWS
    assert read_position(layout(POSITION).encode(encoding), 2).rows() == POSITION


def test_a_heading_gives_the_start():
    field = read(b"small, seed 7, start 1,2\n* . . .\n. . * .\n. . . *\n").field
    assert (field.rows(), field.grid.xy(field.start)) == (ROWS, (1, 2))


@pytest.mark.parametrize(
    "data",
    [
        MBF,
        bytes.fromhex("04 03 00 03 03 02 00 00 02 01"),
        MBF.hex(" ").encode(),
        (MBF.hex(" ").upper() + " \r\n").encode("utf-16"),
        b"https://example.com/?b=43&m=g88\n",
    ],
)
def test_other_forms_of_a_field(data):
    assert read(data) == Replay(Field.from_rows(ROWS))


def test_mbf_is_written_byte_for_byte():
    assert write(Replay(Field.from_rows(ROWS)), "mbf") == MBF


@pytest.mark.parametrize(("width", "height"), [(17, 77), (42, 46), (4, 16), (1, 1), (52, 10)])
def test_mbf_is_not_taken_for_a_format_that_begins_alike(width, height):
    assert read(bytes((width, height, 0, 0))).field.size == (width, height, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \n\n", "no rows"),
        (b"*..\n..\n", "Row 2 has 2 squares"),
        (b"*..\n.o.\n", "Row 2 holds 'o'"),
        (b"*..\n\n...\n...", "break off after row 1"),
        (b"**\n**\n", "no safe square"),
        (b"01?\n01?\n", "This is a position"),
        (b".\n" * 101, "1 × 101"),
        (b"." * 101, "101 × 1"),
        pytest.param(b"*." * 10**6, "far more text than 100 rows", id="huge"),
        (b"Dear diary", "known format"),
        (b"<!doctype html>", "known format"),
        (b"\xf0\x01\xff\xff\xff\xff", "known format"),
        (b"\x11\x4d\x35" + bytes(200), "MVF"),
        (b"PK\x03\x04" + bytes(20), "ZIP"),
        (MBF[:-1], "MBF file is cut short"),
        (bytes((8, 8, 0, 10, 1, 1, 2, 5, 7)), "MBF file is cut short"),
        (bytes((30, 16, 0, 99, 0, 4, 1, 1, 2)), "MBF file is cut short"),
        (MBF + b"\n", "too long"),
        (bytes((9, 9, 0, 1, 9, 9)) + bytes(90), "old MVF"),
        (bytes((4, 3, 0, 1, 4, 0)), r"\(4, 0\) is outside"),
        (bytes((4, 3, 0, 1, 40, 0)), r"\(40, 0\) is outside"),
        (bytes((4, 3, 0, 2, 1, 1, 1, 1)), "listed twice"),
        (bytes((200, 200, 0, 1, 1, 1)), "200 × 200"),
        (b"04 03 00 03 00 0", "pairs of hex digits"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@pytest.mark.parametrize(
    ("data", "cause"), [(b"*..", "This is a field"), (MBF, "This is a field"), (b"19", "'9'")]
)
def test_refusals_of_a_position(data, cause):
    with pytest.raises(InputError, match=cause):
        read_position(data, 1)


@pytest.mark.parametrize("space", [" ", "\t", "\xa0", "\u3000"])
def test_a_heading_reads_with_any_spaces(space):
    field = read("small, start 1, 2 \r\n*...\n..*.\n...*".replace(" ", space).encode()).field
    assert field.grid.xy(field.start) == (1, 2)
