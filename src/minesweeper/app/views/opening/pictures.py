"""Reading a screenshot: the browser decodes it, and the worker finds the position with numpy."""

import re
from math import sqrt

from minesweeper.app.bridge.contract.effects.files import OpenPicture
from minesweeper.app.bridge.contract.nodes import ChosenFile
from minesweeper.app.bridge.contract.reply import WantedPixels
from minesweeper.app.bridge.jobs import Effort, Job
from minesweeper.app.bridge.waits import Steps, ask, work
from minesweeper.app.views.analysis.reading import Shot
from minesweeper.app.views.sharing import read_file
from minesweeper.core.errors import InputError
from minesweeper.formats.files import PICTURE_SIGNATURE
from minesweeper.pictures.scan import MAX_PIXELS, Scan
from minesweeper.words import decimal, say

_MOST_READ = 9_000_000  # pixels: a 4K screen as it is, and well within a canvas on iOS
# GIF, BMP, TIFF, HEIC and AVIF
_UNREADABLE = rb"GIF8[79]a|BM....\0{4}|II\*\0|MM\0\*\0\0\0\x08|....ftyp(hei|mif|avi)"


def is_picture(file: ChosenFile) -> Steps[bool]:
    """Raises InputError for a picture of another kind."""
    beginning = yield from read_file(file, 0, 12)
    if re.match(_UNREADABLE, beginning, re.DOTALL):
        raise InputError(say("A picture must be a PNG, JPEG or WebP. Take a screenshot of it."))
    return bool(PICTURE_SIGNATURE.match(beginning))


def read_shot(file: ChosenFile) -> Steps[Shot]:
    """A picture that cannot be used is refused before numpy is waited for."""
    effect = OpenPicture(do="open-picture", file=file["number"], mostPixels=MAX_PIXELS)
    opened = yield from ask(effect, say("The browser could not read the file."))
    if opened is None:
        raise InputError(say("The picture is damaged."))
    pixels = opened["width"] * opened["height"]
    if pixels > MAX_PIXELS:
        limit = decimal(MAX_PIXELS // 10**6)
        raise InputError(say("The picture has more than {limit} million pixels.", limit=limit))
    scale = min(1, sqrt(_MOST_READ / pixels))
    width, height = (max(1, round(side * scale)) for side in (opened["width"], opened["height"]))
    wanted = WantedPixels(file=file["number"], width=width, height=height)
    scan = yield from work(Job(_scan, width, height), "numpy", wanted)
    return Shot(opened["url"], width, height, scan)


def _scan(effort: Effort, width: int, height: int) -> Scan:
    import numpy as np

    from minesweeper.pictures.reader import read_picture

    return read_picture(np.frombuffer(effort.pixels, np.uint8).reshape(height, width, 4))
