"""Pages of a finished PDF as PNG, rendered by pdfium and written by pillow."""

from contextlib import closing
from io import BytesIO
from typing import TYPE_CHECKING

import pypdfium2

from printkit.inputs.lengths import INCH

if TYPE_CHECKING:
    from PIL.Image import Image


def pixels(length: float, dpi: float) -> int:
    return max(1, round(length * dpi / INCH))


def _render(pdf: bytes, index: int, dpi: float | None, longest_side: int = 0) -> "Image":
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[index]
        width, height = page.get_size()
        size = [pixels(side, dpi or longest_side * INCH / max(width, height)) for side in (width, height)]
        # page.render() rounds up, which would make a 60 in board 6001 pixels deep at 100 dpi.
        bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER)
        image: Image = bitmap.to_pil()
        return image


def png_bytes(pdf: bytes, index: int, dpi: int, bw: bool, seal: str) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    image, out, info = _render(pdf, index, dpi), BytesIO(), PngInfo()
    info.add_text("Comment", seal)
    (image.convert("L") if bw else image).save(out, "PNG", dpi=(dpi, dpi), compress_level=3, pnginfo=info)
    return out.getvalue()


def preview(pdf: bytes, longest_side: int) -> bytes:
    """A small picture of the first page."""
    out = BytesIO()
    # Rendered large and reduced, since pdfium draws no line finer than a pixel.
    _render(pdf, 0, None, 2 * longest_side).reduce(2).save(out, "PNG", compress_level=2)
    return out.getvalue()
