"""Paper, tiling, packing and marks: drawings become pages. Never scales what is true to size."""
