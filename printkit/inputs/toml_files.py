"""Reads a TOML file into a model, with every problem traced to its file and key, or to its option."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from printkit import limits
from printkit.errors import InputError, listed
from printkit.inputs.fields import Model
from printkit.inputs.files import read_text
from printkit.inputs.problems import describe, first_problem

M = TypeVar("M", bound=Model)


def _depth(value: object) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if inner is None else 1 + max(map(_depth, inner), default=0)


def read_toml(path: Path) -> dict[str, Any]:
    text = re.sub(r"\r+\n?", "\n", read_text(path, limits.SETUP_BYTES))
    too_deep = InputError(f"{path}: it is nested past the limit of {limits.SETUP_NESTING} levels. Flatten it.")
    # tomllib takes quadratic time over a long dotted key.
    if re.search(
        rf"^[ \t\[]*(?:(?:[\w-]+|\"[^\"\n]*\"|'[^'\n]*')[ \t]*\.[ \t]*){{{limits.SETUP_NESTING}}}", text, re.M
    ):
        raise too_deep
    try:
        data = tomllib.loads(text)
        if _depth(data) > limits.SETUP_NESTING:
            raise too_deep
    except RecursionError:
        raise too_deep from None
    except ValueError as problem:
        raise InputError(f"{path}: not valid TOML: {problem}. {_toml_fix(text, str(problem))}") from None
    return data


def _toml_fix(text: str, problem: str) -> str:
    number = re.search(r"line (\d+)", problem)
    line = text.split("\n")[int(number[1]) - 1] if number else ""
    if re.search("[“”‘’]", line):
        return 'Change the curly quotes on that line to straight ones: ".'
    if line.startswith("```"):
        return "Delete the ``` lines that came with the pasted text."
    if "\xa0" in line:
        return "That line has a no-break space, as text pasted from a web page does. Type it again."
    if "\\" in line:
        return "Write a file's path with / in place of \\."
    if "overwrite" in problem or "twice" in problem:
        return "That key or table is given twice; keep one."
    return 'Each line is key = value, with text, lengths and hex numbers in quotes: hex = "0311".'


def check_format(data: Mapping[str, Any], newest: int, path: Path) -> None:
    stored = data.get("format", newest)
    if isinstance(stored, int) and stored > newest:
        raise InputError(f"{path}: format {stored} is newer than this printkit reads ({newest}). Upgrade printkit.")


def validated(model: type[M], data: dict[str, Any], path: Path | None, flags: Mapping[str, str] | None = None) -> M:
    """`flags` names the option behind each key that one set, such as {'board.hex': '--hex'}."""
    try:
        return model.model_validate(data, context={"folder": path.parent if path else Path(), "file": path})
    except ValidationError as problems:
        place, message = first_problem(problems)
    key, flags = ".".join(step for step in place if isinstance(step, str)), flags or {}
    if key in flags:
        raise InputError(f"{flags[key]}: {message}")
    options = listed(flag for given, flag in flags.items() if key and given.startswith(f"{key}."))
    in_file = ": ".join(filter(None, [str(path), describe(place)])) if path else ""
    where = " with ".join(filter(None, [in_file, options])) or describe(place)
    raise InputError(f"{where}: {message}" if where else message)
