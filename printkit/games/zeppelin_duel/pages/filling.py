"""Pages whose rows and diagrams grow to fill the paper."""

from collections.abc import Callable

from printkit.layout.blocks import Block, stack
from printkit.layout.flow import reading_area
from printkit.layout.sheets import Sheet

_TRIALS = 6


def filling(sheet: Sheet, blocks: Callable[[float], list[Block]]) -> list[Block]:
    """`blocks` takes a roominess from 0 to 1. This is the roomiest that fits one page, or else the tightest."""
    area = reading_area(sheet)
    fits, overflows = 0.0, 1.0
    for _ in range(_TRIALS):
        trial = (fits + overflows) / 2
        if stack(blocks(trial), area.width).height <= area.height - 2:
            fits = trial
        else:
            overflows = trial
    return blocks(fits)
