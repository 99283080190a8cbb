"""A setup against the deployment rules. Every finding gives what was measured and what would fix it."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import count, product
from typing import TYPE_CHECKING

from printkit import limits
from printkit.errors import counted, listed, quoted
from printkit.games.zeppelins_over_london.engine import numbers
from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, divisions, of_kind, way_to_london
from printkit.games.zeppelins_over_london.engine.classroom import Table, tables
from printkit.geometry.board import Board, place_and_lane
from printkit.geometry.hexes import Facing, Hex
from printkit.rules.findings import Finding, duplicate_ids, error, warning

if TYPE_CHECKING:
    from printkit.games.zeppelins_over_london.setup import Raid

CROWDED = 32  # more pupils than this cannot reach one board
_COMFORTABLE = 16
_MOST_NAMED = 8  # in one message, or as one biplane's enemies: a heap of aircraft must not give millions of findings

Filling = Sequence[tuple[Aircraft, Sequence[Hex]]]


def _hexes(distance: int) -> str:
    return counted(distance, "hex", "hexes")


def _ids(aircraft: Sequence[Aircraft]) -> list[str]:
    return [one.id for one in aircraft]


def _named(aircraft: Sequence[Aircraft]) -> str:
    more = len(aircraft) - _MOST_NAMED
    return listed(_ids(aircraft[:_MOST_NAMED]) + [f"{more:,} more"] * (more > 0))


def _nearest(start: Hex, others: Collection[Hex]) -> int:
    """The distance to the nearest other hex: by rings while that is cheaper than trying them all."""
    for radius in count(1):
        if 3 * radius**2 > len(others):
            break
        if any(where in others for where in start.ring(radius)):
            return radius
    return min(start.distance(where) for where in others if where != start)


def _forces(aircraft: Sequence[Aircraft]) -> Iterator[Finding]:
    for kind in numbers.HITS_TO_DOWN:
        if not of_kind(aircraft, kind):
            yield error("forces", [], f"There are 0 {kind}s; each side needs an aircraft. Add a {kind}.")


def _off_board(board: Board, filling: Filling) -> Iterator[Finding]:
    for one, hexes in filling:
        off = [where for where in hexes if where not in board]
        if not off:
            continue
        place, lane = place_and_lane(one.hex if one.hex in off else off[0])
        part = one.id if one.hex in off else f"{one.id}'s {'nose' if off[0] == hexes[0] else 'tail'}"
        if last := board.hexes_in_lane(lane):
            measured = f"at place {place} of lane {lane}, which runs from 1 to {last}"
        else:
            measured = f"in lane {lane}, and the lanes run from 1 to {board.lanes}"
        fix = "Move it until its nose, centre and tail are all on" if one.is_zeppelin else "Move it on to"
        yield error("off-board", [one.id], f"{part} is off the board, {measured}. {fix} whole hexes.")


def _stacking(board: Board, filling: Filling) -> Iterator[Finding]:
    holders: dict[Hex, list[Aircraft]] = defaultdict(list)
    for one, hexes in filling:
        for where in hexes:
            holders[where].append(one)
    shared: dict[tuple[Aircraft, ...], list[str]] = defaultdict(list)
    for where, together in holders.items():
        if len(together) > 1 and where in board:
            shared[tuple(together)].append(board.number(where))
    for heap, places in shared.items():
        hint = " (a zeppelin also fills the hexes ahead and behind)" if of_kind(heap, "zeppelin") else ""
        message = f"{_named(heap)} share {listed(places)}; a hex holds one aircraft{hint}. Move them apart."
        yield error("stacking", _ids(heap), message)


def _separation(filling: Filling) -> Iterator[Finding]:
    least = numbers.SEPARATION
    blocks: dict[tuple[int, int], dict[Hex, list[int]]] = defaultdict(lambda: defaultdict(list))
    for n, (one, hexes) in enumerate(filling):
        for where in hexes if one.is_zeppelin else ():
            blocks[where.q // least, where.r // least][where].append(n)
    for biplane in of_kind((one for one, _ in filling), "biplane"):
        q, r = biplane.hex.q // least, biplane.hex.r // least
        too_near = [
            (distance, zeppelins)
            for block in product((q - 1, q, q + 1), (r - 1, r, r + 1))
            for where, zeppelins in blocks.get(block, {}).items()
            if (distance := where.distance(biplane.hex)) < least
        ]
        gaps: dict[int, int] = {}
        for distance, zeppelins in sorted(too_near, key=lambda near: near[0]):
            for n in zeppelins[: _MOST_NAMED - len(gaps)]:
                gaps.setdefault(n, distance)
        for n, gap in gaps.items():
            pair = [filling[n][0].id, biplane.id]
            message = f"{listed(pair)} start {_hexes(gap)} apart; enemies must start at least {least} apart."
            yield error("separation", pair, f"{message} Move one of them {_hexes(least - gap)} further off.")


def _ends(board: Board, aircraft: Sequence[Aircraft], london: Facing) -> Iterator[Finding]:
    names = {-1: "west", 1: "east"}
    for one in aircraft:
        own, half = 1 if one.is_zeppelin == (london == Facing.W) else -1, board.half(one.hex)
        if half != own:
            where = f"in the {names[half]} half, with the enemy" if half else "on the middle line"
            move = math.floor(abs(one.hex.centre()[0] + 0.5 - board.length / 2)) + 1
            message = f"{one.id} starts at {board.number(one.hex)}, {where}; each side starts in a half of its own."
            yield error("ends", [one.id], f"{message} Move it at least {_hexes(move)} {names[own]}.")


def _chains(biplanes: Sequence[Aircraft]) -> list[set[Hex]]:
    """The hexes of a division, in the groups that short gaps join, largest first."""
    loose = dict.fromkeys(one.hex for one in biplanes)
    chains = []
    for one in biplanes:
        chain = [one.hex] if loose.pop(one.hex, True) is None else []
        for where in chain:  # the list grows as it is read
            chain += [near for near in where.within(numbers.DIVISION_GAP) if loose.pop(near, True) is None]
        chains.append(set(chain))
    return sorted(filter(None, chains), key=len, reverse=True)


def _divisions(aircraft: Sequence[Aircraft]) -> Iterator[Finding]:
    full = numbers.DIVISION_SIZE
    for name, biplanes in divisions(aircraft).items():
        size = f"Division {name} has {counted(len(biplanes), 'biplane')} ({_named(biplanes)})"
        if len(biplanes) > full:
            fix = f"Move {len(biplanes) - full:,} to another division."
            yield error("division", _ids(biplanes), f"{size}; the most is {full}. {fix}")
        elif len(biplanes) < full:
            fix = f"Add {full - len(biplanes)}, or fly it short."
            yield warning("short-division", _ids(biplanes), f"{size}; a full one has {full}. {fix}")
        main, *strays = _chains(biplanes)
        if apart := [one for one in biplanes if strays and one.hex not in main]:
            gap = min(_nearest(where, main) for chain in strays for where in chain)
            verb, them = ("is", "it") if len(apart) == 1 else ("are", "them")
            message = f"{_named(apart)} {verb} {_hexes(gap)} from the rest of division {name}"
            fix = f"Move {them} to within {_hexes(numbers.DIVISION_GAP)} of another of its biplanes."
            yield error("division", _ids(apart), f"{message}. {fix}")


def _formation(zeppelins: Sequence[Aircraft], london: Facing) -> Iterator[Finding]:
    centres: dict[Hex, int] = defaultdict(int)
    for one in zeppelins:
        centres[one.hex] += 1
    for one in zeppelins:
        if one.facing != london:
            message = f"{one.id} faces {one.facing.name}, not down the lanes to the far end."
            yield warning("formation", [one.id], f"{message} Face it {london.name}.")
        if len(centres) > 1 and centres[one.hex] == 1 and (gap := _nearest(one.hex, centres)) > numbers.FORMATION_GAP:
            message = f"{one.id} is {_hexes(gap)} from the nearest zeppelin, centre to centre."
            yield warning("formation", [one.id], f"{message} Move it to within {numbers.FORMATION_GAP}.")


def check_aircraft(board: Board, aircraft: Sequence[Aircraft], typed_facings: Sequence[str] = ()) -> list[Finding]:
    """`typed_facings` has one for each aircraft, as the setup gave it."""
    findings = [*_forces(aircraft), *duplicate_ids(_ids(aircraft))]
    filling = [(one, one.hexes) for one in aircraft]
    for n, typed in enumerate(typed_facings):
        if typed not in Facing.__members__:
            one = aircraft[n]
            filling[n] = one, (one.hex,)  # with no facing, only the centre is known
            fault = "points at a corner" if typed in ("N", "S") else "is not a hexside"
            fixes = [f"{typed}E", f"{typed}W"] if typed in ("N", "S") else list(Facing.__members__)
            message = f"{one.id} faces {quoted(typed)}, which {fault}. Use {listed(fixes, 'or')}."
            findings.append(error("facing", [one.id], message))
    london = way_to_london(board, aircraft)
    return [
        *findings,
        *_off_board(board, filling),
        *_stacking(board, filling),
        *_separation(filling),
        *_ends(board, aircraft, london),
        *_divisions(aircraft),
        *_formation(of_kind(aircraft, "zeppelin"), london),
    ]


def _seating(table: Table, class_size: int) -> Iterator[Finding]:
    name = table.name or "The table"
    if table.pupils > CROWDED:
        enough = min(math.ceil(class_size / _COMFORTABLE), limits.TABLES)
        message = f"{name} has {table.pupils} pupils; over {CROWDED} is a crowd round one board."
        yield warning("crowded", [], f"{message} Try --tables {enough}.")
    for side in (table.zeppelins, table.biplanes):
        if table.pupils and (empty := [one for one in side if not table.crew(one)]):
            message = f"{name} has no pupil to fly {_named(empty)}."
            yield warning("unflown", _ids(empty), f"{message} Put a pupil on that side, or fly them yourself.")


def check(raid: Raid) -> list[Finding]:
    """Raises an InputError if the forces or the class cannot be placed at all."""
    board, all_tables = raid.board.laid_out.board, tables(raid)
    facings = [unit.facing for unit in raid.units or ()]
    # Tables with the same forces have the same faults, and each is told once.
    by_forces = {(len(table.zeppelins), len(table.biplanes)): table for table in all_tables}
    findings = [finding for table in by_forces.values() for finding in check_aircraft(board, table.aircraft, facings)]
    class_size = sum(table.pupils for table in all_tables)
    findings += [finding for table in all_tables for finding in _seating(table, class_size)]
    return list(dict.fromkeys(findings))
