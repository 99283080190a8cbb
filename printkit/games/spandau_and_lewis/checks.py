"""A setup against the rules."""

from collections.abc import Iterator

from printkit.errors import counted
from printkit.games.spandau_and_lewis import rules
from printkit.games.spandau_and_lewis.setup import Dogfight
from printkit.rules.findings import Finding, duplicate_ids, error


def check(dogfight: Dogfight) -> Iterator[Finding]:
    for plane in dogfight.planes:
        if plane.speed_inches < rules.SLOWEST:
            fix = f"every aircraft moves at least {rules.SLOWEST} in. Raise it (speeds are written as at 1/300)."
            yield error("speed", [plane.id], f"{plane.id} has a speed of {plane.speed_inches:g} in; {fix}")
        if {"novice", "skilled"} <= plane.qualities:
            yield error("pilot", [plane.id], f"{plane.id}'s pilot is both novice and skilled; keep one.")
        if {"agile", "crate"} <= plane.qualities:
            yield error("traits", [plane.id], f"{plane.id} is both agile and a crate; keep one.")
    if (sides := len(dogfight.sides)) < rules.FEWEST_SIDES:
        fix = f"a dogfight needs at least {rules.FEWEST_SIDES}. Add [[planes]] with another side."
        yield error("forces", [], f"The setup has {counted(sides, 'side')}; {fix}")
    yield from duplicate_ids(plane.id for plane in dogfight.planes)
