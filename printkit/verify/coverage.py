"""That the tiles, as they are really printed, cover the whole board and overlap as promised."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.verify.manifest import Tile
from printkit.verify.plane import Point, Rect
from printkit.verify.readings import Reading, slack_for
from printkit.verify.results import Check, length


class _Laid(NamedTuple):
    tile: Tile
    shown: Rect
    page: int


def _first_gap(area: Rect, boxes: Sequence[Rect]) -> Point | None:
    edges = {x for box in boxes for x in (round(box.left, 1), round(box.right, 1)) if area.left < x < area.right}
    for left, right in pairwise(sorted({area.left, area.right, *edges})):
        x, reached = (left + right) / 2, area.top
        for top, bottom in sorted((box.top, box.bottom) for box in boxes if box.left - 0.05 <= x <= box.right + 0.05):
            if top <= reached:
                reached = max(reached, bottom)
        if reached < area.bottom:
            return complex(left, reached)
    return None


def _overlaps(tiles: Sequence[_Laid]) -> Iterator[tuple[float, _Laid, _Laid]]:
    for axis in (0, 1):
        starting_at = defaultdict(list)
        for laid in tiles:
            starting_at[round(laid.tile.cell[axis])].append(laid)
        for laid in tiles:
            cell = laid.tile.cell
            for other in (other for step in (-1, 0, 1) for other in starting_at[round(cell[axis + 2]) + step]):
                if cell.within(other.tile.cell).size[1 - axis] > 0.1 and other.tile != laid.tile:
                    yield laid.shown[axis + 2] - other.shown[axis], laid, other


def coverage_checks(readings: Sequence[Reading], tolerance: float) -> Iterator[Check]:
    tiles = [_Laid(each.intent.tile, each.shown, each.page) for each in readings if each.intent.tile and each.shown]
    intent = next((each.intent for each in readings if each.intent.tile and each.shown), None)
    if not (intent and (board := intent.board)):
        return
    slack = slack_for(intent, tolerance)
    if not board.partial:
        gap = _first_gap(board.area, [laid.shown.grown(slack) for laid in tiles if not laid.shown.is_empty])
        found = "all of it" if gap is None else f"a gap at {length(gap.real, gap.imag)}"
        yield Check("board covered", gap is None, f"all of {length(*board.area.size)}", found)
    if overlaps := list(_overlaps(tiles)):
        least, under, over = min(overlaps, key=lambda entry: entry[0])
        found = f"{length(least)}, {over.tile.name} on {under.tile.name}"
        yield Check("overlap", least >= board.overlap - slack, f"at least {length(board.overlap)}", found, under.page)
