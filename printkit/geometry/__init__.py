"""Points, hexes and boards: pure arithmetic, with no units of paper."""
