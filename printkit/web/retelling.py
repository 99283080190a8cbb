"""Puts a message into the page's language, if it is one of the usual ones.

Messages are made in English, as the terminal and the Python API give them, and some pass through pydantic as bare text.
So they are known here by their words. One that is not known in full stays English in full.
"""

import re
from collections.abc import Mapping
from functools import cache

from printkit.language import all_of, figures, lead_in, tr
from printkit.web.usual_messages import MESSAGES, PARTS, PLACES

_NUMBERS = ("number", "least", "most", "row")
_SEPARATORS = {
    "rows": r"; (?=row \d|and [\d,]+ more$)",
    "classes": r"(?:,| and) (?=\d+ in )",
    "tabs": r"(?<=')(?:,| and) (?=')",
}


@cache
def _pattern(english: str) -> re.Pattern[str]:
    def blank(name: re.Match[str]) -> str:
        return rf"(?P<{name[1]}>-?\d[\d,]*(?:\.\d+)?)" if name[1] in _NUMBERS else f"(?P<{name[1]}>.*?)"

    return re.compile(re.sub(r"\\{(\w+)\\}", blank, re.escape(english)).replace("…", ".*?"))


def _filled(blank: str, text: str) -> str | None:
    if blank in _NUMBERS:
        digits = text.replace(",", "")
        return figures(float(digits) if "." in digits else int(digits))
    if blank not in PARTS:
        return text
    parts = [
        _retold(part, PARTS[blank]) for part in (re.split(_SEPARATORS[blank], text) if blank in _SEPARATORS else [text])
    ]
    return all_of(parts) if all(parts) else None


def _retold(text: str, known: Mapping[str, str]) -> str | None:
    for english, words in known.items():
        if found := _pattern(english).fullmatch(text):
            blanks = {blank: _filled(blank, value) for blank, value in found.groupdict().items()}
            if None not in blanks.values():
                return tr(words, **blanks)
    return None


def retold(message: str) -> str | None:
    """A file's name and a row may come first."""
    file, _, rest = message.partition(": ")
    if not (rest and re.fullmatch(r".+\.[A-Za-z]+", file)):
        file, rest = "", message
    row, _, after = rest.partition(": ")
    if place := _retold(row, PLACES):
        rest = after
    said = _retold(rest, MESSAGES)
    return said and "".join(map(lead_in, filter(None, [file, place]))) + said
