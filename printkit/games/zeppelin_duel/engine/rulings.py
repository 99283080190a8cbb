"""Our decisions where the original is silent, each with its subject."""

from printkit.errors import listed
from printkit.games.zeppelin_duel.engine.ships import ALTITUDES, BOMB_STEPS_BELOW
from printkit.games.zeppelin_duel.engine.wind import CORNERS

_ZIGZAGS = listed(f"{wind} goes {first} then {second}" for wind, (first, second) in CORNERS.items())

RULINGS = {
    "Compass": "North runs along the lanes, toward the higher hex numbers.",
    "Initiative": "Roll any one die a side, and roll ties again.",
    "Sharing a hex": "Ships share a hex only at different altitudes. One that would collide stops short, and a "
    "starting altitude that clashes is rolled again.",
    "Arcs and range": "Judge arcs between hex centres, and count range in hexes alone. A ship in your own hex is in "
    "no arc.",
    "Firing": "Each weapon fires once a turn. Spare ammunition serves any gun of its kind.",
    "Bombs": f"They drop once, from the target's hex, {listed(BOMB_STEPS_BELOW, 'or')} steps above it.",
    "Crews and leaks": "Only patch crews repair. Each leak costs 1 gas every turn.",
    "Wind": f"To add no bias, {_ZIGZAGS}. Wind carries no ship off the board, or above altitude {ALTITUDES[-1]}.",
    "Sinking": "Gas is lost, and ships sink, at the end of the turn. Roll once, even if a ship is both leaking and "
    "low on gas. Running out of gas ends a ship.",
    "Size": "A ship's size is its class's rank.",
    "The patrol": "Victoria and Liverpool are British, and we chose the four ships' arcs.",
}
