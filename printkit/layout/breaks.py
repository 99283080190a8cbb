"""Where a pile of strips is broken into pages."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from printkit.layout.blocks import Strip

_MID_SECTION = 0.03  # what a break costs anywhere but above a heading: as much as a sixth of a page left bare
_MID_TABLE = 0.055
_WIDEST_SPACING = 24.0  # added between one thing and the next
_LIST_GAP = 2.5
_FOOT = 0.06  # of a page, that spacing does not try to fill


def paginate(pile: Sequence[Strip], depth: float, may_part: bool) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for index, strip in enumerate(pile):
        end = next((n for n in range(index, len(pile)) if not pile[n].keep_with_next), index)
        needed = math.fsum(kept.gap + kept.depth for kept in pile[index : end + 1])
        if pages[-1] and pages[-1][-1].keep_with_next:  # parted only where together they are deeper than a page
            needed = strip.gap + strip.depth if may_part else 0
        if pages[-1] and needed and used + needed > depth + 1e-6:
            pages.append([strip.header] if strip.header else [])
            used = strip.header.depth if strip.header else 0
        used += strip.depth + (strip.gap if pages[-1] else 0)
        pages[-1].append(strip)
    return pages


def _depth(page: Sequence[Strip]) -> float:
    return math.fsum(strip.gap + strip.depth for strip in page) - page[0].gap


def _opens_section(strip: Strip) -> bool:
    return bool(strip.said) and strip.said[0].kind == "heading"


def _break_cost(below: Strip) -> float:
    return _MID_TABLE if below.header else 0 if _opens_section(below) else _MID_SECTION


def _share_of_space(above: Strip, below: Strip) -> float:
    """Most above a heading, and little inside a list or between things that belong together."""
    if not below.gap or _opens_section(above):
        return 0
    return 2 if _opens_section(below) else 0.2 if above.keep_with_next or below.gap <= _LIST_GAP else 1


def _spaced(page: Sequence[Strip], depth: float) -> list[Strip]:
    shares = [_share_of_space(*pair) for pair in pairwise(page)]
    each = min(_WIDEST_SPACING, max(0, depth * (1 - _FOOT) - _depth(page)) / (math.fsum(shares) or 1))
    return [page[0], *(one._replace(gap=one.gap + each * n) for one, n in zip(page[1:], shares, strict=True))]


def evened(pages: Sequence[Sequence[Strip]], depth: float) -> list[list[Strip]]:
    """As many pages, broken so that each is about as full as the others, and spaced out."""
    own = [page[1:] if n and len(page) > 1 and page[0] is page[1].header else page for n, page in enumerate(pages)]
    if not (pile := [strip for page in own for strip in page]):
        return [[]]
    given = set(accumulate(map(len, own), initial=0))
    breaks = sorted(given | {n for n, strip in enumerate(pile, 1) if not strip.keep_with_next})

    def page_of(start: int, end: int) -> list[Strip]:
        header = pile[start].header
        return [*([header] if start and header else []), *pile[start:end]]

    # For each break: the fewest pages that end there, the least that they cost, and the break before.
    best = {0: (0, 0.0, 0)}
    for at, end in enumerate(breaks[1:], 1):
        ways: list[tuple[int, float, int]] = []
        for start in reversed(breaks[:at]):
            bare = 1 - _depth(page_of(start, end)) / depth
            if bare < -1e-6 and ways:
                break
            count, cost, _ = best[start]
            ways.append((count + 1, cost + bare**2 + _break_cost(pile[start]), start))
        best[end] = min(ways)
    ends = [len(pile)]
    while ends[0]:
        ends.insert(0, best[ends[0]][2])
    return [_spaced(page_of(start, end), depth) for start, end in pairwise(ends)]
