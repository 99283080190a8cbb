"""The pictures and boxes of a ship sheet. Given no ship, each is left blank to fill in."""

from collections.abc import Sequence

from printkit.drawing.art import art
from printkit.drawing.inks import BLACK, CREAM, RULE, SLATE, WHITE, Ink
from printkit.drawing.lettering import READING_SIZE, fit_text, label, size_to_fit, wrap
from printkit.drawing.shapes import Figure, Shape, Style, circle, line, lines, pen, placed, polygon, rect
from printkit.drawing.symbols import pattern, tick_boxes
from printkit.games.zeppelin_duel.pages.common import arc_name, inventory
from printkit.games.zeppelin_duel.rules import ALTITUDES, ARCS, GROUND, Ship
from printkit.geometry.plane import Box
from printkit.language import tr_count

_TALLY_ROW = 10
_BOX = Style(WHITE, BLACK, 0.7)


def plan_view(ship: Ship | None, ink: Ink, bw: bool, width: float, depth: float) -> Figure:
    """The ship from above, with the weapons that bear in each arc."""
    box = Box.centred((width / 2, depth / 2), depth, depth)
    (x, y), corners, frame = box.centre, box.corners, Box(0, 0, width, depth)
    flank = width / 2 - depth * 0.14
    wedges = [
        [corners[0], corners[1]],
        [corners[1], frame.corners[1], frame.corners[2], corners[2]],
        [corners[2], corners[3]],
        [corners[3], frame.corners[3], frame.corners[0], corners[0]],
    ]
    rooms = [
        Box.centred((x, 16), depth - 60, 26),
        Box(width - flank, y - 19, flank - 3, 38),
        Box.centred((x, depth - 15), depth - 60, 26),
        Box(3, y - 19, flank - 3, 38),
    ]
    shapes: list[Shape] = []
    for arc, wedge, room in zip(ARCS, wedges, rooms, strict=True):
        guns = inventory(ship.guns(arc)) if ship else ""
        if ship and len(wrap(guns, room.width, READING_SIZE)) > (room.height - 12) // 11:
            guns = tr_count("{count} weapon", "{count} weapons", len(ship.guns(arc)))  # the table below names them
        if guns:
            outline = polygon([box.centre, *wedge], Style(ink.tint(0.13)))
            shapes += [pattern(outline, "dots", 5, width=0.32), rect(room, Style(WHITE))] if bw else [outline]
        name, at = arc_name(arc).upper(), (room.centre[0], room.y + 6 if guns else room.centre[1])
        shapes.append(label(at, name, size_to_fit(name, room.width, 9, True), True, ink))
        shapes += fit_text(Box(room.x, room.y + 12, room.width, room.height - 12), guns, READING_SIZE)
    shapes += [
        lines([(corners[0], corners[2]), (corners[1], corners[3])], pen(ink, 0.7)),
        rect(frame, pen(RULE, 0.6)),
        art(ship.picture if ship else "airship", bw, box.centre, depth - 62),
    ]
    return Figure(width, depth, shapes)


def dials(readings: Sequence[tuple[str, str]], width: float, depth: float) -> Figure:
    """Large numbers in a row, each over its name."""
    pitch = (width + 5) / len(readings)
    shapes: list[Shape] = []
    for index, (name, value) in enumerate(readings):
        box = Box(index * pitch, 0, pitch - 5, depth)
        shapes += [
            rect(box, Style(CREAM, RULE, 0.6), 3),
            *fit_text(Box(box.x + 2, 2, box.width - 4, depth - 16), value, 24, True),
            label((box.centre[0], depth - 8), name, size_to_fit(name, box.width, READING_SIZE), ink=SLATE),
        ]
    return Figure(width, depth, shapes)


def altitude_track(start: int | None, ink: Ink, width: float, depth: float) -> Figure:
    """Steps that rise to the right, with a ring on the starting altitude."""
    levels = [GROUND, *ALTITUDES]
    pitch, lowest = width / len(levels), 19.0
    shapes: list[Shape] = []
    for level in levels:
        height = lowest + (depth - lowest) * level / ALTITUDES[-1]
        at = ((level + 0.5) * pitch, depth - lowest / 2)
        shapes.append(rect(Box(level * pitch, depth - height, pitch, height), _BOX))
        shapes += [circle(at, 8, pen(ink, 1.3))] * (level == start)
        shapes.append(label(at, str(level), 10, True))
    return Figure(width, depth, shapes)


def gas_row(top: int, count: int, half: int | None, ink: Ink, width: float, depth: float) -> Figure:
    """Boxes that count down from `top`. Those under the half mark are shaded, with a corner cut off."""
    pitch = width / count
    shapes: list[Shape] = []
    mark: list[Shape] = []
    for index, gas in enumerate(range(top, max(0, top - count), -1)):
        box, low = Box(index * pitch, 0, pitch, depth), half is not None and gas < half
        shapes.append(rect(box, _BOX._replace(fill=ink.tint(0.13)) if low else _BOX))
        if low:
            shapes.append(polygon([(box.x, depth), (box.x + 5, depth), (box.x, depth - 5)], Style(ink)))
        shapes.append(label(box.centre, str(gas), READING_SIZE, gas == half))
        if gas == half:
            mark = [rect(box.inset(0.9), pen(ink, 2.4))]
    return Figure(width, depth, [*shapes, *mark])


def tally(name: str, boxes: int, width: float, depth: float) -> Figure:
    """A name, and boxes to tick at the right."""
    ticks = tick_boxes(min(boxes, 2 * _TALLY_ROW), 10, _TALLY_ROW)
    depth += ticks.height - 10
    shapes: list[Shape] = [
        label((0, depth / 2), name, size_to_fit(name, width - ticks.width - 3, READING_SIZE), anchor="start"),
        placed(ticks.shapes, (width - ticks.width - 1, (depth - ticks.height) / 2)),
        line((0, depth), (width, depth), pen(RULE, 0.4)),
    ]
    return Figure(width, depth, shapes)
