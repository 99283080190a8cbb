"""Headings, paragraphs, tables and figures that take the width they are given and say how deep they are."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from printkit.drawing.inks import BLACK, BLUE, CREAM, RULE, SLATE, WHITE, Ink
from printkit.drawing.lettering import LEADING, READING_SIZE, Words, label, set_lines, wrap
from printkit.drawing.shapes import ANCHOR_SHARES, Anchor, Figure, Shape, Style, circle, line, pen, placed, rect
from printkit.geometry.plane import Box

BODY_SIZE = 9.5


class Strip(NamedTuple):
    """What a page break never cuts through."""

    depth: float
    shapes: Sequence[Shape]
    gap: float = 4  # above it, unless it is first
    keep_with_next: bool = False
    header: "Strip | None" = None  # repeated above it, if it opens a page


Block = Callable[[float], Sequence[Strip]]
Cell = Words | Figure


def strips(blocks: Iterable[Block], width: float) -> list[Strip]:
    return [strip for block in blocks for strip in block(width)]


def piled(pile: Iterable[Strip], width: float) -> Figure:
    shapes: list[Shape] = []
    y = 0.0
    for strip in pile:
        y += strip.gap if shapes else 0
        shapes.append(placed(strip.shapes, (0, y)))
        y += strip.depth
    return Figure(width, y, shapes)


def stack(blocks: Iterable[Block], width: float) -> Figure:
    """The blocks one under another, as a figure to place by hand."""
    return piled(strips(blocks, width), width)


def _text(
    words: Words, width: float, size: float, bold: bool = False, ink: Ink = BLACK, anchor: Anchor = "start"
) -> Figure:
    rows = wrap(words, width, size, bold)
    return Figure(width, len(rows) * size * LEADING, set_lines(rows, Box(0, 0, width, 0), size, ink, anchor))


def paragraph(words: Words, size: float = BODY_SIZE, ink: Ink = BLACK, anchor: Anchor = "start") -> Block:
    return lambda width: [Strip(*_text(words, width, size, False, ink, anchor)[1:])]


def caption(words: Words) -> Block:
    return paragraph(words, READING_SIZE, SLATE, "middle")


def heading(text: str, ink: Ink = BLUE) -> Block:
    def lay(width: float) -> list[Strip]:
        _, depth, shapes = _text(text, width, 11.5, True, ink)
        return [Strip(depth + 1, [*shapes, line((0, depth), (width, depth), pen(ink, 0.6))], 10, True)]

    return lay


def _item(words: Words, mark: Sequence[Shape], indent: float, size: float, gap: float) -> Block:
    def lay(width: float) -> list[Strip]:
        _, depth, shapes = _text(words, width - indent, size)
        return [Strip(depth, [placed(mark, (0, size * LEADING / 2)), placed(shapes, (indent, 0))], gap)]

    return lay


def bullet(words: Words, size: float = BODY_SIZE) -> Block:
    return _item(words, [circle((3, 0), 1.4, Style(BLACK))], 10, size, 2.5)


def step(number: int, words: Words, size: float = BODY_SIZE, ink: Ink = BLUE) -> Block:
    disc: list[Shape] = [circle((6.5, 0), 6.5, Style(ink)), label((6.5, 0), str(number), READING_SIZE, True, WHITE)]
    return _item(words, disc, 18, size, 4)


def figure(drawing: Figure | Callable[[float], Figure], gap: float = 6) -> Block:
    """Centred. Pass a function of the width where there is lettering, since a figure too wide is shrunk."""

    def lay(width: float) -> list[Strip]:
        drawn = drawing if isinstance(drawing, Figure) else drawing(width)
        depth = drawn.height * min(1, width / drawn.width)
        return [Strip(depth, [drawn.fitted(Box(0, 0, width, depth))], gap)]

    return lay


def space(depth: float) -> Block:
    return lambda _: [Strip(depth, [], 0)]


def writing_lines(count: int = 1, spacing: float = 20) -> Block:
    return lambda width: [Strip(spacing, [line((0, spacing), (width, spacing), pen(RULE))], 0)] * count


def together(*blocks: Block) -> Block:
    """Kept on one page."""

    def lay(width: float) -> list[Strip]:
        pile = strips(blocks, width)
        return [Strip(*piled(pile, width)[1:], pile[0].gap)] if pile else []

    return lay


def beside(*columns: Sequence[Block], shares: Sequence[float] = (), gutter: float = 16) -> Block:
    """Columns side by side, kept on one page."""

    def lay(width: float) -> list[Strip]:
        weights = shares or [1] * len(columns)
        unit = (width - gutter * (len(columns) - 1)) / sum(weights)
        shapes: list[Shape] = []
        x = depth = gap = 0.0
        for column, weight in zip(columns, weights, strict=True):
            pile = strips(column, unit * weight)
            drawn = piled(pile, unit * weight)
            shapes.append(placed(drawn.shapes, (x, 0)))
            x, depth, gap = x + drawn.width + gutter, max(depth, drawn.height), max(gap, pile[0].gap if pile else 0)
        return [Strip(depth, shapes, gap)]

    return lay


def panel(*blocks: Block, ink: Ink = RULE, padding: float = 7) -> Block:
    """Set apart in a box."""

    def lay(width: float) -> list[Strip]:
        inner = stack(blocks, width - 2 * padding)
        box = Box(0, 0, width, inner.height + 2 * padding)
        return [Strip(box.height, [rect(box, Style(CREAM, ink, 0.6), 3), placed(inner.shapes, (padding, padding))], 8)]

    return lay


def folded(rows: Sequence[Sequence[Cell]], count: int) -> list[list[Cell]]:
    """A long, narrow table's rows folded into `count` columns that are read downward."""
    depth = -(-len(rows) // count)
    padded = [*rows, *[[""] * len(rows[0])] * count] if rows else []
    return [[cell for column in range(count) for cell in padded[row + column * depth]] for row in range(depth)]


def table(
    header: Sequence[Words],
    rows: Iterable[Sequence[Cell]],
    shares: Sequence[float] = (),
    align: str = "",
    size: float = READING_SIZE,
    row_depth: float = 0,
    grid: bool = False,
) -> Block:
    """`align` has a letter a column: l, c or r. For a table to fill in, give `row_depth` and `grid`."""
    body = list(rows)
    weights = shares or [1] * len(header or body[0])
    anchors: dict[str, Anchor] = {"l": "start", "c": "middle", "r": "end"}

    def lay_row(cells: Sequence[Cell], width: float, is_header: bool) -> Strip:
        widths = [width * weight / sum(weights) for weight in weights]
        lefts = [sum(widths[:index]) for index in range(len(widths))]
        ways = [anchors[letter] for letter in align.ljust(len(widths), "l")]
        drawn = [
            cell if isinstance(cell, Figure) else _text(cell, room - 6, size, is_header, anchor=way)
            for cell, room, way in zip(cells, widths, ways, strict=True)
        ]
        depth = max(0 if is_header else row_depth, 3.5 + max(cell.height for cell in drawn))
        shapes: list[Shape] = [rect(Box(0, 0, width, depth), Style(CREAM))] if is_header else []
        for cell, left, room, way in zip(drawn, lefts, widths, ways, strict=True):
            spare = (room - 6 - cell.width) * ANCHOR_SHARES[way]
            shapes.append(placed(cell.shapes, (left + 3 + spare, (depth - cell.height) / 2)))
        if grid:
            shapes += [line((x, 0), (x, depth), pen(RULE, 0.4)) for x in [*lefts, width]]
            shapes += [line((0, 0), (width, 0), pen(RULE, 0.4))] * (is_header or not header)
        shapes.append(line((0, depth), (width, depth), pen(BLACK, 0.8) if is_header else pen(RULE, 0.4)))
        return Strip(depth, shapes, 0, is_header)

    def lay(width: float) -> list[Strip]:
        top = lay_row(header, width, True)._replace(gap=5) if header else None
        return [*([top] if top else []), *(lay_row(row, width, False)._replace(header=top) for row in body)]

    return lay
