"""A user's own picture: a backdrop for the board, or the art on a counter."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import PlainSerializer, PlainValidator, SerializationInfo, ValidationInfo

from printkit import limits
from printkit.errors import InputError
from printkit.inputs.fields import user_path
from printkit.inputs.files import Attachment, keep_with_kit, read_bytes

THAMES = "thames"


class Raster(NamedTuple):
    """Ready to embed: upright, 8 bits a channel, grey or RGB, with alpha only in a PNG."""

    data: bytes
    suffix: Literal[".jpg", ".png"]


@dataclass(frozen=True)
class Picture:
    """Equal when the contents are, whatever the files are called."""

    source: Attachment = field(compare=False)
    aspect: float = field(compare=False)  # width over height, when upright
    pixels: tuple[int, int] | None = field(compare=False)  # None for an SVG
    _data: bytes = field(init=False, repr=False)  # bytes remember their hash

    def __post_init__(self) -> None:
        object.__setattr__(self, "_data", self.source.data)

    def raster(self, width_points: float, grey: bool) -> Raster:
        """An SVG is drawn finely enough to print that wide. Other pictures keep their own pixels."""
        from printkit.inputs import bitmaps

        data, name = self.source.data, self.source.name
        if self.pixels is None:
            from printkit.inputs import svg_files

            data = svg_files.rendered(data, name, *svg_files.print_pixels(width_points, self.aspect))
        return Raster(*bitmaps.printable(data, name, grey))


def read_picture(path: Path) -> Picture:
    data = read_bytes(path, limits.ATTACHMENT_BYTES)
    if path.suffix.lower() == ".svg":
        from printkit.inputs import svg_files

        data, aspect = svg_files.read_svg(data, path)
        return Picture(Attachment(path.name, data), aspect, None)
    from printkit.inputs import bitmaps

    width, height = bitmaps.upright_size(data, str(path))
    return Picture(Attachment(path.name, data), width / height, (width, height))


def _picture(typed: object, info: ValidationInfo) -> Picture:
    if isinstance(typed, Picture):
        return typed
    path = user_path(typed, info)
    already_read: dict[Path, Picture] = {} if info.context is None else info.context.setdefault("pictures", {})
    if path not in already_read:
        try:
            already_read[path] = read_picture(path)
        except InputError as problem:
            raise ValueError(str(problem)) from None  # so that the row, key or option is named as well
    return already_read[path]


def _backdrop(typed: object, info: ValidationInfo) -> Picture | str:
    return THAMES if str(typed).strip().casefold() == THAMES else _picture(typed, info)


def _saved(picture: Picture | str, info: SerializationInfo) -> str:
    return picture if isinstance(picture, str) else keep_with_kit(picture.source, info)


PictureFile = Annotated[Picture, PlainValidator(_picture), PlainSerializer(_saved)]
Backdrop = Annotated[Picture | str, PlainValidator(_backdrop), PlainSerializer(_saved)]  # the str is THAMES
