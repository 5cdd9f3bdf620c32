"""From a picture's file to its pixels. Needs the extra `pictures`."""

import io
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from minesweeper.core.errors import InputError
from minesweeper.pictures.reader import too_large
from minesweeper.pictures.scan import MAX_PIXELS


def pixels_in(data: bytes) -> NDArray[np.uint8]:
    """RGB or RGBA, turned as a viewer would show it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of sizes and metadata that do not matter
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip and not scale
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            return np.asarray(image.convert("RGBA" if image.has_transparency_data else "RGB"))
    except Image.DecompressionBombError:
        raise too_large() from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise InputError("This picture is damaged or incomplete.") from None
