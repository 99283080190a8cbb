"""Hits, fires and who has won."""

from __future__ import annotations

from typing import Literal, NamedTuple

from printkit.games.zeppelins_over_london.engine.numbers import FIRE_HITS, HITS_TO_DOWN, Kind

Result = Literal["british", "draw", "german"]


class Damage(NamedTuple):
    hits: int = 0
    fires: int = 0

    def after_shot(self, hits: int, fire: bool = False) -> Damage:
        return Damage(self.hits + hits, self.fires + fire)

    def after_burning(self) -> Damage:
        """At the very start of a turn."""
        return Damage(self.hits + FIRE_HITS * self.fires, self.fires)

    def downs(self, kind: Kind) -> bool:
        return self.hits >= HITS_TO_DOWN[kind]


def needed_to_win(zeppelins: int) -> int:
    """How many the British must down."""
    return zeppelins // 2 + 1


def result(zeppelins: int, down: int) -> Result:
    if down >= needed_to_win(zeppelins):
        return "british"
    return "draw" if 2 * down == zeppelins else "german"
