"""Every option that stands for a key of the setup file. The command line and the Python API both read this table."""

from typing import Literal, NamedTuple


class Option(NamedTuple):
    name: str  # the Python keyword; the flag is the same with hyphens
    key: str  # in the setup file
    value: Literal["SWITCH", "FILE", "LENGTH", "SIZE", "NAME", "N", "TEXT"]
    group: str
    help: str

    @property
    def flag(self) -> str:
        return "--from" if self.name == "source" else "--" + self.name.replace("_", "-")


PARTS = ("map", "template", "counters", "rosters", "reference", "drift", "cards", "teacher", "worksheet")
PAPER, TILING, BOARD, LOOK = "Paper and printer", "Tiling", "Board", "Look of the board"
FORCES, CLASS, COUNTERS, DRIFT = "Forces", "Classroom", "Counters and cards", "Drift"

_TABLE: dict[str, list[tuple[str, str, str, str]]] = {
    PAPER: [
        (
            "paper",
            "print.paper",
            "NAME",
            "letter (default), legal, tabloid, a4 to a0, or 13x19in. Also PRINTKIT_PAPER.",
        ),
        ("margin", "print.margin", "LENGTH", "Unprintable edge: one length, or LONG,SHORT. Default 0.25in,0.6in."),
        ("bw", "print.bw", "SWITCH", "Draw for black ink only."),
        ("printer", "printer", "FILE", "A profile from `printkit calibrate`."),
        ("font", "print.font", "FILE", "A TrueType font for characters that ours lacks."),
    ],
    TILING: [
        ("overlap", "print.overlap", "LENGTH", "Least overlap between tiles. Default 1/8in; 0 glues on the margin."),
        ("fewest", "print.fewest", "SWITCH", "Mix upright and sideways tiles to save paper."),
        ("poster", "print.poster", "SWITCH", "The board on one page of its own size."),
        ("roll", "print.roll", "LENGTH", "The board in strips, for a roll plotter this wide."),
        ("tiles", "print.tiles", "TEXT", "Reprint only these tiles: C4,D5."),
    ],
    BOARD: [
        ("hex", "board.hex", "LENGTH", "Hex size. Default 3in; counters, templates and overlays follow it."),
        ("desk", "board.hex", "SWITCH", "The desk edition: the same game in 1 in hexes, on 8 sheets."),
        ("measure", "board.measure", "NAME", "What --hex measures: flats (default), corners or side."),
        ("board", "board.size", "SIZE", "Length x width: 6x4ft. Default: 30 x 22 hexes, whatever their size."),
        ("lanes", "board.lanes", "NAME", "Lanes run along (default) or across the board."),
    ],
    LOOK: [
        ("rim", "board.rim", "NAME", "whole hexes only (default), or part hexes out to the board's edge."),
        ("plain", "board.plain", "SWITCH", "Leave off the game's markings."),
        ("grid", "board.grid", "NAME", "lines (default), corners or dots."),
        ("line_weight", "board.line_weight", "LENGTH", "Of the grid: 1pt, 0.5mm."),
        ("line_color", "board.line_color", "NAME", "Of the grid and its numbers: white, #6b7a45."),
        ("numbers", "board.numbers", "NAME", "ccrr (0311, default), letters (K3) or none."),
        ("background", "board.background", "FILE", "A PNG, JPEG or SVG under the grid, or the word thames."),
        ("fit", "board.fit", "NAME", "The background may cover the board (default), or the board contain it."),
        ("terrain", "board.terrain", "FILE", "A sheet of hex, terrain, color and label."),
    ],
    FORCES: [
        ("zeppelins", "forces.zeppelins", "N", "How many zeppelins; the engine deploys them."),
        ("biplanes", "forces.biplanes", "N", "How many biplanes."),
        ("first_serial", "counters.first_serial", "N", "The first biplane's serial. Default 4112."),
        ("serial_prefix", "counters.serial_prefix", "TEXT", "Before each biplane's serial."),
        ("prefix", "counters.prefix", "TEXT", "Before each zeppelin's number. Default LZ-."),
    ],
    CLASS: [
        ("students", "classroom.students", "N", "Give this many pupils a part each."),
        ("class_list", "classroom.class_list", "FILE", "The same, by name: CSV, TSV, xlsx, ods or a name a line."),
        ("tables", "classroom.tables", "N", "A set of counters, rosters and a starting map for each table."),
        ("shuffle", "classroom.seed", "N", "Shuffle the class with this seed. Default: list order."),
    ],
    COUNTERS: [
        ("source", "counters.from", "FILE", "Your own list of counters, or of cards."),
        ("backs", "counters.backs", "NAME", "none (default), fold or duplex."),
        ("flip", "counters.flip", "NAME", "Duplex backs flip on the long (default) or the short edge."),
        ("bleed", "counters.bleed", "LENGTH", "Colour past the cut line. Default 1/16in."),
        ("gap", "counters.gap", "LENGTH", "Between pieces. Default: twice the bleed, or shared cuts."),
        ("blank_serials", "counters.blank_serials", "SWITCH", "Leave a space on each biplane to write a serial in."),
        ("zeppelin_art", "counters.zeppelin_art", "FILE", "Your own picture of the zeppelin, from above."),
        ("biplane_art", "counters.biplane_art", "FILE", "Your own picture of the biplane, nose up."),
    ],
    DRIFT: [("method", "drift.method", "NAME", "One method: d8, d20, clock, wind, custom, flight-path, zones, chits.")],
}

OPTIONS = {
    name: Option(name, key, value, group, text)  # type: ignore[arg-type]
    for group, entries in _TABLE.items()
    for name, key, value, text in entries
}
OPTIONS["combined"] = Option(
    "combined", "print.combined", "SWITCH", "Output", "Add kit.pdf: all of it, with bookmarks."
)
DESK_HEX = "1in"
