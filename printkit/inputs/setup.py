"""The tables that every game's setup file may have. A game adds its own keys in a subclass of Setup."""

from __future__ import annotations

import math
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from printkit import limits
from printkit.errors import InputError
from printkit.geometry.board import Board
from printkit.geometry.grid import Grid
from printkit.geometry.hexes import SIDE
from printkit.geometry.plane import Box
from printkit.inputs.fields import OR_JUST_ONE, Colour, Distance, Gap, Margins, Model, Name, PaperSize, Size, one_of
from printkit.inputs.fonts import FontFile
from printkit.inputs.lengths import INCH, both_units, parse_length, parse_margins, size_in_both_units
from printkit.inputs.lists import CounterRow, TerrainRow
from printkit.inputs.papers import PAPERS
from printkit.inputs.pictures import Backdrop
from printkit.inputs.printer import PrinterFile
from printkit.inputs.sheets import rows_of

FORMAT = 1
SMALLEST_HEX = INCH / 4


class PrintSetup(Model):
    paper: PaperSize = PAPERS["letter"]
    margin: Margins = parse_margins("0.25in,0.6in")
    overlap: Gap = parse_length("1/8in")
    bw: bool = False
    fewest: bool = False
    poster: bool = False
    roll: Distance | None = None
    tiles: Annotated[tuple[Name, ...], OR_JUST_ONE] = ()
    combined: bool = False
    font: FontFile | None = None

    @model_validator(mode="after")
    def _one_way_to_print(self) -> Self:
        if self.poster and (self.roll or self.tiles):
            raise ValueError(
                f"a poster is one page, so it cannot go with {'roll' if self.roll else 'tiles'}. Drop one."
            )
        return self


class BoardSetup(Model):
    hex: Distance = parse_length("3in")
    measure: Annotated[str, one_of("flats", "corners", "side", also={"points": "corners", "edge": "side"})] = "flats"
    size: Size | None = None
    lanes: Annotated[str, one_of("along", "across")] = "along"
    rim: Annotated[str, one_of("whole", "part")] = "whole"
    plain: bool = False
    grid: Annotated[str, one_of("lines", "corners", "dots", also={"full": "lines"})] = "lines"
    line_weight: Distance | None = None
    line_color: Colour | None = None
    numbers: Annotated[str, one_of("ccrr", "letters", "none", also={"letter": "letters", "false": "none"})] = "ccrr"
    background: Backdrop | None = None
    fit: Annotated[str, one_of("cover", "contain")] = "cover"
    terrain: Annotated[tuple[TerrainRow, ...], rows_of(TerrainRow)] = ()

    @property
    def hex_size(self) -> float:
        """Across the flats, however it was given."""
        return self.hex / {"flats": 1, "corners": 2 * SIDE, "side": SIDE}[self.measure]

    @cached_property
    def laid_out(self) -> Grid:
        size, across = self.hex_size, self.lanes == "across"
        if self.size:
            table = Box(0, 0, self.size.first, self.size.second)
        else:  # the standard 7.5 x 5 ft of 3 in hexes, at any hex size
            table = Box(0, 0, 20 * size, 30 * size) if across else Box(0, 0, 30 * size, 20 * size)
        along, athwart = (table.height, table.width) if across else (table.width, table.height)
        return Grid(Board.fitting(along / size, athwart / size), size, table, across)

    @property
    def finished(self) -> Box:
        """What is drawn of the table."""
        return self.laid_out.table if self.rim == "part" else self.laid_out.field

    @model_validator(mode="after")
    def _can_be_printed(self) -> Self:
        if self.hex_size < SMALLEST_HEX:
            raise ValueError(f"a hex of {self.hex.text} is under the limit of {both_units(SMALLEST_HEX)}. Use more.")
        if self.line_weight and not 0.35 <= self.line_weight <= self.hex_size / 10:
            most = f"{math.floor(self.hex_size) / 10:g}pt"
            raise ValueError(f"a line weight of {self.line_weight.text} will not print well. Use 0.35pt to {most}.")
        board, table = self.laid_out.board, self.laid_out.table
        if not len(board) or (board.lanes > 1 and not board.even_lane_hexes):
            size = size_in_both_units(table.width, table.height)
            raise ValueError(f"a board of {size} has no room for {self.hex.text} hexes. Use smaller hexes.")
        for what, amount, limit in [
            ("inches of board", max(table.width, table.height) / INCH, limits.BOARD_INCHES),
            ("hexes", len(board), limits.HEXES),
            ("hexes a side", max(board.lanes, board.odd_lane_hexes), limits.HEXES_A_SIDE),
        ]:
            if amount > limit:
                raise ValueError(f"{limits.over(what, amount, limit)}. Change the board or the hex size.")
        for row in self.terrain:
            if board.find(row.hex) not in board:
                raise row.problem(f"hex {row.hex} is off the board, which has {board.extent}. Use a hex on it.")
        return self


class CounterSetup(Model):
    rows: Annotated[tuple[CounterRow, ...], rows_of(CounterRow), Field(alias="from")] = ()
    backs: Annotated[str, one_of("none", "fold", "duplex")] = "none"
    flip: Annotated[str, one_of("long", "short", also={"long-edge": "long", "short-edge": "short"})] = "long"
    bleed: Gap | None = None
    gap: Gap | None = None


class Setup(Model):
    game: Name
    format: int = FORMAT
    print: PrintSetup = Field(default_factory=PrintSetup)
    printer: PrinterFile | None = None
    board: BoardSetup = Field(default_factory=BoardSetup)
    counters: CounterSetup = Field(default_factory=CounterSetup)

    @classmethod
    def from_sheet(cls, path: Path) -> dict[str, Any]:
        """The keys of a setup that was saved as a spreadsheet, for a game that allows it."""
        raise InputError(f"{path}: this game's setup cannot be a sheet. Use a TOML file; `printkit init` writes one.")

    @classmethod
    def make_way(cls, stored: dict[str, Any], options: set[str]) -> dict[str, Any]:
        """The file's keys less any that options (such as 'forces.zeppelins') overrule without naming them."""
        return stored

    def settled(self) -> Self:
        """With whatever the engine decides filled in, so that the saved setup records it."""
        return self
