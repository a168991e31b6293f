"""Turning the pages of a PDF into pictures."""

from io import BytesIO
from typing import Any

from weathergage.core.errors import NotFound

from .press import ONE_AT_A_TIME

#: A larger picture is made in strips and kept in 256 colours, at a quarter of the memory.
_MOST_TRUE_COLOUR = 12_000_000
_STRIP = 500


def page_image(pdf: bytes, page: int, width: int, *, transparent: bool = False) -> Any:
    """One page, counted from 0, as a Pillow image exactly `width` pixels wide."""
    import pypdfium2

    with ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        if page >= len(document):
            raise NotFound("print.no_page", pages=len(document))
        sheet = document[page]
        across, down = sheet.get_size()
        size = (width, round(width * down / across))
        if size[0] * size[1] > _MOST_TRUE_COLOUR:
            image = _in_strips(sheet, size)
        else:
            image = _rendered(sheet, size, range(size[1]), transparent=transparent)
        sheet.close()
    return image


def _rendered(sheet: Any, size: tuple[int, int], rows: range, *, transparent: bool = False) -> Any:
    """Some rows of the picture that a page makes at a size."""
    from pypdfium2 import PdfBitmap, raw

    bitmap = PdfBitmap.new_native(size[0], len(rows), raw.FPDFBitmap_BGRA)
    raw.FPDFBitmap_FillRect(bitmap, 0, 0, size[0], len(rows), 0x00FFFFFF if transparent else 0xFFFFFFFF)
    raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, -rows.start, *size, 0, raw.FPDF_ANNOT)
    image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
    bitmap.close()
    return image


def _in_strips(sheet: Any, size: tuple[int, int]) -> Any:
    from PIL import Image

    small = (max(1, size[0] // 6), max(1, size[1] // 6))
    palette = _rendered(sheet, small, range(small[1])).quantize(method=Image.Quantize.FASTOCTREE)
    image = Image.new("P", size)
    image.putpalette(palette.getpalette())
    for top in range(0, size[1], _STRIP):
        strip = _rendered(sheet, size, range(top, min(top + _STRIP, size[1])))
        image.paste(strip.quantize(palette=palette, dither=Image.Dither.NONE), (0, top))
    return image


def png(image: Any) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", compress_level=3)
    return output.getvalue()
