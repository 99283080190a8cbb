"""The exact chances of the game's dice."""

from fractions import Fraction
from itertools import product

from printkit.games.zeppelins_over_london.engine import numbers
from printkit.games.zeppelins_over_london.engine.shooting import hits_from, starts_fire
from printkit.rules.dice import successes

HIT_CHANCE = Fraction(len(numbers.HIT_ROLLS), numbers.DIE.sides)


def hit_chances(dice: int) -> list[Fraction]:
    """Of 0, 1, ... hits."""
    return successes(dice, HIT_CHANCE)


def mean_hits(dice: int) -> Fraction:
    return dice * HIT_CHANCE


def fire_chances(distance: int = numbers.RED_DIE_RANGE) -> list[Fraction]:
    """Of a biplane's shot starting a fire together with 0, 1, ... hits."""
    dice = numbers.BIPLANE_DICE[distance]
    ways = [0] * (dice + 1)
    for rolls in product(numbers.DIE.rolls, repeat=dice):
        ways[hits_from(rolls)] += starts_fire(rolls, distance <= numbers.RED_DIE_RANGE)
    return [Fraction(n, numbers.DIE.sides**dice) for n in ways]


def fire_chance(distance: int = numbers.RED_DIE_RANGE) -> Fraction:
    return sum(fire_chances(distance), Fraction())


def mean_volleys(dice: int = numbers.ZEPPELIN_DICE, hits: int = numbers.BIPLANE_HITS) -> Fraction:
    """To score so many hits, fires aside. As it stands: zeppelin volleys to down a biplane."""
    miss, *scores = hit_chances(dice)
    means = [Fraction()]  # by the hits still needed
    for needed in range(1, hits + 1):
        later = sum(chance * means[max(0, needed - scored)] for scored, chance in enumerate(scores, 1))
        means.append((1 + later) / (1 - miss))
    return means[hits]
