"""What every page must meet: its paper, its margins, its fonts and its ink."""

import ctypes
from collections.abc import Iterator

import pypdfium2.raw as raw

from printkit.verify.manifest import Intent
from printkit.verify.marks import IMAGE, TEXT, walk
from printkit.verify.page import Page
from printkit.verify.results import Check, compared, length, some


def set_backdrop_aside(page: Page, intent: Intent, bw: bool) -> None:
    """Decoding a board's picture for every tile takes minutes, so it is not rendered where it can do no harm."""
    allowed = page.inside_margins(*intent.margin).grown(0.1)
    for mark in walk(page.marks, IMAGE, lambda box: not page.box.covers(box)):
        facts = raw.FPDF_IMAGEOBJ_METADATA()
        if bw:
            raw.FPDFImageObj_GetImageMetadata(mark.handle, page.handle.raw, facts)
        if allowed.covers(mark.clip) and (not bw or facts.colorspace == raw.FPDF_COLORSPACE_DEVICEGRAY):
            raw.FPDFPageObj_SetIsActive(mark.handle, False)


def _margins(page: Page, intent: Intent, slack: float) -> Check:
    expected, clear = f"at least {length(*intent.margin)}", page.ink.clear_edges()
    if clear is None:
        return Check("margins", False, expected, "the page is blank")
    found = min(clear.left, clear.right), min(clear.top, clear.bottom)
    ok = all(found[axis] >= intent.margin[axis] - max(slack, 1.5 * page.ink.pixel) for axis in (0, 1))
    return Check("margins", ok, expected, length(*found))


def _fonts(page: Page) -> Check:
    lacking = set()
    for mark in walk(page.marks, TEXT):
        font = raw.FPDFTextObj_GetFont(mark.handle)
        if raw.FPDFFont_GetIsEmbedded(font) != 1:
            name = ctypes.create_string_buffer(256)
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            lacking.add(name.value.decode(errors="replace"))
    found = f"{some(sorted(lacking))} not embedded" if lacking else "all embedded"
    return Check("fonts", not lacking, "all embedded", found)


def sheet_checks(page: Page, intent: Intent, bw: bool, tolerance: float, slack: float) -> Iterator[Check]:
    yield compared("paper size", intent.paper, page.paper, tolerance)
    if any(intent.margin):
        yield _margins(page, intent, slack)
    yield _fonts(page)
    if bw:
        spot = page.ink.first_colour()
        found = "none" if spot is None else f"colour at {length(spot.real, spot.imag)} from the top left"
        yield Check("colour", spot is None, "none", found)
