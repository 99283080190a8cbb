import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.geometry.hexes import FACINGS, Facing, Hex

HEXES = st.builds(Hex, st.integers(-40, 40), st.integers(-40, 40))


@given(HEXES, st.sampled_from(FACINGS), st.integers(0, 20))
def test_steps_go_straight_and_can_be_retraced(start, facing, count):
    end = start.step(facing, count)
    assert start.distance(end) == end.distance(start) == count
    assert math.dist(start.centre(216), end.centre(216)) == pytest.approx(216 * count)
    assert end.step(facing.turned(3), count) == start


@given(HEXES, HEXES)
def test_the_best_step_closes_the_distance_by_one(start, end):
    assert min(step.distance(end) for step in start.neighbours()) == abs(start.distance(end) - 1)


@given(HEXES, st.integers(1, 6))
def test_rings(centre, radius):
    ring = centre.ring(radius)
    assert len(set(ring)) == 6 * radius
    assert {centre.distance(where) for where in ring} == {radius}
    assert {where.distance(ring[n - 1]) for n, where in enumerate(ring)} == {1}
    assert len(set(centre.within(radius))) == 1 + 3 * radius * (radius + 1)


def test_turning_right_is_clockwise():
    assert (Facing.E.turned(1), Facing.E.turned(-1)) == (Facing.SE, Facing.NE)
