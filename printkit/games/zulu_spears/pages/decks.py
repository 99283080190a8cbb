"""How the two decks are told apart on every page."""

from typing import NamedTuple

from printkit.drawing.inks import BLACK, RED, Ink, solid
from printkit.drawing.lettering import label
from printkit.drawing.shapes import Group, Shape, Style, placed, rect
from printkit.drawing.symbols import pattern
from printkit.geometry.plane import Box, Point


class Look(NamedTuple):
    title: str
    ink: Ink
    art: str
    border: str


BRITISH = Look("British", RED, "helmet", "upright")
ZULU = Look("Zulu", solid("#6b4a2b"), "shield", "crosshatch")
LOOKS = {"british": BRITISH, "zulu": ZULU}


def small_card(look: Look, centre: Point, degrees: float = 0, face: str | None = None) -> Group:
    """For diagrams. It lies face down unless it is given a mark for its face."""
    box = Box.centred((0, 0), 25, 35)
    shapes: list[Shape] = [rect(box, Style(look.ink.tint(0), look.ink, 1), 3)]
    if face is None:
        shapes.append(pattern(rect(box.inset(2.5), Style()), look.border, 3, look.ink))
    elif face:
        shapes.append(label((0, 0), face, 12, True, BLACK))
    return placed(shapes, centre, degrees)
