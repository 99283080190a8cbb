"""Simulated players. They only choose: every move they return has passed the rules in `moves`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from printkit.games.zeppelins_over_london.engine import numbers
from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, Sky
from printkit.games.zeppelins_over_london.engine.approach import VOLLEY_COST, approach
from printkit.games.zeppelins_over_london.engine.moves import Move, moves_from_origin, try_move
from printkit.games.zeppelins_over_london.engine.shooting import biplane_shot, gun_zone_at_origin
from printkit.geometry.hexes import ORIGIN, Facing


class Skill(NamedTuple):
    turns_ahead: int  # how far a biplane plans beyond this turn's shot
    wary: bool  # it keeps clear of guns, and leaves a doomed zeppelin to burn
    blunders: float  # the share of moves, on either side, that are made at random


LEVELS: Mapping[str, Skill] = {"sensible": Skill(4, True, 0), "careless": Skill(1, False, 0.2)}

_TARGETS_WEIGHED = 3
_COST_OF_A_SIXTH_OFF_COURSE = 1.6  # hexes of progress; a little over what a turn gives up


@cache
def _courses(facing: Facing, london: Facing) -> list[Move]:
    """A zeppelin's moves, best first."""

    def rating(move: Move) -> tuple[bool, float]:
        off_course = min((move.facing - london) % 6, (london - move.facing) % 6)
        progress = move.hex.centre()[0] * ORIGIN.step(london).q
        # One that is pointing at the edge must back away, or it would wait there for ever.
        return bool(off_course) and move.hex == ORIGIN, _COST_OF_A_SIXTH_OFF_COURSE * off_course - progress

    return sorted(moves_from_origin("zeppelin", facing), key=rating)


class Pilots:
    """Both sides' players for one game."""

    def __init__(self, sky: Sky, level: str, chance: Random) -> None:
        self.skill = LEVELS[level]
        self._sky, self._chance = sky, chance
        self._options = approach(sky.london, self.skill.turns_ahead, self.skill.wary).options
        self._targets: Sequence[Aircraft] = ()
        self._volleys: Counter[tuple[int, int]] = Counter()

    def _first_legal(self, aircraft: Aircraft, patterns: Sequence[Move]) -> Move | None:
        return next(filter(None, (try_move(aircraft, pattern, self._sky) for pattern in patterns)), None)

    def _blunder(self, aircraft: Aircraft) -> Move | None:
        if not self.skill.blunders or self._chance.random() >= self.skill.blunders:
            return None
        # Random.random is the one method whose sequence Python promises to keep.
        patterns = sorted(moves_from_origin(aircraft.kind, aircraft.facing), key=lambda _: self._chance.random())
        return self._first_legal(aircraft, patterns)

    def zeppelin_move(self, zeppelin: Aircraft) -> Move:
        """All at full speed down the lanes, which is also what holds the formation."""
        move = self._blunder(zeppelin) or self._first_legal(zeppelin, _courses(zeppelin.facing, self._sky.london))
        return move or Move(zeppelin.hex, zeppelin.facing, (zeppelin.hex,))

    def survey(self, zeppelins: Sequence[Aircraft], doomed: Sequence[Aircraft]) -> None:
        """Before the biplanes move: whom to attack, and where guns will bear next turn."""
        self._targets = (self.skill.wary and [one for one in zeppelins if one not in doomed]) or zeppelins
        if self.skill.wary:
            expected = [(one.hex.step(one.facing, numbers.ZEPPELIN_SPEED), one.facing) for one in self._targets]
            self._volleys = Counter(
                [(q + dq, r + dr) for (q, r), facing in expected for dq, dr in gun_zone_at_origin(facing)]
            )

    def biplane_move(self, biplane: Aircraft) -> Move | None:
        """None when it has no legal move."""
        if move := self._blunder(biplane):
            return move
        q, r = biplane.hex
        nearest = sorted([target.hex for target in self._targets], key=biplane.hex.distance)[:_TARGETS_WEIGHED]
        plans = [self._options(q - target.q, r - target.r, biplane.facing) for target in nearest]
        best, best_worth = None, float("-inf")
        for worth, shot, under_guns, pattern in max(plans, key=lambda options: round(options[0].worth, 9)):
            if best and worth <= best_worth:
                break
            worth -= VOLLEY_COST * max(0, self._volleys.get((q + pattern.hex.q, r + pattern.hex.r), 0) - under_guns)
            if (best and worth <= best_worth) or not (move := try_move(biplane, pattern, self._sky)):
                continue
            if shot and not biplane_shot(biplane.at(move.hex, move.facing), self._sky):
                worth -= shot
            if not best or worth > best_worth:
                best, best_worth = move, worth
        return best
