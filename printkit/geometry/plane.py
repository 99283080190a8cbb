"""Points, boxes and transforms on a plane whose y runs down, as on a page."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


def polar(origin: Point, length: float, degrees: float) -> Point:
    """The point `length` from `origin`; 0 degrees is to the right and 90 is down."""
    angle = math.radians(degrees)
    return origin[0] + length * math.cos(angle), origin[1] + length * math.sin(angle)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> Box:
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def top_left(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, across: float, down: float | None = None) -> Box:
        """Smaller on every side; a negative amount makes it larger."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x <= self.width and 0 <= point[1] - self.y <= self.height

    def meets(self, other: Box) -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def near(self, lines: Iterable[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
        """Those that do not lie wholly past one of its sides."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return [
            ((x, y), (far_x, far_y))
            for (x, y), (far_x, far_y) in lines
            if (x > left or far_x > left)
            and (x < right or far_x < right)
            and (y > top or far_y > top)
            and (y < bottom or far_y < bottom)
        ]


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG both write it."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def placing(cls, at: Point, degrees: float = 0, scale: float = 1) -> Matrix:
        """Scale, turn clockwise, then move the origin to `at`."""
        cos, sin = polar((0, 0), scale, degrees)
        return cls(cos, sin, -sin, cos, *at)

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: Matrix) -> Matrix:
        return Matrix(
            self.a * outer.a + self.b * outer.c,
            self.a * outer.b + self.b * outer.d,
            self.c * outer.a + self.d * outer.c,
            self.c * outer.b + self.d * outer.d,
            *outer.apply((self.e, self.f)),
        )
