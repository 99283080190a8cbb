"""Airborne landings: the ways that wargamers decide where paratroops come down."""

from printkit.games.airborne.engine.checks import check
from printkit.games.airborne.setup import Drop
from printkit.games.game import Game, Part

GAME = Game(
    name="airborne",
    title="Airborne Landings",
    summary="Drift diagrams, landing zones and drop chits, to bring paratroops down under any rules.",
    credit=(
        "Dropped chits are Donald Featherstone's idea. The drift diagram and the flight path come from Avalon Hill's "
        "Air Assault on Crete and Starship Troopers, but the diagrams here are our own."
    ),
    setup=Drop,
    check=check,
    parts=(
        Part("drift", "Drift diagrams to read, then at true size for the table."),
        Part("counters", "Drop chits, pathfinders and target markers."),
        Part("rosters", "A log of the drop."),
        Part("reference", "Every method, its odds and our rulings."),
    ),
)
