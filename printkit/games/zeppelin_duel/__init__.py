"""Zeppelin Duel: airship against airship, with altitude, wind and ships built from cargo."""

from printkit.games.game import Game, Part
from printkit.games.zeppelin_duel.engine.checks import check
from printkit.games.zeppelin_duel.setup import Duel

GAME = Game(
    name="zeppelin-duel",
    title="Zeppelin Duel",
    summary="Airship against airship, with altitude, wind and ships built from cargo.",
    credit="After Lloyd Krassner's Warp Spawn zeppelin game.",
    setup=Duel,
    check=check,
    parts=(
        Part("map", "The board, and how to put it together."),
        Part("counters", "Airships, and altitude, fire and leak markers.", "card"),
        Part("rosters", "A sheet for each ship, and a blank one for your own."),
        Part("reference", "The rules and all the tables."),
        Part("drift", "The wind rose: its odds, and one to lay on the board."),
    ),
)
