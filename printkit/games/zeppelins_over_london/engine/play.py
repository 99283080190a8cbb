"""One whole game between simulated players, with a record of it if asked."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from printkit.games.zeppelins_over_london.engine import numbers
from printkit.games.zeppelins_over_london.engine.aircraft import Aircraft, Sky, of_kind, way_to_london
from printkit.games.zeppelins_over_london.engine.damage import Damage, Result, result
from printkit.games.zeppelins_over_london.engine.moves import Move
from printkit.games.zeppelins_over_london.engine.pilots import Pilots
from printkit.games.zeppelins_over_london.engine.shooting import (
    Shot,
    biplane_shot,
    hits_from,
    starts_fire,
    zeppelin_shots,
)
from printkit.geometry.board import Board
from printkit.geometry.hexes import ORIGIN

Fate = Literal["shot down", "burned", "escaped", "left"]


class Flight(NamedTuple):
    aircraft: Aircraft  # before the move
    move: Move


class Volley(NamedTuple):
    shot: Shot
    rolls: tuple[int, ...]  # the red die, where there is one, is the first
    hits: int
    fire: bool


@dataclass
class Turn:
    """What happened, in the order of these fields and of each list."""

    number: int
    before: list[Aircraft]
    burns: dict[str, int] = field(default_factory=dict)  # hits from fires, by id
    zeppelin_moves: list[Flight] = field(default_factory=list)
    zeppelin_volleys: list[Volley] = field(default_factory=list)
    biplane_moves: list[Flight] = field(default_factory=list)
    biplane_volleys: list[Volley] = field(default_factory=list)
    gone: dict[str, Fate] = field(default_factory=dict)
    after: list[Aircraft] = field(default_factory=list)
    damage: dict[str, Damage] = field(default_factory=dict)  # of every aircraft so far


@dataclass(frozen=True)
class Game:
    result: Result
    turns: int
    zeppelins_down: int
    zeppelins_escaped: int
    biplanes_down: int
    record: list[Turn]  # empty unless asked for


def turns_to_cross(board: Board) -> int:
    return math.ceil(board.length / numbers.ZEPPELIN_SPEED)


def turn_limit(board: Board) -> int:
    """When time is up in a simulated game."""
    return 3 * turns_to_cross(board)


class _Umpire:
    def __init__(self, board: Board, aircraft: Sequence[Aircraft], level: str, chance: Random) -> None:
        self.sky = Sky(board, aircraft, way_to_london(board, aircraft))
        self.chance = chance
        self.pilots = Pilots(self.sky, level, chance)
        self.flying = {one.id: one for one in aircraft}
        self.damage = dict.fromkeys(self.flying, Damage())
        self.turn = Turn(0, [])

    def side(self, kind: numbers.Kind) -> list[Aircraft]:
        return of_kind(self.flying.values(), kind)

    def take_off_board(self, aircraft: Aircraft, fate: Fate) -> None:
        self.sky.remove(self.flying.pop(aircraft.id))
        self.turn.gone[aircraft.id] = fate

    def fly(self, aircraft: Aircraft, move: Move) -> Flight:
        if move.escapes:
            self.take_off_board(aircraft, "escaped")
        else:
            self.sky.remove(aircraft)
            self.flying[aircraft.id] = moved = aircraft.at(move.hex, move.facing)
            self.sky.add(moved)
        return Flight(aircraft, move)

    def hurt(self, aircraft: Aircraft, damage: Damage, fate: Fate) -> None:
        self.damage[aircraft.id] = damage
        if damage.downs(aircraft.kind):
            self.take_off_board(aircraft, fate)

    def fire(self, shot: Shot) -> Volley:
        rolls = tuple([1 + int(self.chance.random() * numbers.DIE.sides) for _ in range(shot.dice)])
        hits, fire = hits_from(rolls), starts_fire(rolls, shot.red_die)
        self.hurt(shot.target, self.damage[shot.target.id].after_shot(hits, fire), "shot down")
        return Volley(shot, rolls, hits, fire)

    def play_turn(self) -> Turn:
        turn = self.turn = Turn(self.turn.number + 1, list(self.flying.values()))
        for zeppelin in self.side("zeppelin"):
            if (damage := self.damage[zeppelin.id]).fires:
                turn.burns[zeppelin.id] = damage.after_burning().hits - damage.hits
                self.hurt(zeppelin, damage.after_burning(), "burned")

        forward = ORIGIN.step(self.sky.london).q  # the leaders go first, to clear the way
        for zeppelin in sorted(self.side("zeppelin"), key=lambda one: -forward * one.hex.centre()[0]):
            turn.zeppelin_moves.append(self.fly(zeppelin, self.pilots.zeppelin_move(zeppelin)))
        zeppelins = self.side("zeppelin")
        for zeppelin in zeppelins:
            turn.zeppelin_volleys += map(self.fire, zeppelin_shots(zeppelin, self.sky))

        if zeppelins:
            doomed = [one for one in zeppelins if self.damage[one.id].after_burning().downs("zeppelin")]
            self.pilots.survey(zeppelins, doomed)
            self.play_biplanes()
        turn.after, turn.damage = list(self.flying.values()), dict(self.damage)
        return turn

    def play_biplanes(self) -> None:
        for biplane in self.side("biplane"):
            if move := self.pilots.biplane_move(biplane):
                self.turn.biplane_moves.append(self.fly(biplane, move))
            else:
                self.take_off_board(biplane, "left")
        for biplane in self.side("biplane"):
            if shot := biplane_shot(biplane, self.sky):
                self.turn.biplane_volleys.append(self.fire(shot))


def play(
    board: Board,
    aircraft: Sequence[Aircraft],
    seed: int = 0,
    level: str = "sensible",
    *,
    number: int = 1,
    record: bool = False,
) -> Game:
    """The game that `simulate` plays as its `number`th with the same seed. The setup must be legal."""
    umpire = _Umpire(board, aircraft, level, Random(f"{seed}/{number}"))
    turns, escaped, limit = [], 0, turn_limit(board)
    while umpire.side("zeppelin") and umpire.turn.number < limit:
        turn = umpire.play_turn()
        escaped += list(turn.gone.values()).count("escaped")
        if record:
            turns.append(turn)
    down = [one.kind for one in aircraft if umpire.damage[one.id].downs(one.kind)]
    outcome = result(len(of_kind(aircraft, "zeppelin")), down.count("zeppelin"))
    return Game(outcome, umpire.turn.number, down.count("zeppelin"), escaped, down.count("biplane"), turns)
