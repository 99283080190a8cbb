"""Many games of one setup."""

from collections.abc import Callable, Sequence

from printkit import limits
from printkit.errors import InputError, quoted, suggestion
from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, of_kind
from printkit.games.zeppelins_over_london.engine.pilots import LEVELS
from printkit.games.zeppelins_over_london.engine.play import Game, play, turns_to_cross
from printkit.games.zeppelins_over_london.engine.summary import Summary, Tally
from printkit.geometry.board import Board


def tally(
    board: Board,
    aircraft: Sequence[Aircraft],
    games: int,
    seed: int,
    level: str,
    on_game: Callable[[Game], object] | None = None,
) -> Tally:
    played = []
    for number in range(1, games + 1):
        played.append(play(board, aircraft, seed, level, number=number))
        if on_game:
            on_game(played[-1])
    return Tally(
        games=games,
        british_wins=sum(game.result == "british" for game in played),
        draws=sum(game.result == "draw" for game in played),
        turns=sum(game.turns for game in played),
        zeppelins_down=sum(game.zeppelins_down for game in played),
        biplanes_down=sum(game.biplanes_down for game in played),
    )


def _check_work(board: Board, aircraft: int, games: int) -> None:
    if games < 1:
        raise InputError(f"{games} is too few games. Use 1 or more.")
    if games > limits.GAMES_SIMULATED:
        raise InputError(f"{limits.over('games', games, limits.GAMES_SIMULATED)}. Use fewer.")
    if aircraft > limits.AIRCRAFT_SIMULATED:
        raise InputError(f"{limits.over('aircraft to simulate', aircraft, limits.AIRCRAFT_SIMULATED)}. Use fewer.")
    moves_a_game = aircraft * turns_to_cross(board)
    if games * moves_a_game > limits.MOVES_SIMULATED:
        over = limits.over("moves to simulate", games * moves_a_game, limits.MOVES_SIMULATED)
        raise InputError(f"{over}. Use --games {limits.MOVES_SIMULATED // moves_a_game} or fewer.")


def simulate(
    board: Board,
    aircraft: Sequence[Aircraft],
    games: int = 200,
    seed: int = 0,
    level: str = "sensible",
    on_game: Callable[[Game], object] | None = None,
) -> Summary:
    """`on_game` is given each game as it ends. The setup must be legal."""
    if (level := level.casefold()) not in LEVELS:
        raise InputError(f"{quoted(level)} is not a level of play. {suggestion(level, LEVELS)}")
    _check_work(board, len(aircraft), games)
    forces = len(of_kind(aircraft, "zeppelin")), len(of_kind(aircraft, "biplane"))
    return tally(board, aircraft, games, seed, level, on_game).summary(level, seed, *forces)
