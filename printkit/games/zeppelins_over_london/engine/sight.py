"""Lines of sight from centre to centre, in exact arithmetic."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from printkit.geometry.hexes import ORIGIN, Hex


def _across_flats(where: Hex) -> tuple[int, int, int]:
    """A point is inside a hex when each of these is within 1 of the centre's."""
    return 2 * where.q + where.r, where.q + 2 * where.r, where.q - where.r


@cache
def _crossed_from_origin(end: Hex) -> tuple[tuple[Hex, ...], ...]:
    stretches: dict[tuple[Fraction, Fraction], list[Hex]] = {}
    for where in ORIGIN.within(ORIGIN.distance(end)):
        enters, leaves = Fraction(0), Fraction(1)
        for rate, middle in zip(_across_flats(end), _across_flats(where), strict=True):
            if rate:
                first, last = sorted([Fraction(middle - 1, rate), Fraction(middle + 1, rate)])
                enters, leaves = max(enters, first), min(leaves, last)
            elif abs(middle) > 1:
                leaves = Fraction(0)
        if enters < leaves and where not in (ORIGIN, end):
            stretches.setdefault((enters, leaves), []).append(where)
    return tuple(tuple(hexes) for _, hexes in sorted(stretches.items()))


def crossed(start: Hex, end: Hex) -> list[tuple[Hex, ...]]:
    """What lies between, in order: one hex where the line cuts through it, two where it runs along their side."""
    stretches = _crossed_from_origin(Hex(end.q - start.q, end.r - start.r))
    return [tuple(map(start.shifted, hexes)) for hexes in stretches]


def line_is_clear(start: Hex, end: Hex, blocks: Callable[[Hex], bool]) -> bool:
    return not any(all(map(blocks, hexes)) for hexes in crossed(start, end))
