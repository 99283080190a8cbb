"""How a simulated biplane rates its moves against one zeppelin that it expects to run for London at full speed.

Positions here are relative to the zeppelin's centre, so one table serves every game.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from printkit.games.zeppelins_over_london.engine import numbers, odds
from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, Sky
from printkit.games.zeppelins_over_london.engine.moves import Move, moves_from_origin
from printkit.games.zeppelins_over_london.engine.shooting import biplane_shot, gun_zone_at_origin
from printkit.geometry.board import Board
from printkit.geometry.hexes import FACINGS, ORIGIN, Facing, Hex

Position = tuple[int, int, int]  # q, r and facing, as plain numbers for speed

# Everything is rated in hits on a zeppelin.
VOLLEY_COST = float(odds.mean_hits(numbers.ZEPPELIN_DICE))
_FIRE_WORTH = 2 * numbers.FIRE_HITS  # a fire has about two turns to burn
_COST_OF_A_HEX = 0.05  # enough to draw a distant biplane in
_DISCOUNT = 0.9
_PLANNED_AHEAD, _PLANNED_BEHIND, _PLANNED_ABEAM = 15, 5, 6  # hexes; further off, a biplane only closes in


class Option(NamedTuple):
    worth: float
    shot: float  # the part of the worth that comes from this turn's shot
    under_guns: bool  # the worth allows for a volley from this zeppelin
    pattern: Move


class Approach:
    def __init__(self, london: Facing, turns_ahead: int, wary: bool) -> None:
        self._run = ORIGIN.step(london, numbers.ZEPPELIN_SPEED).q
        self._swept = {(q + self._run, r) for q, r in gun_zone_at_origin(london)} if wary else set()
        self._steps = [
            [(move.hex.q - self._run, move.hex.r, int(move.facing)) for move in moves_from_origin("biplane", facing)]
            for facing in FACINGS
        ]
        self._shots: dict[Position, float] = {}
        self._worths: dict[Position, float] = {}
        self._rate_shots(london)
        self._plan(london, turns_ahead)
        self.options = lru_cache(maxsize=20_000)(self._options)

    def _rate_shots(self, london: Facing) -> None:
        sky = Sky(Board(), [Aircraft("target", "zeppelin", ORIGIN, london)])
        for where in ORIGIN.within(numbers.BIPLANE_RANGE + numbers.ZEPPELIN_HEXES // 2):
            for facing in FACINGS:
                if where in sky.filled:
                    self._shots[where.q, where.r, facing] = float("-inf")
                elif shot := biplane_shot(Aircraft("", "biplane", where, facing), sky):
                    worth = odds.mean_hits(shot.dice) + _FIRE_WORTH * odds.fire_chance(shot.range)
                    self._shots[where.q, where.r, facing] = float(worth)

    def _this_turn(self, position: Position) -> float:
        q, r, facing = position
        distance = Hex(q, r).step(FACINGS[facing]).distance(ORIGIN)
        return self._shots.get(position, 0) - VOLLEY_COST * ((q, r) in self._swept) - _COST_OF_A_HEX * distance

    def _plan(self, london: Facing, turns_ahead: int) -> None:
        """A position is worth this turn's shot and risk, plus most of the best that can follow it."""
        planned = [
            (ORIGIN.step(london, along).q - r // 2, r, facing)
            for along in range(-_PLANNED_BEHIND, _PLANNED_AHEAD + 1)
            for r in range(-_PLANNED_ABEAM, _PLANNED_ABEAM + 1)
            for facing in range(len(FACINGS))
        ]
        index = {position: n for n, position in enumerate(planned)}
        follow = [
            [index.setdefault((q + dq, r + dr, turned), len(index)) for dq, dr, turned in self._steps[facing]]
            for q, r, facing in planned
        ]
        now = worths = [self._this_turn(position) for position in index]
        self._unplanned_weight = 1.0
        for _ in range(turns_ahead):
            self._unplanned_weight = 1 + _DISCOUNT * self._unplanned_weight
            worths = [now[n] + _DISCOUNT * max(map(worths.__getitem__, after)) for n, after in enumerate(follow)]
            worths += [worth * self._unplanned_weight for worth in now[len(planned) :]]
        self._worths = dict(zip(index, worths, strict=True))

    def _options(self, q: int, r: int, facing: Facing) -> list[Option]:
        """Best first, for a biplane that is about to move."""
        options = []
        for pattern in moves_from_origin("biplane", facing):
            end = (q + pattern.hex.q, r + pattern.hex.r, pattern.facing)
            worth = self._worths[end] if end in self._worths else self._this_turn(end) * self._unplanned_weight
            options.append(Option(worth, max(0, self._shots.get(end, 0)), end[:2] in self._swept, pattern))
        # Rounded, so that the last bit of a float cannot decide between mirror images.
        return sorted(options, key=lambda option: -round(option.worth, 9))


@cache
def approach(london: Facing, turns_ahead: int, wary: bool) -> Approach:
    return Approach(london, turns_ahead, wary)
