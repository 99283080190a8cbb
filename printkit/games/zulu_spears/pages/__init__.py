"""One module for each part of the kit."""
