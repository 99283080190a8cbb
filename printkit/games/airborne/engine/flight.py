"""A flight path: one unit jumps in each hex, and each then scatters."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from printkit.games.airborne.engine import numbers
from printkit.games.airborne.engine.scatter import hex_tables
from printkit.games.airborne.setup import Drift, Drop
from printkit.geometry.board import hex_at
from printkit.geometry.hexes import FACINGS, Facing, Hex


class Jump(NamedTuple):
    hex: Hex
    heading: Facing
    chances: dict[Hex, Fraction]  # of where this unit lands


def turned(offset: Hex, heading: Facing) -> Hex:
    """A diagram's hex, once the diagram's arrow points along the heading."""
    for _ in range(heading):
        offset = Hex(-offset.r, offset.q + offset.r)
    return offset


def scatter_method(drift: Drift) -> str:
    """The clock and chits know nothing of hexes, so a path falls back on a table that does."""
    return drift.method if drift.method in hex_tables(drift) else "custom" if drift.table else "d8"


def path(drop: Drop) -> list[Hex]:
    """The setup's, or else an example in the middle of the board."""
    board = drop.board.laid_out.board
    if drop.flight_path:
        return [board.find(number) for number in drop.flight_path]
    lane = (board.lanes + 1) // 2
    count = min(numbers.EXAMPLE_JUMPS, board.hexes_in_lane(lane))
    return [hex_at((board.hexes_in_lane(lane) - count) // 2 + 1 + n, lane) for n in range(count)]


def jumps(drop: Drop) -> list[Jump]:
    hexes, method = path(drop), scatter_method(drop.drift)
    chances = hex_tables(drop.drift)[method].chances()
    found, heading = [], Facing.E
    for where, following in zip(hexes, [*hexes[1:], None], strict=True):
        heading = next((facing for facing in FACINGS if where.step(facing) == following), heading)
        arrow = Facing[drop.drift.wind_toward] if method == "wind" else heading
        found.append(Jump(where, heading, {where.shifted(turned(by, arrow)): share for by, share in chances.items()}))
    return found


def anyone_lands(stick: Sequence[Jump]) -> dict[Hex, Fraction]:
    """For each hex, the chance that at least one unit comes down in it."""
    nobody: dict[Hex, Fraction] = defaultdict(lambda: Fraction(1))
    for jump in stick:
        for where, share in jump.chances.items():
            nobody[where] *= 1 - share
    return {where: 1 - share for where, share in nobody.items()}
