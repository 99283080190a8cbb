"""Pages for reading: a masthead, then blocks flowed over as many pages as they need."""

from collections.abc import Iterable, Sequence

from printkit.drawing.fonts import text_width
from printkit.drawing.inks import BLACK, BLUE, SLATE, Ink
from printkit.drawing.lettering import fit_text
from printkit.drawing.shapes import Figure, Shape, line, pen, placed
from printkit.geometry.plane import Box
from printkit.layout.blocks import Block, Strip, piled, strips
from printkit.layout.pages import Footer, Page, body, plain_footer
from printkit.layout.sheets import Sheet

MASTHEAD_DEPTH = 38.0
SMALLEST_PAGE = (490.0, 620.0)  # reading pages are designed for at least this, and shrunk on smaller paper
_LARGEST_PAGE = (600.0, 740.0)  # and enlarged on paper that is larger both ways


def masthead(width: float, title: str, strapline: str = "", ink: Ink = BLUE) -> list[Shape]:
    """The head of a page, MASTHEAD_DEPTH deep with the space under it."""
    side = min(width * 0.45, text_width(strapline, 10) + 1) if strapline else 0
    return [
        *fit_text(Box(0, 0, width - side - 12, 26), title, 20, True, anchor="start"),
        *fit_text(Box(width - side, 4, side, 23), strapline, 10, ink=SLATE, anchor="end"),
        line((1, 28.5), (width - 1, 28.5), pen(ink, 2)),
        line((0.2, 31.5), (width - 0.2, 31.5), pen(BLACK, 0.4)),
    ]


def zoom(sheet: Sheet) -> float:
    """How much reading pages are enlarged or shrunk on this paper: 1 on Letter and A4."""
    short, long = sorted(body(sheet)[2:])
    room = min(short / _LARGEST_PAGE[0], long / _LARGEST_PAGE[1])
    return room if room > 1 else min(1, short / SMALLEST_PAGE[0], long / SMALLEST_PAGE[1])


def reading_area(sheet: Sheet) -> Box:
    """What a reading page has under its masthead, for figures that should fill it."""
    area = body(sheet)
    return Box(0, MASTHEAD_DEPTH, area.width / zoom(sheet), area.height / zoom(sheet) - MASTHEAD_DEPTH)


def _paginate(pile: Sequence[Strip], depth: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for index, strip in enumerate(pile):
        end = next((n for n in range(index, len(pile)) if not pile[n].keep_with_next), index)
        needed = sum(kept.gap + kept.depth for kept in pile[index : end + 1])
        if pages[-1] and not pages[-1][-1].keep_with_next and used + needed > depth + 1e-6:
            pages.append([strip.header] if strip.header else [])
            used = strip.header.depth if strip.header else 0
        used += strip.depth + (strip.gap if pages[-1] else 0)
        pages[-1].append(strip)
    return pages


def reading_pages(
    sheet: Sheet,
    title: str,
    blocks: Iterable[Block],
    strapline: str = "",
    ink: Ink = BLUE,
    footer: Footer = plain_footer,
) -> list[Page]:
    area = reading_area(sheet)
    pages = []
    for index, pile in enumerate(_paginate(strips(blocks, area.width), area.height)):
        content: Figure = piled(pile, area.width)
        # A single block deeper than the page is shrunk, since nothing may be lost off the foot.
        fitted = content.fitted(area._replace(height=min(area.height, content.height))) if content.height else None
        head = masthead(area.width, f"{title} (continued)" if index else title, strapline, ink)
        shapes = placed([*head, *([fitted] if fitted else [])], body(sheet)[:2], scale=zoom(sheet))
        pages.append(Page(sheet, [shapes], "" if index else title, footer))
    return pages
