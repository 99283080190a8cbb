import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.geometry.board import Board, hex_at
from printkit.geometry.grid import Grid
from printkit.geometry.hexes import FACINGS
from printkit.geometry.plane import Box, Matrix, bearing, between, polar

GRIDS = st.builds(Grid, st.just(Board(6, 5, 4)), st.floats(18, 300), st.just(Box(10, 20, 2000, 1900)), st.booleans())
POINTS = st.tuples(st.floats(-500, 500), st.floats(-500, 500))
MATRICES = st.builds(Matrix.placing, POINTS, st.floats(-360, 360), st.floats(0.1, 10))


@given(GRIDS, st.sampled_from(FACINGS))
def test_a_facing_crosses_its_side_to_a_neighbour_one_hex_size_away(grid, facing):
    where = hex_at(2, 2)
    centre, beyond, corners = grid.centre(where), grid.centre(where.step(facing)), grid.corners(where)
    assert beyond == pytest.approx(polar(centre, grid.hex_size, grid.degrees(facing)))
    assert between(corners[facing], corners[facing.turned(1)]) == pytest.approx(between(centre, beyond))
    assert math.dist(centre, corners[facing]) == pytest.approx(grid.hex_size / math.sqrt(3))


@given(GRIDS)
def test_the_field_is_the_box_round_the_hexes_in_the_middle_of_the_table(grid):
    around = Box.around(corner for where in grid.board for corner in grid.corners(where))
    assert around == pytest.approx(grid.field)
    assert around.centre == pytest.approx(grid.table.centre)
    assert grid.scaled(0.5).field == pytest.approx([side / 2 for side in around])


@given(GRIDS, POINTS, st.floats(1, 200), st.floats(1, 200))
def test_a_window_finds_the_hexes_that_reach_it_and_no_others(grid, offset, width, height):
    window = Box(1000 + offset[0], 1000 + offset[1], width, height)
    found = set(grid.hexes_near(window))
    assert found
    for where in found | {beside for near in found for beside in near.neighbours()}:
        bounds = Box.around(grid.corners(where))
        assert bounds.meets(window.inset(-0.01)) if where in found else not bounds.meets(window.inset(0.01))


@given(MATRICES, MATRICES, POINTS)
def test_transforms_compose_in_order(inner, outer, point):
    assert inner.then(outer).apply(point) == pytest.approx(outer.apply(inner.apply(point)), abs=1e-6)


def test_angles_run_clockwise_down_the_page():
    assert Matrix.placing((10, 20), 90, 2).apply((1, 0)) == pytest.approx((10, 22))
    assert bearing((1, 1), (1, 5)) == 90
