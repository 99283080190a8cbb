"""What many simulated games add up to."""

import math
from dataclasses import dataclass

SECONDS_A_TURN = 60
SECONDS_AN_AIRCRAFT = 5
MINUTES_ASSUMPTION = (
    f"{SECONDS_A_TURN} seconds a turn, plus {SECONDS_AN_AIRCRAFT} seconds a turn for each aircraft that starts the game"
)
_Z_95 = 1.959964


@dataclass(frozen=True)
class Summary:
    level: str
    seed: int
    zeppelins: int
    biplanes: int
    games: int
    british_win_rate: float
    draw_rate: float
    german_win_rate: float
    british_win_interval: tuple[float, float]  # 95%
    draw_interval: tuple[float, float]
    german_win_interval: tuple[float, float]
    mean_turns: float
    mean_zeppelins_down: float
    mean_biplanes_down: float
    minutes: float  # on MINUTES_ASSUMPTION


@dataclass(frozen=True)
class Tally:
    """Totals over the games. They are whole numbers, so a stored tally can be compared exactly."""

    games: int = 0
    british_wins: int = 0
    draws: int = 0
    turns: int = 0
    zeppelins_down: int = 0
    biplanes_down: int = 0

    def summary(self, level: str, seed: int, zeppelins: int, biplanes: int) -> Summary:
        german_wins = self.games - self.british_wins - self.draws
        return Summary(
            level=level,
            seed=seed,
            zeppelins=zeppelins,
            biplanes=biplanes,
            games=self.games,
            british_win_rate=self.british_wins / self.games,
            draw_rate=self.draws / self.games,
            german_win_rate=german_wins / self.games,
            british_win_interval=wilson(self.british_wins, self.games),
            draw_interval=wilson(self.draws, self.games),
            german_win_interval=wilson(german_wins, self.games),
            mean_turns=self.turns / self.games,
            mean_zeppelins_down=self.zeppelins_down / self.games,
            mean_biplanes_down=self.biplanes_down / self.games,
            minutes=minutes(self.turns / self.games, zeppelins + biplanes),
        )


def minutes(turns: float, aircraft: int) -> float:
    return turns * (SECONDS_A_TURN + SECONDS_AN_AIRCRAFT * aircraft) / 60


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays sound at rates near 0 and 1."""
    middle = (successes + _Z_95**2 / 2) / (trials + _Z_95**2)
    half = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4) / (trials + _Z_95**2)
    return middle - half if successes else 0.0, middle + half if successes < trials else 1.0
