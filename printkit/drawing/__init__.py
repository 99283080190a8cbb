"""Frozen shapes, text and art, in points with y running down. Knows no file format."""
