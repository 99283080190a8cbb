"""The aircraft that a setup's units describe."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING

from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, way_to_london
from printkit.games.zeppelins_over_london.engine.numbers import DIVISION_SIZE
from printkit.geometry.board import Board, lane_letters
from printkit.geometry.hexes import Facing

if TYPE_CHECKING:
    from printkit.games.zeppelins_over_london.setup import Unit


def _divisions(units: Sequence[Unit]) -> list[str]:
    """Names match in any letter case. Biplanes given none are grouped as listed, under letters not yet used."""
    named = {unit.division.casefold(): unit.division for unit in reversed(units) if unit.type == "biplane"}
    letters = (letter for letter in map(lane_letters, count(1)) if letter.casefold() not in named)
    spare = (letter for letter in letters for _ in range(DIVISION_SIZE))
    return [(named[unit.division.casefold()] or next(spare)) if unit.type == "biplane" else "" for unit in units]


def placed(board: Board, units: Sequence[Unit]) -> list[Aircraft]:
    """One for each unit. A facing that is no hexside becomes the way to the enemy, so that the fault can be drawn."""
    aircraft = [
        Aircraft(unit.id, unit.type, board.find(unit.hex), Facing.E, division, unit.player)
        for unit, division in zip(units, _divisions(units), strict=True)
    ]
    london = way_to_london(board, aircraft)
    return [
        one.at(one.hex, Facing.__members__.get(unit.facing, london if one.is_zeppelin else london.turned(3)))
        for one, unit in zip(aircraft, units, strict=True)
    ]
