"""What a build reports."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Output:
    """One file that was written. A file that is not for printing has no sheets."""

    path: Path
    about: str
    sheets: int = 0
    stock: str = ""
    copies: int = 1


@dataclass(frozen=True)
class Build:
    files: tuple[Output, ...]
    warnings: tuple[str, ...]
