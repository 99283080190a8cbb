"""The standard board made with other tools, for compare.py. Runs in an environment with protograf and plakativ.

peers.py draw BOARD.pdf           protograf draws the 90 x 60 in board
peers.py tile BOARD.pdf OUT.pdf   plakativ tiles it on Letter, with 0.25 in margins and 0.25 in overlaps
"""

import sys
from pathlib import Path

LETTER_MM = (215.9, 279.4)
BORDER_MM = 9.525  # the margin and half the overlap


def draw(board):
    import protograf

    protograf.Create(filename=board.name, units="inch", paper_width=90, paper_height=60, margin=0)
    numbers = {"coord_elevation": "top", "coord_font_size": 14}
    protograf.Hexagons(rows=22, cols=29, x=0, y=0, height=3, orientation="pointy", fill=None, stroke_width=1, **numbers)
    protograf.Save(directory=str(board.parent))


def tile(board, tiles):
    import plakativ

    marks = {"cover": True, "guides": True, "numbers": True}
    plakativ.compute_layout(
        str(board), str(tiles), "mult", mult=1.0, pagesize=LETTER_MM, border=[BORDER_MM] * 4, **marks
    )


if __name__ == "__main__":
    step, *paths = sys.argv[1:]
    del sys.argv[1:]  # protograf reads the command line for itself
    {"draw": draw, "tile": tile}[step](*(Path(path).resolve() for path in paths))
