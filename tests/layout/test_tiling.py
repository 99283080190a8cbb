from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.geometry.plane import Box
from printkit.layout.tiling import Hazard, Tiler, neighbours

lengths = st.floats(50, 5000)
lives = st.tuples(st.floats(300, 600), st.floats(600, 900))


def shared(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return max(0, across) * max(0, min(one.bottom, other.bottom) - max(one.y, other.y))


@given(lengths, lengths, lives, st.floats(0, 100), st.booleans(), st.floats(30, 400))
def test_cells_divide_the_area_and_each_sheet_prints_its_cell_and_the_overlap(
    width, height, live, overlap, fewest, gap
):
    area = Box(-3, 7, width, height)
    hazards = [Hazard([n * gap for n in range(200)], 8)]
    tiler = Tiler(area, live, overlap, fewest)
    tiles = tiler.tiles((hazards, hazards))
    assert len(tiles) == len({tile.name for tile in tiles}) == tiler.sheets <= Tiler(area, live, overlap).sheets
    assert sum(shared(tile.cell, area) for tile in tiles) == pytest.approx(width * height)
    for earlier, later in combinations(tiles, 2):
        assert shared(earlier.cell, later.cell) < 1e-3
        assert shared(earlier.cell, later.window) < 1e-3, "a later sheet's marks would show on the finished board"
    around = neighbours(tiles)
    for tile in tiles:
        assert tile.window[2:] == (live[::-1] if tile.sideways else live)
        assert tile.window.right - tile.cell.right >= (overlap if around[tile.name]["right"] else 0) - 1e-3
        assert tile.window.bottom - tile.cell.bottom >= (overlap if around[tile.name]["below"] else 0) - 1e-3
        assert tile.cell.width >= min(width, 40) - 1e-6 and tile.cell.height >= min(height, 40) - 1e-6, "a sliver"


def test_spare_length_is_spread_evenly():
    tiles = Tiler(Box(0, 0, 210, 50), (100, 100), 5).tiles()
    assert [tile.cell.width for tile in tiles] == pytest.approx([70, 70, 70])


def test_a_cut_steps_off_a_hazard():
    tiles = Tiler(Box(0, 0, 150, 50), (100, 100), 5).tiles(([Hazard([76], 4)], []))
    assert tiles[1].cell.x == 72


def test_neighbours_in_a_plain_grid():
    around = neighbours(Tiler(Box(0, 0, 270, 270), (100, 100), 5).tiles())
    assert around["B2"] == {"left": ["B1"], "above": ["A2"], "right": ["B3"], "below": ["C2"]}
