"""Finds the hex grid in anyone's PDF, whichever way it runs, from its lines, its corners or its dots."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, median

from printkit.verify.hexes import Sizes, direction, size_checks, sizes_from_sides
from printkit.verify.pdf import PdfFile, PdfPage
from printkit.verify.plane import Nearby, Point, Rect
from printkit.verify.results import Check, compared, length
from printkit.verify.rulers import Ruler, rulers_on

_SHORTEST_SIDE = 3.0
_ALIKE = 0.2  # sides of one hex differ by less, however badly it was scaled
_OVERVIEW = 0.5  # a grid this much smaller than the other pages' is a small picture of the whole
_SAME_SIZE = 1.02
_SAMPLE = 400
_OUR_FONT = "FiraGO"
MANIFEST = "manifest"  # the check that says that a file has none

Corner = list[Point]  # the three sides that leave it


def _spot(point: Point) -> tuple[int, int]:
    # The odd fractions keep round coordinates away from the edge between two spots.
    return math.floor(point.real * 2 + 0.371), math.floor(point.imag * 2 + 0.419)


def _corners(page: PdfPage) -> Iterator[Corner]:
    """Of a grid that is drawn in whole lines."""
    arms: dict[tuple[int, int], dict[tuple[int, int], Point]] = defaultdict(dict)
    showing = set()
    # Sides just off the page still help to tell the corners that are on it.
    for mark in page.paths(page.box.grown(min(page.paper) / 3), _SHORTEST_SIDE):
        for side in mark.sides:
            if abs(side.vector) >= _SHORTEST_SIDE:
                start, end = _spot(side.start), _spot(side.end)
                arms[start][end], arms[end][start] = side.vector, -side.vector
                if mark.bounds.meets(page.box) and Rect.around(side).meets(mark.clip):
                    showing |= {start, end}
    for spot in sorted(showing):
        onward = [vector for end, vector in arms[spot].items() if len(arms[end]) > 1]
        for first in onward if 3 <= len(onward) <= 12 else ():
            alike = {direction(arm, first): arm for arm in onward if abs(abs(arm / first) - 1) < _ALIKE}
            if alike.keys() - {None} == {0, 2, 4}:
                yield [alike[0], alike[2], alike[4]]
                break


def _marked_points(page: PdfPage) -> Iterable[list[Point]]:
    """Where three strokes meet, and then the middles of the dots of each size."""
    dots: dict[int, dict[tuple[int, int], Point]] = defaultdict(dict)
    arms: dict[tuple[int, int], dict[tuple[int, int], Point]] = defaultdict(dict)
    for mark in page.paths(page.box, 0):
        for outline in mark.outlines:
            box = Rect.around(outline.joints)
            if not mark.clip.holds(box.centre):
                continue
            if len(outline.joints) > 1 and (outline.is_closed or max(box.size) < 0.2):
                dots[round(max(box.size))][_spot(box.centre)] = box.centre
                continue
            for start, end in outline.sides:
                arms[_spot(start)][_spot(end)], arms[_spot(end)][_spot(start)] = start, end
    meetings = [next(iter(ends.values())) for ends in arms.values() if len(ends) == 3]
    return [meetings, *(list(spots.values()) for spots in dots.values())]


def _corners_among(points: list[Point]) -> Iterator[Corner]:
    """A hex's corner has three nearest neighbours, and its centre has six."""
    if len(points) < 7 or min(size := Rect.around(points).size) < _SHORTEST_SIDE:
        return
    near = Nearby(((point, point) for point in points), 2 * math.sqrt(size[0] * size[1] / len(points)))
    for point in points[:: 1 + len(points) // _SAMPLE]:
        steps = sorted((other - point for other in near.to(point) if other != point), key=abs)
        steps = [step for step in steps if abs(step) < abs(steps[0]) * (1 + _ALIKE)]
        ways = {direction(step, steps[0]): step for step in steps if abs(step) >= _SHORTEST_SIDE}
        if len(steps) == 3 and ways.keys() == {0, 2, 4}:
            yield [ways[0], ways[2], ways[4]]
        elif len(steps) == 6 and ways.keys() == set(range(6)):
            yield [(ways[way] + ways[way + 1]) / 3 for way in (0, 2, 4)]


def _grids(corners: Iterable[Corner]) -> list[Sizes]:
    """First the one that takes up most of the page."""
    by_size: dict[int, list[Corner]] = defaultdict(list)
    for arms in corners:
        by_size[round(math.log(sum(map(abs, arms)), _SAME_SIZE))].append(arms)
    groups = [[arms for step in (0, -1, 1) for arms in by_size.get(size + step, ())] for size in by_size]
    groups.sort(key=lambda group: -len(group) * abs(group[0][0]) ** 2)
    return [sizes_from_sides((arm for arms in group for arm in arms), group[0][0]) for group in groups]


def _grid(page: PdfPage, wanted: float | None) -> Sizes:
    """The one nearest to the size that is wanted, if any is near; or else the chief one."""

    def miss(sizes: Sizes) -> float:
        return abs(fmean(sizes.values()) / wanted - 1) if wanted else 0

    grids = _grids(_corners(page))
    if not any(miss(sizes) < _ALIKE for sizes in grids):
        grids += _grids(corner for points in _marked_points(page) for corner in _corners_among(points))
    return min((sizes for sizes in grids if miss(sizes) < _ALIKE), key=miss, default=grids[0] if grids else {})


def hex_size_on(page: PdfPage, wanted: float) -> float | None:
    return fmean(sizes.values()) if (sizes := _grid(page, wanted)) else None


def _grid_checks(grids: dict[int, Sizes], pages: int, hex_size: float | None, tolerance: float) -> Iterator[Check]:
    """With no size to hold it to, the grid must still be one size in every direction and on every page."""
    means = {number: fmean(sizes.values()) for number, sizes in grids.items()}
    usual = sorted(means.values())[len(means) // 2]
    grids = {number: sizes for number, sizes in grids.items() if means[number] > usual * _OVERVIEW}
    usual = median(size for sizes in grids.values() for size in sizes.values())
    found = f"{length(usual)} across the flats, on {len(grids)} of {pages} pages"
    yield Check("hex grid", True, "a grid of hexes", found)
    for number, sizes in grids.items():
        yield from size_checks(sizes, hex_size or usual, tolerance, number)


def _ruler_check(rulers: Sequence[Ruler], tolerance: float, page: int) -> Check:
    checks = [compared("ruler length", [meant], [abs(line.vector)], tolerance, page) for meant, line, _ in rulers]
    return min(checks, key=lambda check: check.ok)


def foreign_checks(file: PdfFile, hex_size: float | None, tolerance: float) -> Iterator[Check]:
    grids: dict[int, Sizes] = {}
    rulers: dict[int, Check] = {}
    was_ours = False
    for index in range(file.pages):
        page = PdfPage(file, index)
        if sizes := _grid(page, hex_size):
            grids[page.number] = sizes
        if any(_OUR_FONT in name for name in page.fonts):
            was_ours = True
            if found := list(rulers_on(page)):
                rulers[page.number] = _ruler_check(found, tolerance, page.number)
        page.close()
    if rulers or (was_ours and not hex_size):  # on a page of ours with no ruler, hexes are a diagram's, of any size
        grids = {number: sizes for number, sizes in grids.items() if number in rulers}
    if grids:
        yield from _grid_checks(grids, file.pages, hex_size, tolerance)
    elif hex_size or not was_ours:
        wanted = f"hexes of {length(hex_size)}" if hex_size else "a grid of hexes"
        yield Check("hex grid", False, wanted, "no hex grid found; it must be drawn, not be a picture")
    yield from rulers.values()
    measured = " and ".join(name for name, found in (("hexes", grids), ("rulers", rulers)) if found)
    said = f"missing, so only {measured} were measured" if measured else "missing, so nothing could be measured"
    yield Check(MANIFEST, bool(measured) or not was_ours, "printkit's own, if it made the file", said)
