"""The seats in an aircraft, and what the player in each one does."""

from typing import NamedTuple

from printkit.errors import listed
from printkit.games.zeppelins_over_london.engine.numbers import ZEPPELIN_DICE, Kind


class Post(NamedTuple):
    role: str
    duty: str


_ROLL = f"{ZEPPELIN_DICE} dice at each biplane in range"
_GUNNERS = ("Top gunner", "Tail gunner", "Nose gunner", "Port gunner", "Starboard gunner")
_JOBS = ("chooses the course", "moves the counter", "rolls for the guns", "marks hits and fires")  # a seat for each
_RELIEFS = (
    Post("Lookout", "Counts the range to each biplane and calls the targets."),
    Post("Navigator", "Counts the hexes to London and checks each move."),
    Post("Fire watch", "Places fire markers and calls their hits as each turn starts."),
    Post("Wireless operator", "Agrees the course with the other zeppelins."),
    Post("Relief gunner", "Takes a turn with the gunners' dice."),
)
_GROUND_CREW = (
    Post("Plotter", "Counts the hexes to the target and checks each move."),
    Post("Mechanic", "Checks the dice and tallies every roll."),
)

FULL_CREW = len(_JOBS) + len(_GUNNERS) - 1  # past this, biplanes take observers before crews grow any more


def _repeated(extra: tuple[Post, ...], count: int) -> list[Post]:
    rounds = [divmod(n, len(extra)) for n in range(count)]
    return [Post(f"{extra[n].role} {lap + 1}", extra[n].duty) if lap else extra[n] for lap, n in rounds]


def _zeppelin_posts(size: int) -> list[Post]:
    shooting = f"Takes turns to roll {_ROLL}." if size > len(_JOBS) else f"Rolls {_ROLL}."
    first_gunner, *more_gunners = (Post(role, shooting) for role in _GUNNERS)
    return [
        Post("Commander", f"{listed([_JOBS[0], *_JOBS[size:]]).capitalize()}."),
        Post("Helmsman", "Moves the counter, hex by hex."),
        first_gunner,
        Post("Engineer", "Marks hits and fires on the record."),
        *more_gunners,
        *_repeated(_RELIEFS, size - FULL_CREW),
    ]


def _biplane_posts(size: int) -> list[Post]:
    return [
        Post(
            "Pilot", "Flies the biplane, rolls for its gun and marks its hits." if size == 1 else "Flies the biplane."
        ),
        Post("Observer", "Rolls for the gun and marks the hits."),
        *_repeated(_GROUND_CREW, size - 2),
    ]


def posts(kind: Kind, size: int) -> list[Post]:
    """For a crew of that size. The first is in command, and does whatever nobody else is there to do."""
    return (_zeppelin_posts(size) if kind == "zeppelin" else _biplane_posts(size))[:size]
