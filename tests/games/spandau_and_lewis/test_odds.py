from fractions import Fraction as F
from itertools import product

import pytest

from printkit.games.spandau_and_lewis import odds, rules


def test_manoeuvre_successes_in_36():
    assert [odds.manoeuvre(n) * 36 for n in range(-5, 6)] == [3, 6, 10, 15, 21, 26, 30, 33, 35, 36, 36]


def test_sighting_keeps_its_natural_six_and_one():
    assert [odds.sighting(n) * 6 for n in range(-5, 4)] == [1, 1, 1, 2, 3, 4, 5, 5, 5]


def test_one_damage_die():
    assert [odds.one_die(hits) for hits in range(3)] == [F(2, 3), F(11, 36), F(5, 216)]
    assert odds.mean_hits(1) == F(11, 30)


def test_jams():
    assert [odds.jam(rules.damage_dice("twin", long_burst=long).red) for long in (False, True)] == [F(1, 6), F(11, 36)]


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_damage_agrees_with_every_way_the_dice_can_fall(dice):
    # Seven hits or more always destroy, so longer runs of sixes count as seven.
    die = {0: F(4, 6), 1: F(1, 6) + F(5, 36), **{n: F(5, 6 ** (n + 1)) for n in range(2, 7)}, 7: F(1, 6**7)}
    assert sum(die.values()) == 1
    destroyed = F()
    for fall in product(die, repeat=dice):
        chance = F(sum(roll < sum(fall) for roll in range(1, 7)), 6)
        for hits in fall:
            chance *= die[hits]
        destroyed += chance
    assert odds.destroyed_outright(dice) == destroyed
    assert odds.any_hit(dice) == 1 - F(2, 3) ** dice


def test_dice_by_gun():
    assert [rules.damage_dice(gun) for gun in ("pivot", "single", "twin")] == [(1, 0), (1, 1), (1, 2)]
    assert rules.damage_dice("twin", close=True, long_burst=True) == (2, 3)
    assert [rules.belt_fed(*gun) for gun in [("re8", "single"), ("re8", "pivot"), ("dh2", "single")]] == [1, 0, 0]
