"""A setup as the tables that play it: their aircraft, and who sits where."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from printkit import limits
from printkit.errors import InputError
from printkit.games.zeppelins_over_london.engine import numbers
from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, of_kind
from printkit.games.zeppelins_over_london.engine.deployment import deploy
from printkit.games.zeppelins_over_london.engine.forces import biplanes_to_match, forces_for, zeppelins_to_match
from printkit.games.zeppelins_over_london.engine.placing import placed
from printkit.games.zeppelins_over_london.engine.pupils import Player, groups
from printkit.games.zeppelins_over_london.engine.seating import Seat, british_among, seat

if TYPE_CHECKING:
    from printkit.games.zeppelins_over_london.setup import Raid


@dataclass(frozen=True)
class Table:
    number: int  # from 1
    name: str  # such as 'Table 2'; empty for a lone table
    aircraft: list[Aircraft]  # `player` is the name in the first seat
    seats: list[Seat]  # aircraft by aircraft

    @property
    def zeppelins(self) -> list[Aircraft]:
        return of_kind(self.aircraft, "zeppelin")

    @property
    def biplanes(self) -> list[Aircraft]:
        return of_kind(self.aircraft, "biplane")

    @property
    def pupils(self) -> int:
        return len({taken.number for taken in self.seats if taken.number})

    def crew(self, aircraft: Aircraft) -> list[Seat]:
        """The commander or pilot first. Empty when nobody is known to fly it."""
        return self._crews.get(aircraft.id, [])

    @cached_property
    def _crews(self) -> dict[str, list[Seat]]:
        crews: dict[str, list[Seat]] = {}
        for taken in self.seats:
            crews.setdefault(taken.aircraft, []).append(taken)
        return crews


def _british_share(players: int) -> int:
    """About half, in whole divisions once there are enough for one."""
    about_half = (players + 1) // 2 + players // 14  # up to 4 in 7 still leaves a pupil for each zeppelin
    return about_half // numbers.DIVISION_SIZE * numbers.DIVISION_SIZE or about_half


def _forces(raid: Raid, players: Sequence[Player]) -> tuple[int, int]:
    zeppelins, biplanes = raid.forces.zeppelins, raid.forces.biplanes
    if not players:
        chosen = numbers.DEFAULT_ZEPPELINS, numbers.DEFAULT_BIPLANES
    elif zeppelins is None and biplanes is None:
        chosen = forces_for(raid.board.laid_out.board, british_among(players, _british_share(len(players))))
    else:
        chosen = zeppelins_to_match(biplanes or 0), biplanes_to_match(zeppelins or 0)
    return chosen[0] if zeppelins is None else zeppelins, chosen[1] if biplanes is None else biplanes


def _aircraft(raid: Raid, players: Sequence[Player]) -> list[Aircraft]:
    board, naming = raid.board.laid_out.board, raid.counters
    if raid.units is not None:
        return placed(board, raid.units)
    return deploy(board, *_forces(raid, players), naming.prefix, naming.first_serial, naming.serial_prefix)


def _table(number: int, name: str, aircraft: list[Aircraft], players: list[Player], in_class: Collection[str]) -> Table:
    """A unit's player flies it at that pupil's own table, and one who is not in the class list at the first."""
    here = {player.name.casefold(): player for player in reversed(players)}
    nameless = (player for player in players if not player.name)
    claims: dict[str, Player] = {}
    taken = set()
    for wanted in filter(None, (one.player for one in aircraft)):
        key = wanted.casefold()
        if key not in here and key not in in_class and number == 1:
            here[key] = next(nameless, Player(0))._replace(name=wanted)
        if key in here:
            claims[wanted] = here[key]
            taken.add(here[key].number)
    crews = seat(aircraft, [player for player in players if player.number not in taken], claims)
    flown = [replace(one, player=crew[0].name if crew else "") for one, crew in zip(aircraft, crews, strict=True)]
    return Table(number, name, flown, [place for crew in crews for place in crew])


@dataclass(frozen=True)
class _ByIdentity:
    """A cache key that costs nothing to hash, however many units there are."""

    raid: Raid

    def __hash__(self) -> int:
        return id(self.raid)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.raid is self.raid


@lru_cache(maxsize=4)
def _tables(key: _ByIdentity) -> list[Table]:
    raid, found = key.raid, groups(key.raid.classroom)
    in_class = {player.name.casefold() for group in found for player in group.players}
    forces = [_aircraft(raid, group.players) for group in found]
    if (total := sum(map(len, forces))) > limits.COUNTERS:
        raise InputError(f"{limits.over('aircraft', total, limits.COUNTERS)}. Use fewer aircraft or fewer tables.")
    return [
        _table(number, group.name, aircraft, group.players, in_class)
        for number, (group, aircraft) in enumerate(zip(found, forces, strict=True), 1)
    ]


def tables(raid: Raid) -> list[Table]:
    """With no classroom, one nameless table. Raises an InputError if the forces or the class cannot be placed."""
    return list(_tables(_ByIdentity(raid)))
