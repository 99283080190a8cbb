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
    Ruling("deployment", f"Zeppelins start at the east end facing W, in staggered vees of {VEE_SIZE}."),
    Ruling("zeppelin-move", f"A straight move may be any length up to {ZEPPELIN_SPEED} hexes."),
    Ruling("zeppelin-move", "The whole hull stays on the board, except that it may overhang the far end."),
    Ruling("zeppelin-fire", f"The {ZEPPELIN_GUNS} guns set no limit on the number of targets."),
    Ruling("zeppelin-fire", "One clear line from any hull hex in range is enough."),
    Ruling("zeppelin-fire", "A line that runs between two hexes is blocked only if other zeppelins fill both."),
    Ruling("biplane-move", "A side-slip enters the hex ahead-left or ahead-right, keeps the facing and counts as one."),
    Ruling("biplane-move", "The turn is free and may come at any point in the move."),
    Ruling("biplane-move", "A move may not end where it began or off the board."),
    Ruling("biplane-move", "A biplane with no legal move leaves the game."),
    Ruling("biplane-fire", "The target is the first zeppelin in the line, and range is counted to where it is met."),
    Ruling("damage", "Fires burn at the very start of a turn."),
    Ruling("damage", "Aircraft move and shoot one at a time, in any order, and one that falls is removed at once."),
    Ruling("end", "A zeppelin escapes when its centre leaves the far end, and may leave by no other edge."),
    Ruling("end", "A zeppelin that has escaped is safe, even if it is burning."),
    Ruling("end", "The British win if they down more than half the zeppelins; exactly half is a draw."),
)


def rulings_on(*topics: Topic) -> list[str]:
    return [ruling.text for ruling in RULINGS if ruling.topic in topics]
