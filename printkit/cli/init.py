"""`init`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from printkit.cli.options import OUTPUT, Command, Overwrite, with_setup_options
from printkit.cli.terminal import say
from printkit.errors import InputError
from printkit.games import find_game
from printkit.inputs.sheets import SHEET_SUFFIXES
from printkit.kit.loading import FLAGSHIP, load
from printkit.kit.starter import STARTER_OPTIONS, refuse_existing, write_starter


def init(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="See `printkit games`.", show_default=False)
    ] = None,
    out: Annotated[
        str, typer.Option("--out", "-o", metavar="FILE", help="The file to write.", rich_help_panel=OUTPUT)
    ] = "setup.toml",
    overwrite: Overwrite = False,
    **options: object,
) -> None:
    """Write a commented setup file to edit. On a terminal it asks a few questions first."""
    is_folder = os.path.isdir(out) or out[-1:] in ("", "/", os.sep)  # noqa: PTH112 (never raises)
    path = Path(out, "setup.toml") if is_folder else Path(out)
    if path.suffix.lower() in SHEET_SUFFIXES:
        raise InputError(f"{path}: that is the name of a sheet, and a setup is a TOML file. End the name in .toml.")
    given = {name: value for name, value in options.items() if value is not None}
    try:
        game = game and find_game(game).name
    except ValueError as problem:
        raise InputError(str(problem)) from None
    if not overwrite:
        refuse_existing(path)
    if sys.stdin and sys.stdin.isatty():
        from printkit.cli.interview import interview

        game, given = interview(game, given)
    write_starter(load(game or FLAGSHIP, given), given, path)
    shown = f'"{path}"' if " " in str(path) else path
    say(f"Wrote {path}. Edit it if you like.\nNext: printkit kit {shown}")


def command(name: str) -> tuple[Command, str]:
    return with_setup_options(init, STARTER_OPTIONS, only=True), "printkit init airborne --out drop.toml"
