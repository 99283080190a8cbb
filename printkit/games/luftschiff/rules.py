"""The variant's changes to Luftschiff: which cards need a roll, and how fast ships are."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from printkit.rules.dice import D6, DieTable

Rolls = tuple[int, ...]  # of a D6, on which a card takes effect

SUMMER, SPRING_OR_FALL, WINTER = "summer", "spring or fall", "winter"
SEASON_ROLL = DieTable.of(D6, {"1-2": SUMMER, "3-4": SPRING_OR_FALL, "5-6": WINTER})
COLUMNS = (SUMMER, SPRING_OR_FALL, WINTER)
SEASONS = {
    "summer": SUMMER,
    "spring": SPRING_OR_FALL,
    "fall": SPRING_OR_FALL,
    "autumn": SPRING_OR_FALL,
    "winter": WINTER,
}
TERRITORIES = FRIENDLY, MARITIME, HOSTILE = "friendly", "maritime", "hostile"


def _up_to(highest: int) -> Rolls:
    return tuple(range(1, highest + 1))


ALWAYS, NEVER = _up_to(D6.sides), _up_to(0)
AT_SEA = _up_to(3)

WEATHER: Mapping[str, Mapping[str, Rolls]] = {
    card: dict(zip(COLUMNS, rolls, strict=True))
    for card, rolls in {
        "Frostbite": (_up_to(4), ALWAYS, ALWAYS),
        "Hail": (_up_to(2), _up_to(2), NEVER),
        "Rain": (_up_to(2), _up_to(2), NEVER),
        "Snow Load on Stabilizer": (NEVER, _up_to(1), _up_to(2)),
        "Storm": (_up_to(2), _up_to(2), _up_to(2)),
    }.items()
}
SEA_CARDS = (
    "Aircraft Carrier",
    "Capital Ship",
    "Destroyer",
    "Minefield Detected",
    "R.N.A.S. Raid",
    "Seaplane Tender",
    "St. Elmo's Fire",
    "Submarine",
)


class Ship(NamedTuple):
    speed: str
    launches_at_stall_speed: bool


SHIPS = {
    "Destroyer": Ship("2 Left", True),
    "Capital Ship": Ship("2 Left", True),
    "Aircraft Carrier": Ship("1 Left", True),
    "Seaplane Tender": Ship("0", False),
    "Submarine": Ship("0", False),
}
REPLACED_SPEED_RULES = "J17 to J21"
RULINGS = ("Over friendly territory the sea cards need no roll: they act as in the game, as over hostile territory.",)


def rolls_needed(card: str, column: str, territory: str) -> Rolls:
    """A card that the variant leaves alone always takes effect."""
    if card in WEATHER:
        return WEATHER[card][column]
    return AT_SEA if card in SEA_CARDS and territory == MARITIME else ALWAYS


def chance_of_effect(card: str, column: str, territory: str) -> Fraction:
    return D6.chance_of(rolls_needed(card, column, territory))
