"""Whether a label is among some printed words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable


def squeezed(text: str) -> str:
    return "".join(text.split())


def _letters(text: str) -> Counter[str]:
    return Counter(letter for letter in unicodedata.normalize("NFKD", text) if letter.isalnum())


def is_printed(label: str, words: Iterable[str]) -> bool:
    """It may be wrapped anywhere, but LZ-1 is not found in LZ-12."""
    if not label.strip():  # the font has none of it, so there is only a line to write on
        return True
    text = " ".join(words)
    if not label.isascii():  # shaped and right-to-left text is read back in another order
        return _letters(label) <= _letters(text)
    spaced = " *".join(map(re.escape, squeezed(label)))
    return f" {label} " in f" {text} " or bool(re.search(rf"(?<![^\W_]){spaced}(?![^\W_])", text))
