"""A game of the user's own: its title, and only the parts that its setup defines."""

from printkit.games.custom.checks import check
from printkit.games.custom.setup import OwnGame
from printkit.games.game import Game, Naming, Part
from printkit.language import phrase, tr

_UNTITLED = phrase("A game of your own")


def _naming(game: OwnGame) -> Naming:
    return Naming(game.title or tr(_UNTITLED), game.summary, game.credit)


def _lacks(game: OwnGame, part: str) -> str:
    rows = game.counters.rows
    has, fix = {
        "map": (game.has_board, "Add a [board] table."),
        "counters": (rows, "Name a sheet of counters with `source`."),
        "cards": (game.cards, "Name a sheet of cards with `source`."),
        "setup": (game.has_board and any(row.hex for row in rows), "Give it a [board], and its counters a hex."),
        "rosters": (any(row.hits for row in rows), "Give its counters a column of hits."),
        "reference": (game.tables or game.tracks or game.notes, "Add [[tables]], [[tracks]] or [[notes]]."),
    }[part]
    return "" if has else fix


GAME = Game(
    name="custom",
    title=_UNTITLED,
    summary=phrase("Your own board, counters, cards, tracks and tables, from a setup file and its sheets."),
    credit="",
    setup=OwnGame,
    translated=True,
    check=check,
    parts=(
        Part("map", phrase("The board, and how to put it together."), board_only=True),
        Part("counters", phrase("Your own counters, to cut out."), "card", board_only=True),
        Part("cards", phrase("The cards, deck by deck."), "card", large_print=True),
        Part("setup", phrase("Where each unit starts."), title=phrase("Setup"), large_print=True),
        Part("rosters", phrase("Boxes to cross off as units take hits."), large_print=True),
        Part("reference", phrase("Tables, tracks and the key to the counters."), large_print=True),
    ),
    own_naming=_naming,
    lacks=_lacks,
)
