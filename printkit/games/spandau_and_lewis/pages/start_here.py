"""What the game is, the five types with our example figures, and how to mount them."""

from printkit.drawing.art import art, art_size
from printkit.drawing.inks import SLATE
from printkit.drawing.lettering import READING_SIZE, label
from printkit.drawing.shapes import Figure, Shape
from printkit.games.spandau_and_lewis import rules
from printkit.games.spandau_and_lewis.setup import Dogfight
from printkit.layout.blocks import caption, figure
from printkit.parts.job import Job
from printkit.parts.prose import prose
from printkit.parts.start_here import Briefing


def _types(job: Job[Dogfight], width: float) -> Figure:
    step = width / len(rules.TYPES)
    sizes = {name: art_size(name, job.bw) for name in rules.TYPES}
    scale = step / max(span for span, _ in sizes.values())
    depth = scale * max(length for _, length in sizes.values())
    shapes: list[Shape] = []
    for index, (name, kind) in enumerate(rules.TYPES.items()):
        x = step * (index + 0.5)
        shapes += [
            art(name, job.bw, (x, depth / 2), sizes[name][1] * scale),
            label((x, depth + 9), kind.title, 10, True),
            label(
                (x, depth + 21), f"speed {job.setup.distance(kind.speed)}, {kind.hits} hits", READING_SIZE, ink=SLATE
            ),
        ]
    return Figure(width, depth + 27, shapes)


def briefing(job: Job[Dogfight]) -> Briefing:
    text = prose("spandau-and-lewis/start-here.md.j2", rules=rules, dogfight=job.setup)
    examples = caption("The draft has no aircraft figures, so these are our examples. Change them in setup.toml.")
    return Briefing(
        [*text["opening"], figure(lambda width: _types(job, width)), examples], text["supplies"], text["closing"]
    )
