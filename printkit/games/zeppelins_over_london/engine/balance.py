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
BIPLANES = (*range(1, 25), 28, 32, 36, 40)
GAMES = 400
SEED = 0
# The search rolls other dice than the stored games, so that a lucky run is not both chosen and reported.
_SEARCH_GAMES, _SEARCH_SEED = 100, 1


def _tally(zeppelins: int, biplanes: int, games: int, seed: int, level: str) -> Tally:
    return tally(Board(), deploy(Board(), zeppelins, biplanes), games, seed, level)


def _matching_zeppelins(biplanes: int, fewest: int) -> int:
    """An even number of zeppelins can be drawn and an odd one cannot, so the rate does not fall smoothly."""
    rates: dict[int, float] = {}
    zeppelins = fewest
    while min(rates.values(), default=1) >= EVEN_GAME[0] or len(rates) < 2:
        rates[zeppelins] = _tally(zeppelins, biplanes, _SEARCH_GAMES, _SEARCH_SEED, "sensible").british_wins
        rates[zeppelins] /= _SEARCH_GAMES
        zeppelins += 1
    return min(rates, key=lambda count: abs(rates[count] - 0.5))


def row(zeppelins: int, biplanes: int) -> dict[str, Any]:
    levels = {level: asdict(_tally(zeppelins, biplanes, GAMES, SEED, level)) for level in LEVELS}
    return {"zeppelins": zeppelins, "biplanes": biplanes, **levels}


def rows() -> Iterator[dict[str, Any]]:
    zeppelins = 1
    for biplanes in BIPLANES:
        if biplanes == numbers.DEFAULT_BIPLANES:
            zeppelins = numbers.DEFAULT_ZEPPELINS
        else:
            zeppelins = _matching_zeppelins(biplanes, max(1, zeppelins - 1))
        yield row(zeppelins, biplanes)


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
