"""Gives everyone at one table a seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, of_kind
from printkit.games.zeppelins_over_london.engine.crews import FULL_CREW, posts
from printkit.games.zeppelins_over_london.engine.pupils import Player, Side


@dataclass(frozen=True)
class Seat:
    """A player who flies several aircraft has a seat in each, all with the same number."""

    number: int  # the place in the class list, from 1; 0 for a unit's player who is not in the class
    name: str  # empty when the class is only a number
    side: Side
    aircraft: str  # its id
    role: str
    duty: str

    @property
    def label(self) -> str:
        return self.name or f"Pupil {self.number}"


def british_among(players: Sequence[Player], wanted: int) -> int:
    """As near to `wanted` as those with a side of their own allow."""
    sides = [player.side for player in players]
    return min(max(wanted, sides.count("british")), len(sides) - sides.count("german"))


def _british_wanted(players: int, aircraft: Sequence[Aircraft], claims: Mapping[str, Player]) -> int:
    zeppelins, biplanes = of_kind(aircraft, "zeppelin"), of_kind(aircraft, "biplane")
    commanders, pilots = (sum(one.player not in claims for one in side) for side in (zeppelins, biplanes))
    if players >= commanders + pilots:
        past_full_crews = players - commanders - pilots - len(zeppelins) * (FULL_CREW - 1)
        return pilots + min(max(past_full_crews, 0), len(biplanes))
    share = int(players * pilots / (commanders + pilots) + 0.5)
    return min(max(share, 1), players - 1) if commanders and pilots else share


def _crews(aircraft: Sequence[Aircraft], players: Sequence[Player], claims: Mapping[str, Player]) -> list[list[Player]]:
    """For each aircraft of one side. Neighbours in the list share a crew, and one player's aircraft fly together."""
    unclaimed = sum(one.player not in claims for one in aircraft)
    waiting = list(players)
    if 0 < len(players) < unclaimed:
        waiting = [players[n * len(players) // unclaimed] for n in range(unclaimed)]
    each, left_over = divmod(max(0, len(players) - unclaimed), len(aircraft) or 1)
    crews = []
    for n, one in enumerate(aircraft):
        crew = [claims[one.player]] if one.player in claims else []
        joining = 1 - len(crew) + each + (n < left_over)
        crews.append(crew + waiting[:joining])
        del waiting[:joining]
    return crews


def seat(aircraft: Sequence[Aircraft], free: Sequence[Player], claims: Mapping[str, Player]) -> list[list[Seat]]:
    """The crew of each aircraft, in their order. `claims` says who each `player` is; `free` is everyone else."""
    count = british_among(free, _british_wanted(len(free), aircraft, claims))
    if len(kinds := {one.kind for one in aircraft}) == 1:
        count = len(free) if "biplane" in kinds else 0
    by_side = sorted(free, key=lambda player: ("german", None, "british").index(player.side))
    british = set(by_side[len(free) - count :])
    crews = {
        "zeppelin": iter(_crews(of_kind(aircraft, "zeppelin"), [p for p in free if p not in british], claims)),
        "biplane": iter(_crews(of_kind(aircraft, "biplane"), [p for p in free if p in british], claims)),
    }
    seats = []
    for one in aircraft:
        crew = next(crews[one.kind])
        side: Side = "german" if one.is_zeppelin else "british"
        taken = zip(crew, posts(one.kind, len(crew)) if crew else [], strict=True)
        seats.append([Seat(player.number, player.name, side, one.id, *post) for player, post in taken])
    return seats
