"""Short blocks shared out over columns."""

from collections.abc import Sequence

from printkit.drawing.shapes import placed
from printkit.layout.blocks import Block, Strip, piled, strips

_GUTTER = 14.0


def _shared_out(pile: Sequence[Strip], count: int) -> list[list[Strip]]:
    columns: list[list[Strip]] = [[] for _ in range(count)]
    total, above = sum(strip.gap + strip.depth for strip in pile), 0.0
    for strip in pile:
        columns[int((above + 1) / total * count)].append(strip)
        above += strip.gap + strip.depth
    return columns


def in_columns(blocks: Sequence[Block], count: int, most: int | None = None) -> Block:
    """Read down, then across. A page may break after every `most` of them."""

    def lay(width: float) -> list[Strip]:
        each = (width - _GUTTER * (count - 1)) / count
        pile, bands = strips(blocks, each), []
        band = most or len(pile) or 1
        for start in range(0, len(pile), band):
            columns = [piled(column, each) for column in _shared_out(pile[start : start + band], count)]
            shapes = [placed(column.shapes, (n * (each + _GUTTER), 0)) for n, column in enumerate(columns)]
            bands.append(
                Strip(max(column.height for column in columns), shapes, max(pile[start].gap, 0 if start else 4))
            )
        return bands

    return lay
