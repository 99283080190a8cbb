"""Who plays what: a line for each pupil, table by table."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printkit.drawing.fonts import text_width
from printkit.drawing.inks import BLACK, RULE, SLATE
from printkit.drawing.lettering import LEADING, READING_SIZE, Bold, set_lines, wrap
from printkit.drawing.shapes import line, pen
from printkit.errors import counted, listed
from printkit.games.zeppelins_over_london.engine.classroom import Table
from printkit.games.zeppelins_over_london.engine.crews import posts
from printkit.games.zeppelins_over_london.engine.seating import Seat
from printkit.games.zeppelins_over_london.pages.columns import in_columns
from printkit.geometry.plane import Box
from printkit.layout.blocks import Block, Strip, paragraph

_LINE = READING_SIZE * LEADING
_COLUMNS = 3
_BAND = 12  # lines that stay together, when the list is too long for its page
_WIDEST_GAP = 9.0
_LETTERS_A_LINE = 36  # roughly; a longer entry takes a second line
_MOST_BLANK_LINES = 60  # past this a table's empty seats are counted, since the rosters have a line for each


class Role(NamedTuple):
    player: str  # empty for a line to write on
    part: str
    is_named: bool = False


def _aircraft(seats: Sequence[Seat]) -> str:
    ids = [seat.aircraft for seat in seats]
    return listed(ids) if len(ids) <= 4 else f"{ids[0]} and {len(ids) - 1} more"


def roles(table: Table) -> list[Role]:
    """Each player once, however many aircraft they fly; then the aircraft that nobody flies yet."""
    players: dict[tuple[int, str], list[Seat]] = {}
    for seat in table.seats:
        players.setdefault((seat.number, seat.name), []).append(seat)
    found = [Role(own[0].label, f"{own[0].role}, {_aircraft(own)}", bool(own[0].name)) for own in players.values()]
    empty = [one for one in table.aircraft if not table.crew(one)]
    found += [Role("", f"{posts(one.kind, 1)[0].role}, {one.id}") for one in empty[:_MOST_BLANK_LINES]]
    if len(empty) > _MOST_BLANK_LINES:
        found.append(Role(f"And {len(empty) - _MOST_BLANK_LINES:,} more", "see the rosters", True))
    return found


def _entry(role: Role, gap: float) -> Block:
    def lay(width: float) -> list[Strip]:
        names, parts = wrap(role.player, width, READING_SIZE, role.is_named), wrap(role.part, width, READING_SIZE)
        name_ends = sum(text_width(text, READING_SIZE, bold) for text, bold in names[-1])
        part_starts = width - text_width(parts[0][0][0], READING_SIZE)
        above = len(names) - (name_ends + 6 <= part_starts)  # they share a line if they can
        baseline = len(names) * _LINE - 2
        shapes = [
            *set_lines(names, Box(0, 0, width, 0), READING_SIZE, BLACK, "start"),
            *set_lines(parts, Box(0, above * _LINE, width, 0), READING_SIZE, SLATE, "end"),
        ]
        if above < len(names):
            style = pen(RULE, 0.5, (0.5, 2.5) if role.is_named else ())
            shapes.append(line((name_ends + 2, baseline), (part_starts - 2, baseline), style))
        return [Strip((above + len(parts)) * _LINE, shapes, gap)]

    return lay


def _table_heading(table: Table, gap: float) -> Block:
    forces = f"{counted(len(table.zeppelins), 'zeppelin')} against {counted(len(table.biplanes), 'biplane')}"
    words = paragraph([Bold(table.name), f": {forces}"], READING_SIZE)
    return lambda width: [strip._replace(gap=4 + gap, keep_with_next=True) for strip in words(width)]


def cast(tables: Sequence[Table], depth: float) -> list[Block]:
    """Spaced out to fill `depth`, or set close where it needs more."""
    lists = [roles(table) for table in tables]
    long = [len(role.player) + len(role.part) > _LETTERS_A_LINE for found in lists for role in found]
    rows = sum(math.ceil(len(found) / _COLUMNS) for found in lists) + len(tables)
    gap = min((depth - 8 * len(tables) - sum(long) * 2 * _LINE / _COLUMNS) / rows - _LINE, _WIDEST_GAP)
    blocks = []
    for table, found in zip(tables, lists, strict=True):
        least = 0.5 if all(role.is_named for role in found) else 3  # a line to write on needs more
        entries = [_entry(role, max(gap, least)) for role in found]
        names = in_columns(entries, _COLUMNS, _BAND if gap < 0 else None)
        blocks += [_table_heading(table, max(gap, 0)), names] if table.name else [names]
    return blocks


def duties(tables: Sequence[Table]) -> list[Block]:
    """Of the largest crew on each side, where aircraft are shared."""
    words: list[str] = []
    for side in ("german", "british"):
        crews = (table.crew(one) for table in tables for one in table.aircraft)
        largest = max((crew for crew in crews if crew and crew[0].side == side), key=len, default=[])
        jobs: dict[str, str] = {}
        for seat in largest if len(largest) > 1 else ():
            jobs[seat.duty] = (
                "Gunners" if seat.duty in jobs and "gunner" in seat.role else jobs.get(seat.duty, seat.role)
            )
        words += [part for duty, role in jobs.items() for part in (Bold(f"{role}: "), f"{duty[0].lower()}{duty[1:]} ")]
    return (
        [paragraph([*words, "In a smaller crew, the first seat does the spare jobs."], READING_SIZE)] if words else []
    )
