"""How the two sides, the divisions and the tables are told apart on every page."""

from printkit.drawing.inks import BLUE, RED, Ink
from printkit.games.zeppelins_over_london.engine.numbers import Kind

BRITISH, GERMAN = BLUE, RED
SIDE_INKS: dict[Kind, Ink] = {"biplane": BRITISH, "zeppelin": GERMAN}
ART: dict[Kind, str] = {"biplane": "be2c", "zeppelin": "zeppelin"}
