"""Lines of text as PDF operators, in fonts that reportlab embeds as subsets."""

import zlib
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing.fonts import Face, Run, runs
from printkit.drawing.shapes import ANCHOR_SHARES, Text
from printkit.geometry.plane import polar

_PRIVATE_USE = range(0xE000, 0xF900)
_MORE_PRIVATE_USE = 0x100000


@lru_cache(maxsize=8)
def _font(face: Face) -> Any:
    font = TTFont(f"F{zlib.crc32(face.data):08x}", BytesIO(face.data), asciiReadable=False)
    pdfmetrics.registerFont(font)
    return font


def font_name(face: Face) -> str:
    return str(_font(face).fontName)


def _character_for(face: Face, glyph: int) -> str:
    """reportlab subsets by character, so a glyph that only shaping reaches is given a private one."""
    tables = _font(face).face
    if glyph not in tables.glyphToChar:
        code = _PRIVATE_USE[glyph] if glyph < len(_PRIVATE_USE) else _MORE_PRIVATE_USE + glyph
        tables.glyphToChar[glyph], tables.charToGlyph[code] = [code], glyph
        tables.charWidths[code] = face.advance(glyph) * 1000
    return chr(tables.glyphToChar[glyph][0])


def _show(canvas: Canvas, face: Face, characters: str, size: float) -> str:
    font, document = _font(face), canvas._doc
    return " ".join(
        f"{font.getSubsetInternalName(subset, document)} {size:.3f} Tf <{codes.hex()}> Tj"
        for subset, codes in font.splitString(characters, document)
    )


def text_operators(canvas: Canvas, text: Text) -> str:
    pieces, size = runs(text.text, text.bold), text.size
    cos, sin = polar((0, 0), 1, text.degrees)
    # The page's y runs down, so the text matrix turns the letters upright again.
    axes = f"{cos:.6f} {sin:.6f} {sin:.6f} {-cos:.6f}" if text.degrees else "1 0 0 -1"

    def origin(along: float, up: float = 0) -> str:
        x, y = text.at[0] + (along * cos + up * sin) * size, text.at[1] + (along * sin - up * cos) * size
        return f"{axes} {x:.3f} {y:.3f}"

    def draw(run: Run, start: float) -> str:
        if run.face is None:
            return f"q {origin(start, -0.15)} cm 0 0 {run.width * size:.3f} 0.5 re f Q"
        if not run.glyphs:
            return f"BT {origin(start)} Tm {_show(canvas, run.face, run.text, size)} ET"
        glyphs = " ".join(
            f"{origin(start + x, y)} Tm {_show(canvas, run.face, _character_for(run.face, number), size)}"
            for number, x, y in run.glyphs
        )
        # ActualText lets a reader copy and search the name as it was typed.
        return f"/Span <</ActualText <feff{run.text.encode('utf-16-be').hex()}>>> BDC BT {glyphs} ET EMC"

    along = -sum(run.width for run in pieces) * ANCHOR_SHARES[text.anchor]
    operators = []
    for run in pieces:
        operators.append(draw(run, along))
        along += run.width
    return " ".join(operators)
