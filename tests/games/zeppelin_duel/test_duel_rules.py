from collections import Counter
from fractions import Fraction

import pytest

from printkit.errors import InputError
from printkit.games.zeppelin_duel.engine import damage, wind
from printkit.games.zeppelin_duel.engine.checks import check
from printkit.games.zeppelin_duel.engine.fleet import fleet
from printkit.games.zeppelin_duel.engine.ships import WEAPONS, arc_of, hull, slot_die
from printkit.games.zeppelin_duel.setup import Duel
from printkit.geometry.board import Board
from printkit.geometry.hexes import ORIGIN, Facing

ENEMY = {"name": "Albion", "side": "British", "size": 1}


def duel(*ships, **keys):
    return Duel.model_validate({"game": "zeppelin-duel", **({"ships": list(ships)} if ships else {}), **keys})


def adler(**keys):
    return {"name": "Adler", "side": "German", "size": 3} | keys


def test_the_wind_moves_a_ship_as_often_as_the_rules_say():
    assert wind.distance_chances() == {0: Fraction(5, 9), 1: Fraction(2, 9), 2: Fraction(2, 9)}


@pytest.mark.parametrize("axis", [0, 1])
def test_the_wind_has_no_bias(axis):
    assert sum(where[axis] * way.chance for where, ways in wind.landings().items() for way in ways) == 0


def test_north_is_along_the_lanes_and_corners_zigzag():
    board = Board()
    start = board.find("1011")
    reached = {
        way: [board.number(start.shifted(wind.blown_to(way, n))) for n in (1, 2)] for way in ("N", "NE", "W", "E")
    }
    assert reached == {"N": ["1111", "1211"], "NE": ["1012", "1113"], "W": ["1010", "1009"], "E": ["0912", "1013"]}


def test_mean_sinking():
    assert damage.mean_sinking() == Fraction(7, 6)


def test_hulls():
    assert [hull(size)[1:] for size in range(1, 10)] == [
        *[(2, 5, 10), (3, 4, 20), (4, 4, 30), (5, 3, 40), (6, 3, 50), (7, 2, 60), (8, 2, 70), (9, 2, 80), (10, 2, 90)]
    ]


def test_only_large_cannon_and_flamethrowers_blow_a_ship_up():
    odds = {kind: damage.DAMAGE[gun.column].chances().get("blowout") for kind, gun in WEAPONS.items()}
    assert {kind: share for kind, share in odds.items() if share} == dict.fromkeys(
        ["large-cannon", "flamethrower"], Fraction(1, 10)
    )


def test_arcs():
    assert [arc_of(where) for where in ORIGIN.ring(1)] == ["forward", "starboard", "starboard", "aft", "port", "port"]
    assert Counter(map(arc_of, ORIGIN.ring(2))) == {"forward": 3, "starboard": 3, "aft": 3, "port": 3}


def test_the_slot_die_reaches_every_slot():
    assert [slot_die(slots).sides for slots in (2, 6, 7, 13, 21)] == [6, 6, 8, 20, 100]


def test_the_patrol_is_full_legal_and_faces_the_middle():
    ships = fleet(duel())
    assert not list(check(duel()))
    assert [(ship.slots_used, ship.hull.slots) for ship in ships] == [(4, 4), (8, 8), (7, 7), (5, 5)]
    assert [(ship.move_points, ship.facing) for ship in ships] == [(4, "N"), (3, "N"), (2, "S"), (4, "S")]
    assert wind.COMPASS["N"] == Facing.E


def test_cargo_changes_the_ship_however_it_is_typed():
    ship = fleet(duel(adler(cargo=["Gas Tanks", "Large_Cannon : PORT", "engine"]), ENEMY))[0]
    assert (ship.gas, ship.half_gas, ship.move_points, ship.guns("port")) == (40, 20, 5, ["large-cannon"])
    assert [list(slots) for slots, _ in ship.stowage] == [[1], [2, 3], [4]]


def test_an_unplaced_side_starts_opposite_a_placed_one():
    _, enemy = fleet(duel(adler(hex="2911"), ENEMY))
    assert (Board().half(enemy.hex), enemy.facing) == (-1, "N")


@pytest.mark.parametrize("board", [{}, {"size": "4x3ft"}, {"lanes": "across"}])
def test_a_large_fleet_gets_a_hex_each(board):
    setup = duel(*(adler(name=f"L{n}", side="AB"[n % 2]) for n in range(100)), board=board)
    assert len({ship.hex for ship in fleet(setup)}) == 100
    assert not list(check(setup))


def test_a_board_too_small_for_the_fleet_is_refused():
    with pytest.raises(InputError, match="no room for 2 ships"):
        fleet(duel(board={"size": "7x4in"}))


def test_every_fault_is_reported_with_its_measure():
    ship = adler(cargo=["large-cannon", "small-cannon-ammo", "bombs", "bombs"], altitude=12, facing="W", hex="3101")
    found = {finding.rule: finding for finding in check(duel(ship))}
    assert set(found) == {"forces", "slots", "arc", "ammo", "altitude", "facing", "off-board"}
    assert "takes 5 slots, and a size 3 ship has 4" in found["slots"].message
    assert [rule for rule, finding in found.items() if finding.severity == "warning"] == ["ammo"]


def test_the_stray_ship_is_the_one_blamed_for_the_ends():
    ships = [adler(hex="2911"), adler(name="Falke", hex="0211"), ENEMY | {"hex": "0105"}]
    assert [(finding.rule, finding.units) for finding in check(duel(*ships))] == [("ends", ("Falke",))]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"cargo": ["small-canon:port"]}, "Did you mean 'small-cannon'"),
        ({"class": "scout"}, "size 3 is the destroyer class"),
        ({"size": None}, "has no size"),
        ({"size": 51}, "limit of 50"),
        ({"cargo": ["engine"] * 61}, "limit of 60"),
        ({"altitude": "high"}, "not an altitude"),
    ],
)
def test_unusable_ships_are_refused_with_a_fix(keys, words):
    with pytest.raises(ValueError, match=words):
        duel(adler(**keys), ENEMY)
