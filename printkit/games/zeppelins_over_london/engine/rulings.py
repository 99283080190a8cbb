"""What printkit decides where the original game is silent. They are printed so that a teacher can overrule them."""

from typing import Literal, NamedTuple

from printkit.games.zeppelins_over_london.engine.numbers import VEE_SIZE, ZEPPELIN_GUNS, ZEPPELIN_SPEED

Topic = Literal[
    "board", "deployment", "zeppelin-move", "zeppelin-fire", "biplane-move", "biplane-fire", "damage", "end"
]


class Ruling(NamedTuple):
    topic: Topic
    text: str


RULINGS = (
    Ruling("board", "A hex is measured across the flats, and part hexes are out of play."),
    Ruling("board", "An aircraft's length is measured nose to tail."),
    Ruling("deployment", f"The raid comes from the east, in vees of {VEE_SIZE} ships."),
    Ruling("zeppelin-move", f"A straight move may be any length up to {ZEPPELIN_SPEED} hexes."),
    Ruling("zeppelin-move", "The whole hull stays on the board, except that it may overhang the London end."),
    Ruling("zeppelin-fire", f"The {ZEPPELIN_GUNS} guns set no limit on the number of targets."),
    Ruling("zeppelin-fire", "Fire from any of the hull's hexes that has a clear shot."),
    Ruling("zeppelin-fire", "A shot along a hexside gets through unless there is a zeppelin on each side of it."),
    Ruling("biplane-move", "Slipping ahead-left or ahead-right uses one hex of the move, and does not turn the nose."),
    Ruling("biplane-move", "Turn before, during or after the move, at no cost."),
    Ruling("biplane-move", "Finish each move in a new hex, on the board."),
    Ruling("biplane-move", "A biplane that has nowhere to go is taken off."),
    Ruling("biplane-fire", "The target is the first zeppelin in the line, and range is counted to where it is met."),
    Ruling("damage", "Add the hits from fires before anyone moves."),
    Ruling("damage", "Aircraft move and shoot one at a time, in any order, and one that falls is removed at once."),
    Ruling("end", "The London end is a zeppelin's only way out. It has escaped once its centre is off the board."),
    Ruling("end", "A zeppelin that has escaped is safe, even if it is burning."),
    Ruling("end", "Over half the zeppelins down is a British win, and just half is a draw."),
)


def rulings_on(*topics: Topic) -> list[str]:
    return [ruling.text for ruling in RULINGS if ruling.topic in topics]
