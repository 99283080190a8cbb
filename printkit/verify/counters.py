"""What must hold between pieces, from their measured sizes: ratio, fit, labels, and backs behind their fronts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from printkit.verify.claims import Found
from printkit.verify.hexes import SIXTH
from printkit.verify.plane import Nearby, Point, Rect, dot
from printkit.verify.readings import Reading, slack_for
from printkit.verify.results import ROUNDING, Check, length, some

UNIT_ROLES = ("unit", "zeppelin", "biplane")  # counters that have a roster, and so a label of their own
_LEAST_BIPLANE = 0.55  # of a hex


def pieces(readings: Sequence[Reading], kind: str, *roles: str) -> list[tuple[Reading, Found]]:
    return [(r, found) for r in readings for found in r.found if found.claim.kind == kind and found.claim.role in roles]


def _nose_to_tail(reading: Reading, piece: Found) -> float:
    if piece.claim.role == "zeppelin":
        return max(piece.size)
    if piece.claim.kind == "cut":
        return min(piece.size)
    # A user's picture may be any shape, but its nose points the short way of the counter that it is on.
    cuts = (found for found in reading.found if found.claim.kind == "cut")
    under = next((cut for cut in cuts if Rect.centred(cut.centre, *cut.size).holds(piece.centre)), None)
    return piece.size[0 if under and under.size[0] < under.size[1] - 0.1 else 1]


def _ratios(readings: Sequence[Reading], tolerance: float) -> Iterator[Check]:
    wanted = next((reading.intent.ratio for reading in readings if reading.intent.ratio), None)
    for kind in ("cut", "art") if wanted else ():
        ships, planes = (
            sorted((_nose_to_tail(*entry), entry[0].page) for entry in pieces(readings, kind, role))
            for role in ("zeppelin", "biplane")
        )
        if wanted and ships and planes and planes[0][0] > 0:
            extremes = [
                (ship[0] / plane[0], plane[1]) for ship, plane in ((ships[0], planes[-1]), (ships[-1], planes[0]))
            ]
            ratio, page = max(extremes, key=lambda entry: abs(entry[0] - wanted))
            ok = abs(ratio / wanted - 1) <= max(tolerance, ROUNDING / planes[0][0])
            yield Check(f"zeppelin to biplane ratio, {kind}", ok, f"{wanted:g}:1", f"{ratio:.3f}:1", page)


def _hex_needed(points: Sequence[Point]) -> float:
    """The smallest hex that holds an outline, with a flat or a corner at the top."""

    def width(way: Point) -> float:
        reaches = [dot(point, way) for point in points]
        return max(reaches) - min(reaches)

    return min(max(width(first * SIXTH**n) for n in range(3)) for first in (1, 1j))


def fit_checks(readings: Sequence[Reading], tolerance: float, map_hex: float | None = None) -> Iterator[Check]:
    """Against the hex that the counters were made for, or else the one measured on a kit's map."""
    for role in ("biplane", "unit"):
        sized = [
            (_hex_needed(found.points), min(found.size), map_hex or reading.intent.counter_hex, reading.page)
            for reading, found in pieces(readings, "cut", role)
            if reading.intent.counter_hex
        ]
        if not sized:
            continue
        needed, _, size, page = max(sized)
        name = f"{role} fits {'the map' if map_hex else 'a hex'}"
        ok = needed <= size * (1 + tolerance) + ROUNDING
        yield Check(name, ok, f"at most {length(size)}", length(needed), page)
        if role == "biplane":
            _, shortest, size, page = min(sized, key=lambda entry: entry[1])
            least = size * _LEAST_BIPLANE
            name = f"biplane fills {'the map' if map_hex else 'a'} hex"
            yield Check(name, shortest >= least * (1 - tolerance), f"at least {length(least)}", length(shortest), page)


def _unique_labels(readings: Sequence[Reading]) -> Iterator[Check]:
    units = [(r, found.claim.label) for r, found in pieces(readings, "cut", *UNIT_ROLES) if found.labelled]
    counts = Counter((reading.intent.part, reading.intent.table, label) for reading, label in units if label)
    twice = [(r.page, label) for r, label in units if counts[r.intent.part, r.intent.table, label] > 1]
    if twice:
        repeated = some(dict.fromkeys(label for _, label in twice))
        yield Check("labels unique", False, "each once", f"repeated: {repeated}", twice[-1][0])
    elif counts:
        yield Check("labels unique", True, "each once", "each once")


def _backs(front: Reading, back: Reading, tolerance: float) -> Iterator[Check]:
    if not (duplex := back.intent.duplex):
        return
    (width, height), slack = back.intent.live.size, 2 * slack_for(back.intent, tolerance)
    seen_through = [
        complex(width - at.real, at.imag) if duplex.flip == "long" else complex(at.real, height - at.imag)
        for at in (found.centre for found in back.found if found.claim.kind == "cut")
    ]
    near = Nearby(((at + duplex.offset, at + duplex.offset) for at in seen_through), 36)
    fronts = [found.centre for found in front.found if found.claim.kind == "cut" and found.claim.role != "back"]
    misses = [min((abs(at - centre) for at in near.to(centre)), default=None) for centre in fronts]
    name, wanted = "backs behind fronts", f"within {length(slack)}"
    if None in misses or len(fronts) != len(seen_through) or front.rotation != back.rotation:
        yield Check(name, False, wanted, f"not the back of page {front.page}", back.page)
    elif misses:
        worst = max(miss or 0 for miss in misses)
        yield Check(name, worst <= slack, wanted, length(worst), back.page)


def counter_checks(readings: Sequence[Reading], tolerance: float) -> Iterator[Check]:
    yield from _ratios(readings, tolerance)
    yield from fit_checks(readings, tolerance)
    yield from _unique_labels(readings)
    for front, back in pairwise(readings):
        yield from _backs(front, back, tolerance)
