"""Turns what pydantic found into the place and the plain words of an InputError."""

from pydantic import ValidationError

from printkit.errors import quoted

Place = tuple[str | int, ...]

_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "string": "text in quotes",
    "list": "a list in [square brackets], or a run of [[double-bracket]] tables",
    "tuple": "a list in [square brackets], or a run of [[double-bracket]] tables",
    "dict": "a [table] of keys",
    "model": "a [table] of keys",
}


def first_problem(problems: ValidationError) -> tuple[Place, str]:
    problem = problems.errors(include_url=False)[0]
    kind = problem["type"]
    if kind == "missing":
        return problem["loc"][:-1], f"'{problem['loc'][-1]}' is missing. Add it."
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        return problem["loc"], f"{quoted(problem['input'])} will not do here. Write {expected}."
    return problem["loc"], problem["msg"].removeprefix("Value error, ")


def describe(place: Place) -> str:
    """('units', 2, 'hex') is 'units entry 3, hex'."""
    words = "".join(f" entry {step + 1}, " if isinstance(step, int) else f"{step}." for step in place)
    return words.replace(". entry", " entry").rstrip(", .")
