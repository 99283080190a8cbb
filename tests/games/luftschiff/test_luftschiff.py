from pathlib import Path

import pdfplumber
import pytest

import printkit
from printkit.games.luftschiff import rules
from tests.pdfs import outlines, page_texts, text_of


def setup(keys):
    Path("s.toml").write_text(f'game = "luftschiff"\n{keys}')
    return "s.toml"


@pytest.mark.parametrize("territory", rules.TERRITORIES)
def test_weather_goes_by_season_alone(territory):
    sixths = {card: [rules.chance_of_effect(card, s, territory) * 6 for s in rules.COLUMNS] for card in rules.WEATHER}
    assert sixths == {
        "Frostbite": [4, 6, 6],
        "Hail": [2, 2, 0],
        "Rain": [2, 2, 0],
        "Snow Load on Stabilizer": [0, 1, 2],
        "Storm": [2, 2, 2],
    }


def test_sea_cards_need_a_roll_at_sea_only():
    assert len(rules.SEA_CARDS) == 8
    for card in rules.SEA_CARDS:
        assert [rules.chance_of_effect(card, "winter", over) * 6 for over in rules.TERRITORIES] == [6, 3, 6]


def test_every_changed_card_has_a_reminder_of_true_size(cli):
    assert cli("cards", "luftschiff", "-o", "c.pdf").code == 0
    text = text_of("c.pdf")
    assert all(card in text for card in [*rules.WEATHER, *rules.SEA_CARDS])
    assert "Frostbite Summer 1–4 Spring or fall always Winter always" in text
    with pdfplumber.open("c.pdf") as pdf:
        assert [(round(w), round(h)) for page in pdf.pages for *_, w, h in outlines(page)].count((180, 252)) == 16


def test_the_log_follows_the_season_and_the_route(cli):
    cli("rosters", setup('season = "Autumn"\nterritories = ["hostile", "Maritime"]'), "-o", "r.pdf")
    (text,) = page_texts("r.pdf")
    assert "Season: autumn" in text
    assert "always 1–2 1–2 1 1–2" in text
    assert "Territory 1, hostile: roll for weather only" in text
    assert "Territory 2, maritime: roll for weather, and 1–3" in text
    assert "Territory 3" not in text


def test_a_long_route_runs_on_and_a_longer_one_is_refused(cli):
    assert cli("rosters", setup(f"territories = {['hostile'] * 100}"), "-o", "r.pdf").code == 0
    assert "Territory 100," in page_texts("r.pdf")[-1]
    assert "limit of 100" in cli("rosters", setup(f"territories = {['hostile'] * 101}")).err


@pytest.mark.parametrize("options", [[], ["--paper", "a4"], ["--margin", "0.8in"]])
def test_the_reference_is_one_page_and_asks_for_the_game(cli, options):
    cli("reference", "luftschiff", "-o", "r.pdf", *options)
    (text,) = page_texts("r.pdf")
    assert "You need the game Luftschiff" in text


def test_an_expansion_is_only_a_warning(cli):
    report = printkit.validate(setup('expansions = "Any"'))
    assert [(found.rule, found.severity) for found in report.findings] == [("expansion", "warning")]


def test_a_list_of_cards_is_refused(cli):
    Path("mine.csv").write_text("deck,name,count\nbritish,A,1\n")
    ran = cli("cards", "luftschiff", "--from", "mine.csv")
    assert ran.code == 2
    assert "has no use for it" in ran.err
