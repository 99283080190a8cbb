"""That a file has each of its pages once, in order."""

from collections.abc import Iterator, Sequence

from printkit.verify.manifest import Intent, Manifest
from printkit.verify.readings import Reading
from printkit.verify.results import Check


def _name(position: int, intent: Intent) -> str:
    return f"page {position + 1}" + (f" (tile {intent.tile.name})" if intent.tile else "")


def sequence_checks(manifest: Manifest, readings: Sequence[Reading]) -> Iterator[Check]:
    count = len(manifest.pages)
    yield Check("page count", len(readings) == count, str(count), str(len(readings)))
    seen: dict[int, int] = {}
    last = -1
    for reading in readings:
        position = reading.position
        if position is None:
            yield Check("page footer", False, reading.intent.caption, "not found", reading.page)
        elif position in seen:
            found = f"repeated: pages {seen[position]} and {reading.page} are the same"
            yield Check("page repeated", False, f"{_name(position, reading.intent)} once", found, reading.page)
        else:
            if position < last:
                wanted = f"{_name(position, reading.intent)} before {_name(last, manifest.pages[last])}"
                yield Check("page order", False, wanted, "after it", reading.page)
            seen[position], last = reading.page, position
    for position, intent in enumerate(manifest.pages):
        if position not in seen:
            yield Check("page missing", False, _name(position, intent), "missing", position + 1)
