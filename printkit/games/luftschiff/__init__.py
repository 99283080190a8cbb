"""Kinder, Gentler Luftschiff: aids for a variant that makes the solitaire game's missions easier to survive."""

from printkit.games.game import Game, Part
from printkit.games.luftschiff.checks import check
from printkit.games.luftschiff.setup import Mission
from printkit.language import phrase

GAME = Game(
    name="luftschiff",
    title=phrase("Kinder, Gentler Luftschiff"),
    summary=phrase("Aids for a gentler variant of the solitaire airship game Luftschiff, which you also need."),
    credit=phrase(
        "Adapted from Jeff Petraska's Kinder, Gentler Luftschiff (version 0.3, 2001), a variant for Luftschiff."
    ),
    setup=Mission,
    check=check,
    parts=(
        Part("cards", phrase("A reminder for each situation card that changes."), "card", large_print=True),
        Part("rosters", phrase("The mission log."), large_print=True),
        Part("reference", phrase("The whole variant."), large_print=True),
    ),
    own_list="cards",  # which this setup lacks, so a list is refused and not silently ignored
)
