"""True-to-scale printable wargame kits."""
