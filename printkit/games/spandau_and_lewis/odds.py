"""The exact chances of manoeuvring, sighting and doing damage."""

from fractions import Fraction

from printkit.games.spandau_and_lewis import rules
from printkit.rules.dice import D6, TWO_D6

_HIT = D6.chance_of(rules.HITS_ON)
_AGAIN = D6.chance_of([rules.ROLLS_AGAIN_ON])


def manoeuvre(modifier: int) -> Fraction:
    return TWO_D6.chance_of(roll for roll in TWO_D6.rolls if roll + modifier >= rules.MANOEUVRE_NEEDS)


def sighting_needs(modifier: int) -> int:
    """The lowest face that succeeds: a natural 6 always does, and a natural 1 never."""
    return min(D6.sides, max(2, rules.SIGHTING_NEEDS - modifier))


def sighting(modifier: int) -> Fraction:
    return D6.chance_of(range(sighting_needs(modifier), D6.sides + 1))


def one_die(hits: int) -> Fraction:
    """That one damage die scores exactly this many hits."""
    if hits == 0:
        return 1 - _HIT
    run_of_sixes: Fraction = _AGAIN**hits * (1 - _AGAIN)
    return run_of_sixes + (_HIT - _AGAIN if hits == 1 else 0)


def mean_hits(dice: int) -> Fraction:
    return dice * (_HIT + _AGAIN**2 / (1 - _AGAIN))


def hit_chances(dice: int, most: int) -> list[Fraction]:
    """Of 0, 1, ... `most` hits. Sixes can run on for ever, so these fall short of 1."""
    chances = [Fraction(1), *[Fraction()] * most]
    for _ in range(dice):
        chances = [
            sum((chances[n] * one_die(total - n) for n in range(total + 1)), Fraction()) for total in range(most + 1)
        ]
    return chances


def any_hit(dice: int) -> Fraction:
    return 1 - hit_chances(dice, 0)[0]


def destroyed_outright(dice: int) -> Fraction:
    """That a D6 then rolls lower than the hits just scored."""
    chances = hit_chances(dice, D6.sides)
    return sum((chance * (1 - sum(chances[: roll + 1])) for roll, chance in D6.chances().items()), Fraction())


def jam(red_dice: int) -> Fraction:
    return 1 - (1 - D6.chance_of([rules.JAMS_ON])) ** red_dice
