"""What hits do, what crews mend and how fast a ship sinks."""

from fractions import Fraction

from printkit.games.zeppelin_duel.engine.ships import WEAPONS
from printkit.rules.dice import D6, D20, DieTable

_ANY_WEAPON = {"1": "cargo", "2": "steering", "3": "engines", "4": "cabin"}
DAMAGE = {
    "A": DieTable.of(D20, _ANY_WEAPON | {"5-7": "minor", "8-12": "major", "13-18": "critical", "19-20": "blowout"}),
    "B": DieTable.of(D20, _ANY_WEAPON | {"5-14": "minor", "15-19": "major", "20": "critical"}),
    "C": DieTable.of(D20, _ANY_WEAPON | {"5-20": "minor"}),
}
FIRE_COLUMN = "A"
LEAKS = {"minor": 1, "major": 2, "critical": 3}  # gas lost each turn, by puncture
MOVES_LOST = 1  # to an engine hit

REPAIR = DieTable.of(D6, {"1-2": 0, "3-5": 1, "6": 2})  # leaks patched
SINKING = DieTable.of(D6, {"1": 0, "2-4": 1, "5-6": 2})  # steps


def hit_chance(weapon: str) -> Fraction:
    return D6.chance_of(WEAPONS[weapon].hits_on)


def mean_sinking() -> Fraction:
    return sum((steps * share for steps, share in SINKING.chances().items()), Fraction())
