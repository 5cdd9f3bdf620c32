"""Painting the PNG icons from web/icons/icon.svg, which keeps to rect, circle and polygon."""

import math
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from minesweeper.site.workspace import Workspace, digest

Point = tuple[float, float]
Shape = tuple[list[Point], bytes]  # an outline in the unit square, and its colour

# Name: (pixels, whether the system cuts it to a shape of its own, which would maim the bevel).
ICONS = {
    "icon-192.png": (192, False),
    "icon-512.png": (512, False),
    "maskable-512.png": (512, True),
    "apple-touch-icon.png": (180, True),
}
SAMPLES = 4  # along each side of a pixel


def draw_icons(workspace: Workspace) -> dict[str, bytes]:
    source = workspace.root / "web/icons/icon.svg"

    def draw(folder: Path) -> None:
        svg = ElementTree.parse(source).getroot()
        for name, (pixels, masked) in ICONS.items():
            (folder / name).write_bytes(png(paint(list(shapes(svg, masked)), pixels)))

    folder = workspace.cached("icons", digest(source, Path(__file__)), "Drawing the icons", draw)
    return {"icon.svg": source.read_bytes()} | {n: (folder / n).read_bytes() for n in ICONS}


def shapes(svg: ElementTree.Element, masked: bool) -> Iterator[Shape]:
    side = float(svg.attrib["viewBox"].split()[2])
    # The bevel is the only group.
    for element in svg if masked else svg.iter():
        if fill := element.get("fill"):
            yield [(x / side, y / side) for x, y in outline(element)], bytes.fromhex(fill[1:])


def outline(element: ElementTree.Element) -> list[Point]:
    about = element.attrib
    if element.tag.endswith("rect"):
        width, height = float(about["width"]), float(about["height"])
        return [(0, 0), (width, 0), (width, height), (0, height)]
    if element.tag.endswith("circle"):
        x, y, radius = (float(about[name]) for name in ("cx", "cy", "r"))
        angles = (math.tau * step / 120 for step in range(120))
        return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
    pairs = (point.split(",") for point in about["points"].split())
    return [(float(x), float(y)) for x, y in pairs]


def paint(drawing: list[Shape], pixels: int) -> Iterator[bytes]:
    """Rows of RGB, each pixel the mean of its samples."""
    side = pixels * SAMPLES
    for row in range(pixels):
        lines = [scan(drawing, (row * SAMPLES + n + 0.5) / side, side) for n in range(SAMPLES)]
        mixed = bytearray(3 * pixels)
        for channel in range(3):
            samples = (
                line[3 * n + channel :: 3 * SAMPLES] for line in lines for n in range(SAMPLES)
            )
            mixed[channel::3] = bytes(sum(s) // SAMPLES**2 for s in zip(*samples, strict=True))
        yield bytes(mixed)


def scan(drawing: list[Shape], y: float, side: int) -> bytearray:
    line = bytearray(3 * side)
    for points, colour in drawing:
        edges = zip(points, points[1:] + points[:1], strict=True)
        crossings = sorted(
            round(side * (x1 + (x2 - x1) * (y - y1) / (y2 - y1)))
            for (x1, y1), (x2, y2) in edges
            if (y1 <= y) != (y2 <= y)
        )
        for start, end in zip(crossings[::2], crossings[1::2], strict=True):
            line[3 * start : 3 * end] = colour * (end - start)
    return line


def png(picture: Iterator[bytes]) -> bytes:
    rows = list(picture)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", len(rows), len(rows), 8, 2, 0, 0, 0),
        b"IDAT": zlib.compress(b"".join(b"\0" + row for row in rows), 9),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
