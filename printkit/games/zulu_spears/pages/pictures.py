"""How the two decks are told apart on every page, the turn in pictures of their cards, and the casualty table."""

from typing import NamedTuple

from printkit.drawing.inks import BLACK, RED, SLATE, Ink, solid
from printkit.drawing.lettering import Bold, Words, fit_text, label
from printkit.drawing.shapes import Figure, Group, Shape, Style, circle, lines, pen, placed, rect
from printkit.drawing.symbols import arrow, arrow_head, die_face, pattern
from printkit.games.zulu_spears import rules
from printkit.geometry.plane import Box, Point, polar
from printkit.language import phrase, tr


class Look(NamedTuple):
    title: str
    deck_title: str
    ink: Ink
    art: str
    border: str


BRITISH = Look(phrase("British"), phrase("British deck"), RED, "helmet", "upright")
ZULU = Look(phrase("Zulu"), phrase("Zulu deck"), solid("#6b4a2b"), "shield", "crosshatch")
LOOKS = {"british": BRITISH, "zulu": ZULU}
TURN_DEPTH = 78.0
PHASE_PICTURE = Box.centred((0, 0), 76, 54)


def _small_card(look: Look, centre: Point, degrees: float = 0, face: str | None = None) -> Group:
    """For diagrams. It lies face down unless it is given a mark for its face."""
    box = Box.centred((0, 0), 25, 35)
    shapes: list[Shape] = [rect(box, Style(look.ink.tint(0), look.ink, 1), 3)]
    if face is None:
        shapes.append(pattern(rect(box.inset(2.5), Style()), look.border, 3, look.ink))
    elif face:
        shapes.append(label((0, 0), face, 12, True, BLACK))
    return placed(shapes, centre, degrees)


def phase_pictures() -> list[list[Shape]]:
    """Each round (0, 0), within PHASE_PICTURE."""
    fan = [(n - (rules.HAND - 1) / 2) * 13 for n in range(rules.HAND)]
    return [
        [_small_card(BRITISH, polar((0, 42), 44, tilt - 90), tilt, "") for tilt in fan],
        [
            *(_small_card(BRITISH, (x, 6), face="") for x in (-15, 15)),
            *(arrow([(x, -26), (x, -13)]) for x in (-15, 15)),
        ],
        [die_face((-26, 0), 20, 3), *(_small_card(ZULU, (3 + 11 * n, 0)) for n in range(3))],
        [
            circle((-28, 0), 6, Style(BLACK)),
            arrow([(-19, 0), (0, 0)]),
            _small_card(ZULU, (19, 0)),
            lines([((4, -16), (34, 16)), ((4, 16), (34, -16))], pen(BLACK, 2.5)),
        ],
        [*(_small_card(ZULU, (x, -6), face="?") for x in (-15, 15)), *(arrow([(x, 13), (x, 26)]) for x in (-15, 15))],
    ]


def casualties() -> list[tuple[Words, Words]]:
    """The table's headings, then each band of Zulu force with what it costs."""
    step = rules.SHORTFALL_A_PIP
    *starts, worst = range(1, rules.MOST_PIPS_LOST * step, step)
    bands = [
        tr("{number} or less", number=0),
        *(f"{start}\N{EN DASH}{start + step - 1}" for start in starts),
        tr("{number} or more", number=worst),
    ]
    losses = [[Bold(str(rules.troops_lost(shortfall, 0)))] for shortfall in (0, *starts, worst)]
    return [(tr("Zulu force left over"), tr("Troops that you lose")), *zip(bands, losses, strict=True)]


def turn_figure(width: float) -> Figure:
    step = width / len(rules.PHASES)
    shapes: list[Shape] = []
    for index, (phase, picture) in enumerate(zip(rules.PHASES, phase_pictures(), strict=True)):
        x = step * (index + 0.5)
        shapes += [
            placed(picture, (x, 28)),
            *fit_text(Box.centred((x, 68), step - 4, 16), f"{index + 1}  {tr(phase)}", 11, True),
        ]
        if index:
            shapes.append(arrow_head((step * index + 3, 28), 0, 7, SLATE))
    return Figure(width, TURN_DEPTH, shapes)
