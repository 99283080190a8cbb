"""A game and options become files. The public Python API is made of this."""
