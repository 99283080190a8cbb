"""Zeppelins Over London: airships cross the board, and biplanes try to bring them down first."""

from printkit.games.game import Game, Part
from printkit.games.zeppelins_over_london.engine.checks import check
from printkit.games.zeppelins_over_london.engine.classroom import tables
from printkit.games.zeppelins_over_london.setup import Raid


def _copies(raid: Raid) -> dict[str, int]:
    playing = tables(raid)
    return {"map": len(playing), "reference": len(playing), "worksheet": sum(table.pupils for table in playing) or 1}


def _cast(raid: Raid) -> list[tuple[str, str]]:
    return [
        (seat.name, ", ".join(filter(None, [table.name, f"{seat.role} of {seat.aircraft}"])))
        for table in tables(raid)
        for seat in table.seats
        if seat.name
    ]


GAME = Game(
    name="zeppelins-over-london",
    title="Zeppelins Over London",
    summary="A classroom game of spring 1916: biplanes try to stop an airship raid on London.",
    credit="Adapted from Matt Fritz's Bombers Over Germany.",
    setup=Raid,
    check=check,
    parts=(
        Part("map", "The board, and how to put it together.", board_only=True),
        Part("template", "In place of the map: hexes to trace.", "card", board_only=True),
        Part("counters", "Zeppelins, biplanes and markers.", "card"),
        Part("rosters", "A record for each aircraft, and the umpire's sheet."),
        Part("reference", "The rules: a page for each side."),
        Part("teacher", "Lesson plans, who plays what, history and answers."),
        Part("worksheet", "The game's probability: one for each pupil."),
    ),
    copies=_copies,
    cast=_cast,
)
