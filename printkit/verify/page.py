"""One page of a PDF, read in true points: as it will measure on paper, from the corner of its printable area."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from printkit.verify.files import PdfFile
from printkit.verify.ink import Ink
from printkit.verify.marks import PATH, TEXT, Mark, walk
from printkit.verify.plane import Point, Rect, Transform


class Word(NamedTuple):
    """The text of one text object."""

    text: str
    mark: Mark

    @property
    def centre(self) -> Point:
        return self.mark.bounds.centre


def _address(handle: Any) -> int | None:
    return ctypes.c_void_p.from_buffer(handle).value


class Page:
    def __init__(self, file: PdfFile, index: int) -> None:
        self.number, self.handle = index + 1, file.page(index)
        self.rotation: int = self.handle.get_rotation()
        self.handle.set_rotation(0)  # a printer turns the page to suit the paper, whichever way a viewer shows it
        left, bottom, right, top = self.handle.get_bbox()
        unit = file.unit(index)
        self.paper = (max(1.0, (right - left) * unit), max(1.0, (top - bottom) * unit))
        self._from_pdf = Transform(unit, -1j * unit, complex(-left, top) * unit)
        self._corner, self._scale = 0j, (1.0, 1.0)

    def measure_from(self, corner: Point, scale: tuple[float, float]) -> None:
        """Call it before reading any mark. `scale` is what the printer will do to each axis."""
        self._corner, self._scale = corner, scale

    @property
    def _from_paper(self) -> Transform:
        across, down = self._scale
        return Transform(across, 1j * down, -complex(self._corner.real * across, self._corner.imag * down))

    @cached_property
    def box(self) -> Rect:
        return self.inside_margins(0, 0)

    def inside_margins(self, across: float, down: float) -> Rect:
        corners = (across, down), (self.paper[0] - across, self.paper[1] - down)
        return Rect.around(self._from_paper.apply(*corner) for corner in corners)

    @cached_property
    def marks(self) -> list[Mark]:
        space, page = self._from_pdf.inside(self._from_paper), self.handle.raw
        return [Mark(raw.FPDFPage_GetObject(page, n), space, self.box) for n in range(raw.FPDFPage_CountObjects(page))]

    def paths(self, near: Rect, longer_than: float) -> Iterator[Mark]:
        return walk(self.marks, PATH, lambda box: box.meets(near) and math.hypot(*box.size) >= longer_than)

    @cached_property
    def ink(self) -> Ink:
        return Ink(self.handle.raw, self.paper, Transform(1 / self._scale[0], 1j / self._scale[1], self._corner))

    def shows(self, mark: Mark, point: Point, reach: float = 0) -> bool:
        """Whether a point of a mark is printed: neither clipped away nor painted out."""
        return mark.clip.grown(0.1).holds(point) and (self.ink.at(point, reach) or mark.is_pale)

    def shows_word(self, word: Word) -> bool:
        return self.shows(word.mark, word.centre, min(word.mark.bounds.size) / 2)

    @cached_property
    def _text_page(self) -> Any:
        return self.handle.get_textpage()

    @cached_property
    def text(self) -> str:
        return str(self._text_page.get_text_range(errors="replace"))

    @cached_property
    def words(self) -> list[Word]:
        """In the order they are painted."""
        text_page = self._text_page.raw
        letters: dict[int | None, list[str]] = {}
        # Asking each object for its text would search the whole page each time.
        for index in range(raw.FPDFText_CountChars(text_page)):
            if 32 < (code := raw.FPDFText_GetUnicode(text_page, index)) < 0x110000 or code == 2:
                owner = _address(raw.FPDFText_GetTextObject(text_page, index))
                letters.setdefault(owner, []).append("-" if code == 2 else chr(code))  # 2: a hyphen that ends a line
            elif code == 32 and not raw.FPDFText_IsGenerated(text_page, index):
                letters.setdefault(_address(raw.FPDFText_GetTextObject(text_page, index)), []).append(" ")
        found = (("".join(letters.get(_address(mark.handle), ())).strip(), mark) for mark in walk(self.marks, TEXT))
        return [Word(text, mark) for text, mark in found if text]

    def close(self) -> None:
        self.handle.close()
        self.__dict__.clear()  # frees the rendering now; a command runs with the cycle collector off
