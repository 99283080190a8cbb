"""One folder a game, found by looking: its data, its rules and its own pages. docs/adding-a-game.md shows how."""

import pkgutil
from importlib import import_module
from types import ModuleType
from typing import Any

from printkit.errors import InputError, listed, quoted, suggestion
from printkit.games.game import Game
from printkit.inputs.fields import keyword


def game_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__) if module.ispkg)


def find_game(typed: object) -> Game[Any]:
    """Imports that game alone. An unknown name is a ValueError, for the caller to give a place."""
    name = keyword(typed).replace("&", "and")
    if name not in game_names():
        raise ValueError(f"{quoted(typed)} is not a game. {suggestion(name, game_names())}")
    game: Game[Any] = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
    return game


def game_module(game: Game[Any], name: str, lack: str) -> ModuleType:
    """A module that only some games have. `lack` says what a game without it cannot do."""
    if module := game.module(name):
        return module
    able = listed(other for other in game_names() if find_game(other).module(name))
    raise InputError(f"{game.name} {lack}. That is for {able}.")
