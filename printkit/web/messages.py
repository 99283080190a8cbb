"""Errors and warnings in the page's words: a setting goes by its label, never by a keyword or a flag."""

import re
from collections.abc import Mapping
from typing import Any

from printkit.errors import InputError
from printkit.games.game import Game
from printkit.language import ENGLISH, is_translated, language_code, tr
from printkit.web.drafts import PASTED, TranslatedError, fields_of
from printkit.web.retelling import retold
from printkit.web.words import WORDS

_KEYWORD = re.compile(r"`([a-z_]+)`")


def labels_of(game: Game[Any]) -> dict[str, str]:
    return {option.name: tr(option.setting.label) for option in fields_of(game)}


def worded(message: str, labels: Mapping[str, str]) -> str:
    """Other words in backticks, such as a user's, are left."""
    return _KEYWORD.sub(lambda word: tr("“{label}”", label=labels[word[1]]) if word[1] in labels else word[0], message)


def told(message: str, labels: Mapping[str, str]) -> dict[str, str]:
    """One that was made in English, with the language that it is shown in, which a screen reader needs."""
    own = retold(message) if is_translated() else None
    shown = worded(own or message, labels).replace(PASTED, tr(WORDS["pasted"]))
    return {"lang": language_code() if own else ENGLISH, "message": shown}


def placed(problem: InputError, labels: Mapping[str, str], fields: Mapping[str, str]) -> dict[str, str]:
    """The field to show it at, if there is one, and what to say there. `fields` gives the option of each setup key."""
    field = next((name for key, name in fields.items() if f"{problem.key}.".startswith(f"{key}.")), "")
    message = problem.reason if problem.key in fields else str(problem)
    if not field and (named := _KEYWORD.search(message)) and named[1] in labels:
        field = named[1]
    said = told(message.removeprefix(f"`{field}`: "), labels)
    first, space, rest = said["message"].partition(" ")
    return {
        "field": field,
        "lang": language_code() if isinstance(problem, TranslatedError) else said["lang"],
        "message": (first.capitalize() if first.isalpha() and first.islower() else first) + space + rest,
    }


def placed_in(game: Game[Any], problem: InputError) -> dict[str, str]:
    return placed(problem, labels_of(game), {option.key: option.name for option in fields_of(game)})
