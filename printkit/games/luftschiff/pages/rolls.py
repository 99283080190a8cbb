"""A roll as a row of die faces, and the tables that the log and the reference share."""

from functools import cache

from printkit.drawing.inks import BLUE, RULE, SLATE, WHITE, Ink
from printkit.drawing.lettering import READING_SIZE, Bold, label
from printkit.drawing.shapes import Figure, Shape, Stamp, Style, placed, rect
from printkit.drawing.symbols import die_face
from printkit.games.luftschiff import rules
from printkit.geometry.plane import Box
from printkit.layout.blocks import Block, Cell, table
from printkit.rules.dice import D6, describe_rolls

_PITCH = 1.14  # of a die's size


def in_words(rolls: rules.Rolls) -> str:
    return {rules.ALWAYS: "always", rules.NEVER: "never"}.get(rolls) or describe_rolls(rolls)


@cache
def dice_row(rolls: rules.Rolls, size: float, ink: Ink = BLUE) -> Figure:
    """The faces on which a card takes effect; the others are left empty."""
    shapes: list[Shape] = []
    for face in D6.rolls:
        centre = ((face - 1) * size * _PITCH + size / 2, size / 2)
        empty = rect(Box.centred(centre, size, size), Style(WHITE, RULE, 0.5), size / 6)
        shapes.append(die_face(centre, size, face, ink) if face in rolls else empty)
    box = Box(0, 0, size * (_PITCH * (D6.sides - 1) + 1), size)
    return Figure(box.width, box.height, [Stamp(shapes, box.inset(-2))])


def roll_cell(rolls: rules.Rolls, ink: Ink = BLUE) -> Figure:
    """The dice, the range and its chance, for a table."""
    dice = dice_row(rolls, 10, ink)
    shapes: list[Shape] = [
        placed(dice.shapes, (0, 1)),
        label((dice.width + 5, 6), in_words(rolls), 9.5, True, anchor="start"),
    ]
    if rolls not in (rules.ALWAYS, rules.NEVER):
        shapes.append(label((dice.width + 27, 6), f"({D6.chance_of(rolls)})", READING_SIZE, ink=SLATE, anchor="start"))
    return Figure(dice.width + 50, 12, shapes)


def weather_table(row_depth: float) -> Block:
    header = [
        f"{column.capitalize()} ({describe_rolls(rules.SEASON_ROLL.rolls_for(column))})" for column in rules.COLUMNS
    ]
    rows: list[list[Cell]] = [[[Bold(card)], *map(roll_cell, rolls.values())] for card, rolls in rules.WEATHER.items()]
    return table(["Card", *header], rows, (0.95, 1, 1, 1), row_depth=row_depth)
