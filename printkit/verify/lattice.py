"""Where a board's hexes, sides and numbers ought to be, worked out afresh from its description."""

import math
import re
from collections.abc import Iterator

from printkit.verify.hexes import SIXTH
from printkit.verify.manifest import Board
from printkit.verify.plane import Point, Rect, Segment

Place = tuple[int, int]  # along the lane, then the lane, both from 1


class Lattice:
    def __init__(self, board: Board) -> None:
        self._board = board
        self.along: Point = 1j if board.across else 1
        self.across: Point = 1 if board.across else 1j  # also the direction of one of the sides
        self._pitch = board.hex * math.sqrt(3) / 2
        self.side = board.hex / math.sqrt(3)
        self._digits = 3 if max(board.lanes, board.lane_hexes[0]) > 99 else 2
        corners = [self.across * self.side * SIXTH**n for n in range(7)]
        sides = [Segment(corners[n], corners[n + 1]) for n in range(6)]
        stubs = [
            Segment(end, end + (other - end) * board.corner_share)
            for side in sides
            for end, other in (side, side[::-1])
        ]
        # What is drawn for one hex, from its centre. A dot is a stroke of no length.
        self.strokes = {"lines": sides, "corners": stubs, "dots": [Segment(0, 0)]}[board.grid]

    def has(self, place: Place) -> bool:
        return 1 <= place[1] <= self._board.lanes and 1 <= place[0] <= self._board.lane_hexes[1 - place[1] % 2]

    def centre(self, place: Place) -> Point:
        along = (place[0] - 1 + (place[1] % 2 == 0) / 2) * self._board.hex
        return self._board.first_centre + along * self.along + (place[1] - 1) * self._pitch * self.across

    def places_near(self, box: Rect) -> Iterator[Place]:
        """Every hex that may reach into the box, on the board or off it."""
        left, top, right, bottom = box.grown(self.side).moved(-self._board.first_centre)
        start, near, end, far = (top, left, bottom, right) if self._board.across else (left, top, right, bottom)
        for lane in range(math.ceil(near / self._pitch), math.floor(far / self._pitch) + 1):
            shift = lane % 2 / 2
            for place in range(
                math.ceil(start / self._board.hex - shift), math.floor(end / self._board.hex - shift) + 1
            ):
                yield place + 1, lane + 1

    def strokes_in(self, box: Rect) -> list[tuple[Segment, Place]]:
        """Each once, with a hex that it belongs to."""
        found: dict[tuple[int, int], tuple[Segment, Place]] = {}
        for place in self.places_near(box):
            if self._board.rim == "part" or self.has(place):
                centre = self.centre(place)
                for start, end in self.strokes:
                    stroke = Segment(centre + start, centre + end)
                    if box.holds(middle := stroke.middle) or Rect.around(stroke).meets(box):
                        key = (middle - self._board.first_centre) / self._board.hex * 97
                        found.setdefault((round(key.real), round(key.imag)), (stroke, place))
        return list(found.values())

    def off_lattice(self, middle: Point) -> Point:
        """How far the middle of a drawn stroke is from the nearest place for one."""
        centres = map(self.centre, self.places_near(Rect.centred(middle, 0, 0)))
        return min((middle - centre - stroke.middle for centre in centres for stroke in self.strokes), key=abs)

    def name(self, place: Place) -> str:
        if self._board.numbers != "letters":
            return f"{place[0]:0{self._digits}}{place[1]:0{self._digits}}"
        letters, lane = "", place[1]
        while lane > 0:
            lane, letter = divmod(lane - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{place[0]}"

    def named(self, text: str) -> Place | None:
        if self._board.numbers == "letters" and (found := re.fullmatch(r"([A-Z]{1,3})([0-9]{1,3})", text)):
            return int(found[2]), sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(found[1])))
        if self._board.numbers == "ccrr" and re.fullmatch("[0-9]" * 2 * self._digits, text):
            return int(text[: self._digits]), int(text[self._digits :])
        return None

    def number_centre(self, place: Place) -> Point:
        return self.centre(place) - 1j * self._board.number_rise
