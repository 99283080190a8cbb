"""The turn as a row of pictures, for the mat and the reference."""

from printkit.drawing.inks import BLACK, SLATE
from printkit.drawing.lettering import fit_text
from printkit.drawing.shapes import Figure, Shape, Style, circle, lines, pen, placed
from printkit.drawing.symbols import arrow, arrow_head, die_face
from printkit.games.zulu_spears import rules
from printkit.games.zulu_spears.pages.decks import BRITISH, ZULU, small_card
from printkit.geometry.plane import Box, polar

TURN_DEPTH = 78.0


def _pictures() -> list[list[Shape]]:
    fan = [(n - (rules.HAND - 1) / 2) * 13 for n in range(rules.HAND)]
    return [
        [small_card(BRITISH, polar((0, 42), 44, tilt - 90), tilt, "") for tilt in fan],
        [*(small_card(BRITISH, (x, 6), face="") for x in (-15, 15)), *(arrow([(x, -26), (x, -13)]) for x in (-15, 15))],
        [die_face((-26, 0), 20, 3), *(small_card(ZULU, (3 + 11 * n, 0)) for n in range(3))],
        [
            circle((-28, 0), 6, Style(BLACK)),
            arrow([(-19, 0), (0, 0)]),
            small_card(ZULU, (19, 0)),
            lines([((4, -16), (34, 16)), ((4, 16), (34, -16))], pen(BLACK, 2.5)),
        ],
        [*(small_card(ZULU, (x, -6), face="?") for x in (-15, 15)), *(arrow([(x, 13), (x, 26)]) for x in (-15, 15))],
    ]


def turn_figure(width: float) -> Figure:
    step = width / len(rules.PHASES)
    shapes: list[Shape] = []
    for index, (phase, picture) in enumerate(zip(rules.PHASES, _pictures(), strict=True)):
        x = step * (index + 0.5)
        shapes += [
            placed(picture, (x, 28)),
            *fit_text(Box.centred((x, 68), step - 4, 16), f"{index + 1}  {phase}", 11, True),
        ]
        if index:
            shapes.append(arrow_head((step * index + 3, 28), 0, 7, SLATE))
    return Figure(width, TURN_DEPTH, shapes)
