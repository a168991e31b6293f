"""A GM's own picture or flag."""

import base64
import binascii
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from weathergage.core.errors import BadInput, TooLarge
from weathergage.core.limits import FILE_BYTES

if TYPE_CHECKING:
    from PIL.Image import Image

MEGAPIXELS = 50
#: Enough for 300 dots an inch at the size that a sheet shows it.
_KEPT_PIXELS = 600
#: For a map, which fills a page or two.
MAP_PIXELS = 2400


@lru_cache(maxsize=8)
def read_picture(source: bytes | str, pixels: int = _KEPT_PIXELS) -> "Image":
    """An image file, or a data URL, turned upright and made small, with its transparency."""
    from PIL import Image, ImageOps

    try:
        raw = base64.b64decode(source.partition(",")[2]) if isinstance(source, str) else source
        if len(raw) > FILE_BYTES:
            raise TooLarge("too_large", megabytes=FILE_BYTES // 2**20)
        with Image.open(BytesIO(raw), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP")) as image:
            if image.width * image.height > MEGAPIXELS * 10**6:
                raise TooLarge("print.huge_picture", megapixels=MEGAPIXELS)
            image.draft(None, (pixels, pixels))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise TooLarge("print.huge_picture", megapixels=MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, binascii.Error):
        raise BadInput("print.bad_picture") from None
    upright.thumbnail((pixels, pixels))
    return upright
