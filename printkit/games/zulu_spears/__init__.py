"""Zulu Spears Solo: one player holds off a deck of Zulu attacks. Only part of its rules is known."""

from printkit.games.game import Game, Part
from printkit.games.zulu_spears.checks import check
from printkit.games.zulu_spears.setup import Battle

GAME = Game(
    name="zulu-spears",
    title="Zulu Spears Solo",
    summary="A solitaire card game: two decks, blank or from your own list, and the rules that we have.",
    credit="Adapted from Markus Salo's solitaire variant of Zulu Spears, a card game by Lloyd Krassner.",
    setup=Battle,
    check=check,
    parts=(
        Part("cards", "The British deck and the Zulu deck.", "card"),
        Part("rosters", "The play mat, and the troop track with a log."),
        Part("reference", "The rules that we have, and those that we lack."),
    ),
    own_list="cards",
)
