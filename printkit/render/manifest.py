"""What a PDF says it is meant to be, for `verify` to hold it to. docs/verify.md gives the format."""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence

from printkit.drawing.shapes import Claim, Group, Shape
from printkit.geometry.plane import Box, Matrix
from printkit.layout.pages import Document, Page

FORMAT = 1


def _claims(shapes: Sequence[Shape], matrix: Matrix) -> Iterator[Claim]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _claims(shape.shapes, shape.matrix.then(matrix) if shape.matrix else matrix)
        elif isinstance(shape, Claim):
            turned = abs(matrix.b) > abs(matrix.a) and shape.kind in ("cut", "art")
            width, height = (shape.height, shape.width) if turned else (shape.width, shape.height)
            yield Claim(shape.kind, shape.label, matrix.apply(shape.centre), width, height, shape.role)


def _shows_whole(claim: Claim, page: Page) -> bool:
    """A tile shows only part of its drawing, and what it cuts through cannot be measured on it."""
    if "tile" not in page.facts or claim.role == "ruler":
        return True
    reach = {"line": (claim.width,) * 2, "hex": (claim.width * 1.16,) * 2}.get(claim.kind, (claim.width, claim.height))
    box, live = Box.centred(claim.centre, *reach), page.sheet.live
    return box.x >= 0 and box.y >= 0 and box.right <= live.right and box.bottom <= live.bottom


def _rounded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _rounded(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(inner) for inner in value]
    return round(value, 4) + 0.0 if isinstance(value, float) else value


def _page_entry(document: Document, page: Page) -> dict[str, object]:
    sheet = page.sheet
    claims = [claim for claim in _claims(page.shapes, Matrix()) if _shows_whole(claim, page)]
    return {
        "part": document.part,
        "paper": _rounded([sheet.width, sheet.height]),
        "margin": _rounded([sheet.margin_x, sheet.margin_y]),
        "scale": [sheet.scale_x, sheet.scale_y],
        "back": page.is_back,
        "claims": [_rounded([c.kind, c.role, c.label, *c.centre, c.width, c.height]) for c in claims],
        **{key: _rounded(fact) for key, fact in page.facts.items()},
    }


def manifest(documents: Sequence[Document]) -> str:
    pages = [_page_entry(document, page) for document in documents for page in document.pages]
    content = {"game": documents[0].game, "bw": documents[0].bw, "pages": pages}
    packed = zlib.compress(json.dumps(content, separators=(",", ":")).encode())
    return f"printkit:{FORMAT}:{base64.b64encode(packed).decode()}"
