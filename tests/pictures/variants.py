"""What becomes of a screenshot on its way from one player to another."""

import io
from collections.abc import Iterator, Sequence
from random import Random

from PIL import Image, ImageOps

from tests.pictures import scenes

Rows = Sequence[str]
_PHONE = (1170, 2532)
_LONGEST = 4000  # no screen is enlarged past this


def variants(image: Image.Image, rows: Rows, box: Sequence[int] | None) -> Iterator[tuple]:
    """Each with its name, the rows that it shows and where the box went. No position has no box."""

    def moved(scale: float = 1, x: float = 0, y: float = 0) -> list[float] | None:
        return box and [at * scale + by for at, by in zip(box, (x, y, x, y), strict=True)]

    for scale in (0.5, 0.75, 1.5, 3):
        if max(image.size) * scale <= _LONGEST:
            yield f"{scale}x", ImageOps.scale(image, scale), rows, moved(scale)
    yield "JPEG 50", _jpeg(image, 50), rows, box
    yield "0.8x, JPEG 75", _jpeg(ImageOps.scale(image, 0.8), 75), rows, moved(0.8)
    page = scenes.prose(Random(image.width), [None], 90).resize(_grown(image.size))
    page.paste(ImageOps.expand(image, 6, "#345"), (image.width // 3, image.height // 5))
    yield "framed", page, rows, moved(1, image.width // 3 + 6, image.height // 5 + 6)
    fit = min(_PHONE[0] / image.width, _PHONE[1] / image.height)
    margins = ((end - fit * size) / 2 for end, size in zip(_PHONE, image.size, strict=True))
    yield "phone", ImageOps.pad(image, _PHONE, color="#111"), rows, moved(fit, *margins)
    if box:
        left, top, right, bottom = box
        yield "field alone", image.crop(box), rows, moved(1, -left, -top)
        wide, tall = (right - left) / len(rows[0]), (bottom - top) / len(rows)
        part = [row[1:] for row in rows[:-1]]
        if len(part) > 3 and set("".join(part)) & set("12345678"):
            crop = (left + wide / 2, 0, image.width, bottom - tall / 2)
            yield "cropped", image.crop(crop), part, moved(1, -crop[0])


def _grown(size: tuple[int, int]) -> tuple[int, int]:
    return size[0] * 3 // 2, size[1] * 3 // 2


def _jpeg(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)
