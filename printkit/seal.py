"""How printkit knows a file as its own and unchanged, and so safe to replace: each one carries its own checksum."""

import hashlib
import os
import re
import zlib
from pathlib import Path

from printkit.errors import InputError

BLANK_SEAL = "printkit-seal:" + "0" * 16
# The four bytes after the seal are left out of the sum, because in a PNG they are a checksum of the seal.
_SEAL = re.compile(rb"printkit-seal:([0-9a-f]{16}).{0,4}", re.S)


def _checksum(data: bytes) -> bytes:
    # Git on Windows changes line ends, which is no edit.
    return hashlib.sha256(_SEAL.sub(b"", data.replace(b"\r\n", b"\n"), count=1)).hexdigest()[:16].encode()


def sealed(data: bytes) -> bytes:
    """Fills in the BLANK_SEAL that the data holds."""
    end = data.index(BLANK_SEAL.encode()) + len(BLANK_SEAL)
    head, tail = data[: end - 16] + _checksum(data), data[end:]
    if data.startswith(b"\x89PNG"):
        tail = zlib.crc32(head[head.rindex(b"tEXt") :]).to_bytes(4) + tail[4:]
    return head + tail


def is_ours(path: Path) -> bool:
    """Whether printkit made the file, and nobody has changed it since."""
    try:
        data = path.read_bytes() if os.path.isfile(path) else b""  # noqa: PTH113 (never raises)
    except OSError as problem:
        raise InputError(f"{path}: cannot be read ({problem.strerror}). Close it in other programs.") from None
    seal = _SEAL.search(data)
    return seal is not None and seal[1] == _checksum(data)


def is_in_the_way(path: Path) -> bool:
    """Whether writing there would lose somebody's work."""
    return os.path.isfile(path) and path.stat().st_size > 0 and not is_ours(path)  # noqa: PTH113 (never raises)


def refuse_to_overwrite(path: Path) -> None:
    if is_in_the_way(path):
        fix = "Move it, choose another --out, or add --overwrite."
        raise InputError(f"{path}: printkit did not make this file, or it has been changed since. {fix}")
