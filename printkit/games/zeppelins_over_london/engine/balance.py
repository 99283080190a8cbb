"""Finds the zeppelins that match each number of biplanes, and stores the results for `forces` to read.

Run it after any change to the rules, the deployment or the pilots.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from printkit.games.zeppelins_over_london.engine import numbers
from printkit.games.zeppelins_over_london.engine.deployment import deploy
from printkit.games.zeppelins_over_london.engine.forces import EVEN_GAME, STORE
from printkit.games.zeppelins_over_london.engine.pilots import LEVELS
from printkit.games.zeppelins_over_london.engine.simulation import tally
from printkit.games.zeppelins_over_london.engine.summary import Tally
from printkit.geometry.board import Board

COMMAND = "python -m printkit.games.zeppelins_over_london.engine.balance"
BIPLANES = (*range(1, 21), 24, 28, 32, 36, 40)
GAMES = 400
SEED = 0
# The search rolls other dice than the stored games, so that a lucky run is not both chosen and reported.
_SEARCH_SEED = 1
_SEARCH_FLIGHTS = 2_000  # games times biplanes, for each candidate
_EVEN = sum(EVEN_GAME) / 2
_ALSO_STORED = {numbers.DEFAULT_BIPLANES: (6, numbers.DEFAULT_ZEPPELINS)}  # 6 shows why the default is not smaller


def _tally(zeppelins: int, biplanes: int, games: int, seed: int, level: str) -> Tally:
    return tally(Board(), deploy(Board(), zeppelins, biplanes), games, seed, level)


def _matching_zeppelins(biplanes: int, fewest: int) -> int:
    """An even number of zeppelins can be drawn and an odd one cannot, so the rate falls in a zigzag."""
    games = min(max(_SEARCH_FLIGHTS // biplanes, GAMES // 8), GAMES)
    rates: list[float] = []
    while len(rates) < 2 or max(rates[-2:]) > _EVEN:
        rates.append(_tally(fewest + len(rates), biplanes, games, _SEARCH_SEED, "sensible").british_wins / games)
    return fewest + rates.index(min(rates, key=lambda rate: abs(rate - _EVEN)))


def row(zeppelins: int, biplanes: int) -> dict[str, Any]:
    levels = {level: asdict(_tally(zeppelins, biplanes, GAMES, SEED, level)) for level in LEVELS}
    return {"zeppelins": zeppelins, "biplanes": biplanes, **levels}


def rows() -> Iterator[dict[str, Any]]:
    zeppelins = 1
    for biplanes in BIPLANES:
        zeppelins = _matching_zeppelins(biplanes, max(1, zeppelins - 1))
        for count in dict.fromkeys([*_ALSO_STORED.get(biplanes, ()), zeppelins]):
            yield row(count, biplanes)


def main() -> None:
    lines = []
    for made in rows():
        lines.append(json.dumps(made))
        rate = made["sensible"]["british_wins"] / GAMES
        print(f"{made['zeppelins']} against {made['biplanes']}: the British win {rate:.0%}", file=sys.stderr)
    body = ",\n".join(lines)
    STORE.write_text(f'{{"command": "{COMMAND}", "seed": {SEED}, "rows": [\n{body}\n]}}\n', "utf-8", newline="\n")


if __name__ == "__main__":
    main()
