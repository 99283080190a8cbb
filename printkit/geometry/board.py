"""Which hexes a board has, and the numbers that people call them by."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from printkit.geometry.hexes import LANE_PITCH, SIDE, Hex

_ROUNDING = 1e-6  # 7.5 ft holds thirty 76.2 mm hexes, whatever floating point says


def lane_letters(number: int) -> str:
    """1 is A, 26 is Z, 27 is AA."""
    return "" if number <= 0 else lane_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26)


def hex_at(place: int, lane: int) -> Hex:
    """The hex at a place along a lane, both counted from 1."""
    return Hex(place - 1 - (lane - 1) // 2, lane - 1)


def place_and_lane(where: Hex) -> tuple[int, int]:
    return where.q + where.r // 2 + 1, where.r + 1


@dataclass(frozen=True)
class Board:
    """Whole hexes only. Odd lanes begin at the edge, and even lanes half a hex in."""

    odd_lane_hexes: int = 30
    even_lane_hexes: int = 29
    lanes: int = 22

    @classmethod
    def fitting(cls, along: float, across: float) -> Board:
        """The most that fits on a table measured in hexes (across the flats), along and across the lanes."""
        lanes = math.floor((across - 2 * SIDE) / LANE_PITCH + _ROUNDING) + 1
        return cls(math.floor(along + _ROUNDING), max(0, math.floor(along - 0.5 + _ROUNDING)), max(0, lanes))

    @property
    def length(self) -> float:
        """Of the hex field along the lanes, in hexes."""
        return max(self.odd_lane_hexes, self.even_lane_hexes + 0.5 if self.lanes > 1 else 0)

    @property
    def width(self) -> float:
        return (self.lanes - 1) * LANE_PITCH + 2 * SIDE

    @property
    def digits(self) -> int:
        return 3 if max(self.odd_lane_hexes, self.lanes) > 99 else 2

    @property
    def extent(self) -> str:
        """For a message about a hex that is off the board."""
        return f"{self.lanes} lanes of {self.odd_lane_hexes} and {self.even_lane_hexes} hexes in turn"

    def hexes_in_lane(self, lane: int) -> int:
        if not 1 <= lane <= self.lanes:
            return 0
        return self.odd_lane_hexes if lane % 2 else self.even_lane_hexes

    def __len__(self) -> int:
        return (self.lanes + 1) // 2 * self.odd_lane_hexes + self.lanes // 2 * self.even_lane_hexes

    def __contains__(self, where: Hex) -> bool:
        place, lane = place_and_lane(where)
        return 1 <= place <= self.hexes_in_lane(lane)

    def __iter__(self) -> Iterator[Hex]:
        for lane in range(1, self.lanes + 1):
            for place in range(1, self.hexes_in_lane(lane) + 1):
                yield hex_at(place, lane)

    def half(self, where: Hex) -> int:
        """-1 in the half with the low numbers, 1 in the other, 0 on the middle line."""
        offset = where.centre()[0] + 0.5 - self.length / 2
        return (offset > 0) - (offset < 0)

    def number(self, where: Hex) -> str:
        """CCRR: the place along the lane, then the lane."""
        place, lane = place_and_lane(where)
        return f"{place:0{self.digits}}{lane:0{self.digits}}"

    def lettered(self, where: Hex) -> str:
        """The lane as a letter, then the place: 0311 is K3."""
        place, lane = place_and_lane(where)
        return f"{lane_letters(lane)}{place}"

    def find(self, number: str) -> Hex:
        """The hex that a checked hex number names, on the board or off it. Lost leading zeros are put back."""
        if lettered := re.fullmatch(r"([A-Z]+)(\d+)", number):
            lane = sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(lettered[1][::-1]))
            return hex_at(int(lettered[2]), lane)
        digits = 3 if len(number) > 4 else self.digits
        return hex_at(*divmod(int(number), 10**digits))
