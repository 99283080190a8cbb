"""Reads the files that users bring."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import SerializationInfo

from printkit import limits
from printkit.errors import InputError


@dataclass(frozen=True)
class Attachment:
    """A picture or font that a setup names. A kit keeps a copy, so that it can be rebuilt anywhere."""

    name: str
    data: bytes = field(repr=False)


def keep_with_kit(attachment: Attachment, info: SerializationInfo) -> str:
    """How a saved setup names an attachment: whoever saves it passes a `keep` function that returns the name."""
    keep: Callable[[Attachment], str] | None = (info.context or {}).get("keep")
    return keep(attachment) if keep else attachment.name


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder. Name a file in it.")
        if (size := path.stat().st_size) > limit:
            raise InputError(f"{path}: {limits.over('bytes', size, limit)}. Use a smaller file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe or a device has no size to ask for
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check the name and the folder.") from None
    except (OSError, ValueError) as problem:
        reason = getattr(problem, "strerror", problem)
        raise InputError(f"{path}: cannot be read ({reason}). Close it elsewhere, or check its name.") from None
    if len(data) > limit:
        raise InputError(f"{path}: {limits.over('bytes', len(data), limit)}. Use a smaller file.")
    return data


def read_text(path: Path, limit: int) -> str:
    from charset_normalizer import from_bytes

    # Without the short list, short Windows-encoded files with accents are taken for other code pages.
    text = from_bytes(read_bytes(path, limit), cp_isolation=["ascii", "utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise InputError(f"{path}: this is not a text file that printkit can read. Save it as UTF-8 text.")
    return str(text)
