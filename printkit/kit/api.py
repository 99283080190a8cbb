"""The functions that printkit promises to keep. docs/python.md describes them."""

import os

from printkit.kit.checking import Report, check
from printkit.kit.loading import load
from printkit.kit.results import Build


def build_kit(
    what: str | os.PathLike[str] | None = None,
    out: str | os.PathLike[str] | None = None,
    *,
    force: bool = False,
    overwrite: bool = False,
    **options: object,
) -> Build:
    """Writes a whole kit into the folder `out`.

    `what` is a game's name or a setup file. `options` are the command line's, with underscores: paper="a4", bw=True.
    Raises InputError if the input cannot be used, and RulesError if the setup breaks a rule and `force` is false.
    """
    from printkit.kit.whole import make_kit

    return make_kit(load(what, options), out, force=force, overwrite=overwrite)


def build_part(
    part: str,
    what: str | os.PathLike[str] | None = None,
    out: str | os.PathLike[str] | None = None,
    *,
    force: bool = False,
    overwrite: bool = False,
    dpi: int = 100,
    **options: object,
) -> Build:
    """Writes one part, such as "map", to the .pdf, .svg or .png file `out`. Otherwise as build_kit."""
    from printkit.kit.single import make_part

    loaded = load(what, options, part.lower())
    return make_part(part.lower(), loaded, out, force=force, overwrite=overwrite, dpi=dpi)


def validate(what: str | os.PathLike[str], **options: object) -> Report:
    """Every finding about a setup file, or a game's default setup. Raises InputError if it cannot be read."""
    return check(load(what, options))
