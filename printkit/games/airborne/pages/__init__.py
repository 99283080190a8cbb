"""One module for each part of the kit, and one for each kind of drift sheet."""
