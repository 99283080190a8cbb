"""Finds the Germans' best plan in each game that printkit offers, checks that the game is even, and stores the results.

Run it after any change to the rules, the deployment or the players.
"""

import json
import sys
from typing import Any

from printkit.games.zeppelins_over_london.engine.aircraft import turn_limit
from printkit.games.zeppelins_over_london.engine.forces import STANDARD, STORE, TRIALS, Match
from printkit.games.zeppelins_over_london.engine.simulation import tally
from printkit.games.zeppelins_over_london.engine.tactics import PLANS
from printkit.geometry.board import Board

COMMAND = "python -m printkit.games.zeppelins_over_london.engine.balance"
SEED = 0
GAMES = {"sensible": 400, "rush": 200, "brake": 200, "careless": 200, "sample": 4}
# British win rates. Each is inside the band that is promised, so that 200 games with another seed stay in it.
BANDS = {"sensible": (0.42, 0.58), "rush": (0.33, 0.74), "brake": (0.33, 0.74)}
FIRST_SHOT_BY = 3  # on a short board
_HEATS = ((24, 4), (50, 2), (80, 1))  # games for each plan, and how many plans go on


def _short(length: int, lanes: int = 11) -> Board:
    return Board(length, length, lanes)


MATCHES = (
    Match(_short(16), 3, 8),
    Match(_short(23, 10), 5, 8),
    Match(_short(19), 5, 12),
    Match(_short(21, 15), 9, 16),
    Match(STANDARD, 3, 4, head_start=5),
    Match(STANDARD, 5, 8, head_start=8),
    Match(STANDARD, 9, 12, head_start=1),
    Match(STANDARD, 11, 16, head_start=1),
)


def best_plan(match: Match) -> str:
    """The one that gets most through, with other dice than the stored games', so that those are a second opinion."""
    aircraft, through = match.deployed(), dict.fromkeys(PLANS.keys() - {"stall"}, 0)
    for seed, (games, kept) in enumerate(_HEATS, SEED + 1):
        for plan in through:
            through[plan] += tally(match.board, aircraft, games, seed, "sensible", plan).zeppelins_through
        through = {plan: through[plan] for plan in sorted(through, key=lambda plan: (-through[plan], plan))[:kept]}
    return next(iter(through))


def played(match: Match, plan: str, trial: str) -> dict[str, int]:
    """A `sample` is a few games of every trial, which a test can afford to play again."""
    if trial == "sample":
        tallies = [_tally(match, plan, name, GAMES[trial]) for name in TRIALS]
        return {key: sum(one[key] for one in tallies) for key in tallies[0]}
    return _tally(match, plan, trial, GAMES[trial])


def _tally(match: Match, plan: str, trial: str, games: int) -> dict[str, int]:
    level, tactic = TRIALS[trial]
    return tally(match.board, match.deployed(), games, SEED, level, plan if tactic == "best" else tactic)._asdict()


def described(match: Match, plan: str) -> dict[str, Any]:
    board = match.board
    return {
        **match._asdict(),
        "board": [board.odd_lane_hexes, board.even_lane_hexes, board.lanes],
        "turn_limit": turn_limit(board, match.deployed()),
        "plan": plan,
    }


def faults(row: dict[str, Any]) -> list[str]:
    rates = {trial: row[trial]["british_wins"] / row[trial]["games"] for trial in BANDS}
    found = [f"{trial}: {rate:.0%}" for trial, rate in rates.items() if not BANDS[trial][0] <= rate <= BANDS[trial][1]]
    if Board(*row["board"]) != STANDARD:
        found += [f"{trial}: late first shot" for trial in TRIALS if row[trial]["latest_first_shot"] > FIRST_SHOT_BY]
    return found


def store(rows: list[dict[str, Any]]) -> None:
    body = ",\n".join(map(json.dumps, rows))
    STORE.write_text(f'{{"command": "{COMMAND}", "seed": {SEED}, "rows": [\n{body}\n]}}\n', "utf-8", newline="\n")


def main() -> None:
    rows = []
    for match in MATCHES:
        plan = best_plan(match)
        rows.append(described(match, plan) | {trial: played(match, plan, trial) for trial in GAMES})
        print(described(match, plan), ", ".join(faults(rows[-1])) or "is even", file=sys.stderr)
    if any(map(faults, rows)):
        sys.exit("Nothing was stored. In MATCHES, change the length, the head start or the zeppelins of those games.")
    store(rows)


if __name__ == "__main__":
    main()
