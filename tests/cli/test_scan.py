import io
import json
import struct
import sys
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

import minesweeper
from minesweeper.pictures.scan import Scan
from tests.pictures.plain import BOX, PITCH, ROWS, plain_picture

TYPED = "\n".join(ROWS).encode()


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def turned_by_exif(image):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(image.rotate(90, expand=True), "JPEG", exif=exif)


def claiming(side):
    """A small PNG whose header says that it is this wide and high."""
    data = saved(plain_picture())
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


FILES = {
    "WebP": lambda image: saved(image, "WEBP"),
    "CMYK JPEG": lambda image: saved(image.convert("CMYK"), "JPEG"),
    "turned JPEG": turned_by_exif,
    "palette": lambda image: saved(image.quantize(64)),
    "grey with alpha": lambda image: saved(image.convert("LA")),
    "16 bits": lambda image: saved(Image.fromarray(np.array(image.convert("L"), np.uint16) * 257)),
}


@pytest.mark.parametrize("kind", FILES)
def test_scan(run, kind):
    [scan] = run("scan --json -", stdin=FILES[kind](plain_picture())).objects
    assert scan == {"rows": list(ROWS), "box": pytest.approx(BOX, abs=2), "cut": [], "unsure": []}


@pytest.mark.parametrize("command", ["solve", "hint", "solve --mines 15"])
def test_a_picture_is_answered_as_its_rows_are(run, command):
    typed, read = run(f"{command} --json a b", a=TYPED, b=saved(plain_picture())).objects
    assert read.pop("scan")["rows"] == list(ROWS)
    assert read == typed


def test_a_cut_side_is_open_to_more_squares(run):
    part = saved(plain_picture().crop((0, BOX[1] + PITCH / 2, 400, 370)))
    assert "past these sides: top." in run("scan part", part=part).out
    [read] = run("solve --json part").objects
    typed = "\n".join(ROWS[1:]).encode()
    assert [read | {"scan": None}] == [
        each | {"scan": None} for each in run("solve --json --cut top a", a=typed).objects
    ]


def test_nothing_is_called_safe_that_rests_on_a_doubt(run, monkeypatch):
    scan = Scan(("0????", "????0"), (0, 0, 50, 20), (), ((0, 0),), tuple(range(10)))
    monkeypatch.setattr("minesweeper.pictures.reader.read_picture", lambda pixels: scan)
    found = json.loads(run("solve --json a", a=saved(plain_picture())).out)
    assert sorted(found["safe"]) == [[3, 0], [3, 1], [4, 0]]
    read = minesweeper.scan(saved(plain_picture()))
    assert (read.rows[0], read.position.rows[0], read.unsure) == ("0????", "?????", [(0, 0)])


def test_the_library_scans():
    read = minesweeper.scan(saved(plain_picture()), mines=15)
    assert (read.position, read.cut) == (minesweeper.Position(ROWS, 15), [])


def test_doubt_is_shown(run):
    impossible = saved(plain_picture(("0006" + ROWS[0][4:], *ROWS[1:])))
    shown = run("scan a", a=impossible).out
    assert "(6)" in shown
    assert "read with doubt: 3,0" in shown
    assert "read with doubt: 3,0" in run("solve a").err
    assert "read with doubt: column 4, row 1" in run("hint a").err
    assert (3, 0) in minesweeper.scan(impossible).unsure


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: TYPED, "not a PNG, JPEG or WebP"),
        (lambda: saved(plain_picture())[:900], "damaged"),
        (lambda: saved(plain_picture(), "JPEG")[:3000], "damaged"),
        (lambda: saved(plain_picture(), "WEBP")[:900], "damaged"),
        (lambda: claiming(8001), "more than 64 million pixels"),
        (lambda: claiming(100_000), "more than 64 million pixels"),
        (lambda: saved(Image.new("RGB", (99, 99))), "No position"),
    ],
)
def test_refusals(run, content, cause):
    status, out, err = run("scan bad", bad=content())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("minesweeper: bad: ")
    assert cause in err


def test_without_the_extra(run, monkeypatch):
    picture = saved(plain_picture())
    monkeypatch.delitem(sys.modules, "minesweeper.library.decoding", raising=False)
    monkeypatch.setitem(sys.modules, "PIL", None)
    status, _, err = run("hint a", a=picture)
    assert status == 2
    assert 'pip install ".[pictures]"' in err
