"""The size of a hex in its three directions, from the sides or the centres that were drawn."""

import cmath
import math
from collections.abc import Iterable
from statistics import fmean, median

from printkit.verify.plane import Point
from printkit.verify.results import Check, compared

SIXTH = cmath.rect(1, math.pi / 3)  # multiplying by it turns a vector by 60 degrees
_ASKEW = math.radians(8)

Sizes = dict[int, float]  # across the flats, by the direction of measuring in degrees from level


def direction(vector: Point, first: Point) -> int | None:
    """Which of six directions a vector has, counted from `first`; None if it has none of them."""
    turns = cmath.phase(vector / first) / (math.pi / 3)
    return round(turns) % 6 if abs(turns - round(turns)) * math.pi / 3 < _ASKEW else None


def _typical(vectors: list[Point]) -> Point:
    """The mean evens out rounding, once the median has told the strays from the rest."""
    middle = complex(median(vector.real for vector in vectors), median(vector.imag for vector in vectors))
    alike = [vector for vector in vectors if abs(vector - middle) < abs(middle) / 50] or [middle]
    return complex(fmean(vector.real for vector in alike), fmean(vector.imag for vector in alike))


def _three(vectors: Iterable[Point], first: Point) -> list[Point]:
    """The typical vector of each direction. The middle one is the sum of the others, so any two give the third."""
    groups: dict[int, list[Point]] = {}
    for vector in vectors:
        if (way := direction(vector, first)) is not None:
            groups.setdefault(way % 3, []).append(vector if way < 3 else -vector)
    found = {way: _typical(group) for way, group in groups.items()}
    if len(found) == 1:
        ((way, vector),) = found.items()
        return [vector * SIXTH ** (n - way) for n in range(3)]
    a, b, c = (found.get(way, 0j) for way in range(3))
    return [a or b - c, b or a + c, c or b - a] if found else []


def _by_direction(steps: Iterable[Point]) -> Sizes:
    # Rounded to 5 degrees, so that a slightly squashed grid has the directions of a true one.
    return dict(sorted((round(-math.degrees(cmath.phase(step)) / 5) * 5 % 180, abs(step)) for step in steps))


def sizes_from_sides(sides: Iterable[Point], first: Point) -> Sizes:
    """`first` is the direction of any one side."""
    if not (three := _three(sides, first)):
        return {}
    a, b, c = three
    return _by_direction([a + b, b + c, c - a])


def sizes_from_steps(steps: Iterable[Point], first: Point) -> Sizes:
    """A step goes from a hex's centre to its neighbour's."""
    return _by_direction(_three(steps, first))


def size_checks(sizes: Sizes, expected: float, tolerance: float, page: int | None = None) -> list[Check]:
    return [compared(f"hex size at {way} degrees", [expected], [size], tolerance, page) for way, size in sizes.items()]
