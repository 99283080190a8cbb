"""Pages become PDF, SVG or PNG bytes: the only code that writes those formats."""
