import pytest

from tests.pdfs import page_texts


@pytest.mark.parametrize(("lanes", "first", "last"), [("along", "Left", "Right"), ("across", "Top", "Bottom")])
def test_the_assembly_page_says_which_end_is_which(cli, lanes, first, last):
    assert cli("map", "--desk", "--lanes", lanes, "-o", "map.pdf").code == 0
    plan = page_texts("map.pdf")[0]
    assert f"{first} end: London" in plan and f"{last} end: where the zeppelins start" in plan


def test_a_small_game_has_a_log_on_the_umpires_one_sheet(cli):
    assert cli("rosters", "--zeppelins", "3", "--biplanes", "4", "-o", "rosters.pdf").code == 0
    _, umpire = page_texts("rosters.pdf")
    assert "Log of the raid" in umpire


def test_the_starting_map_gives_the_rules_of_deployment(cli):
    assert cli("kit", "--desk", "-o", "kit").code == 0
    _, positions = page_texts("kit/start-here.pdf")
    assert "at least 8 hexes apart" in positions and "divisions of 4" in positions
