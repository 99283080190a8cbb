"""A board laid on a table: where each hex lies, in points from the table's top left corner."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from printkit.geometry.board import Board
from printkit.geometry.hexes import FACINGS, LANE_PITCH, SIDE, Facing, Hex, hex_corners
from printkit.geometry.plane import Box, Point


@dataclass(frozen=True)
class Grid:
    board: Board
    hex_size: float  # across the flats
    table: Box
    lanes_across: bool = False  # lanes run down the page, so x and y change places

    def scaled(self, factor: float) -> Grid:
        """The same board as a small picture."""
        return replace(self, hex_size=self.hex_size * factor, table=Box(*(side * factor for side in self.table)))

    def _turned(self, point: Point) -> Point:
        return (point[1], point[0]) if self.lanes_across else point

    @cached_property
    def field(self) -> Box:
        """The box round the whole hexes, in the middle of the table."""
        size = self._turned((self.board.length * self.hex_size, self.board.width * self.hex_size))
        return Box.centred(self.table.centre, *size)

    @cached_property
    def _first_centre(self) -> Point:
        along, across = self._turned((self.field.x, self.field.y))
        return along + self.hex_size / 2, across + self.hex_size * SIDE

    def centre(self, where: Hex) -> Point:
        along, across = where.centre(self.hex_size)
        return self._turned((along + self._first_centre[0], across + self._first_centre[1]))

    def corners(self, where: Hex) -> list[Point]:
        """Corners n and n + 1 are the ends of the side that facing n crosses."""
        corners = hex_corners(self._turned(self.centre(where)), self.hex_size)
        return [(y, x) for x, y in corners] if self.lanes_across else corners

    def sides(self, hexes: Sequence[Hex]) -> list[tuple[Point, Point]]:
        """Of all the hexes, with each shared side once."""
        among = set(hexes)
        return [
            (corners[facing], corners[(facing + 1) % 6])
            for where, corners in zip(hexes, map(self.corners, hexes), strict=True)
            for facing in FACINGS
            if facing < 3 or where.step(facing) not in among
        ]

    def degrees(self, facing: Facing) -> float:
        """Which way a facing points on the page."""
        return 90 - facing.degrees if self.lanes_across else facing.degrees

    def hexes_near(self, window: Box) -> Iterator[Hex]:
        """Every hex, on the board or off it, whose bounding box reaches into the window."""
        (start, top), (end, bottom) = (
            [(edge - first) / self.hex_size for edge, first in zip(corner, self._first_centre, strict=True)]
            for corner in (self._turned((window.x, window.y)), self._turned((window.right, window.bottom)))
        )
        for r in range(math.ceil((top - SIDE) / LANE_PITCH), math.floor((bottom + SIDE) / LANE_PITCH) + 1):
            for q in range(math.ceil(start - 0.5 - r / 2), math.floor(end + 0.5 - r / 2) + 1):
                yield Hex(q, r)
