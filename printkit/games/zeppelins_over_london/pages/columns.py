"""Short blocks shared out over columns."""

from collections.abc import Sequence

from printkit.drawing.shapes import placed
from printkit.layout.blocks import Block, Strip, piled, strips

_GUTTER = 14.0


def _shared_out(pile: Sequence[Strip], count: int) -> list[list[Strip]]:
    columns: list[list[Strip]] = [[] for _ in range(count)]
    total, above = sum(strip.gap + strip.depth for strip in pile), 0.0
    for strip in pile:
        depth = strip.gap + strip.depth
        columns[int((above + depth / 2) / total * count)].append(strip)
        above += depth
    return columns


def in_columns(blocks: Sequence[Block], count: int, most: int = 60) -> Block:
    """Read down, then across. A page may break after every `most` of them."""

    def lay(width: float) -> list[Strip]:
        each = (width - _GUTTER * (count - 1)) / count
        pile, bands = strips(blocks, each), []
        for start in range(0, len(pile), most):
            columns = [piled(column, each) for column in _shared_out(pile[start : start + most], count)]
            shapes = [placed(column.shapes, (n * (each + _GUTTER), 0)) for n, column in enumerate(columns)]
            bands.append(Strip(max(column.height for column in columns), shapes, 3))
        return bands

    return lay
