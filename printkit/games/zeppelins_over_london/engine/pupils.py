"""Who is in the class, and which table each one goes to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple

from printkit import limits
from printkit.errors import InputError, counted, listed, quoted
from printkit.inputs.class_lists import FEWEST_PUPILS, Pupil
from printkit.inputs.fields import keyword, plain_digits

if TYPE_CHECKING:
    from printkit.games.zeppelins_over_london.setup import Classroom

Side = Literal["british", "german"]

_SPELLINGS: dict[Side | None, str] = {
    "british": "british britain greatbritain brit b gb uk english england london allied allies rfc raf "
    "royalflyingcorps biplane plane aeroplane airplane fighter pilot be2c defender defence defense",
    "german": "german germany g de ger deutsch deutschland zeppelin zep zepp z airship raider attacker centralpowers",
    None: "any either none na",
}
_SIDES = {word: side for side, words in _SPELLINGS.items() for word in words.split()}


class Player(NamedTuple):
    number: int  # the place in the class list, from 1
    name: str = ""
    side: Side | None = None


class Group(NamedTuple):
    name: str
    players: list[Player]


def _side(pupil: Pupil) -> Side | None:
    word = re.sub(r"^the\b|\b(?:side|team)\b|[\W_]", "", keyword(pupil.side))
    for spelling in (word, word.removesuffix("s")):
        if spelling in _SIDES:
            return _SIDES[spelling]
    if re.search(r"\w", pupil.side):
        raise pupil.problem(f"{quoted(pupil.side)} is not a side. Write British or German, or leave it empty.")
    return None


def _table_key(pupil: Pupil) -> int | str:
    """'Table 2', '02' and '2.0' are one table."""
    label = re.sub(r"^table\b\s*|^table(?=\d)", "", pupil.table.casefold()).strip("#-–—? ")
    number = re.fullmatch(r"([0-9]{1,6})(?:[.,]0*)?", plain_digits(label))
    return int(number[1]) if number else "" if label in ("n/a", "none", "any") else label


def _table_names(pupils: Sequence[Pupil], wanted: int | None) -> dict[int | str, str]:
    names: dict[int | str, str] = {}
    for pupil in pupils:
        key = _table_key(pupil)
        if key == "" or key in names:
            continue
        if len(names) == wanted:
            raise pupil.problem(
                f"table {quoted(pupil.table)} is one more than the {counted(wanted, 'table')} asked for. "
                "Change it, or leave the number of tables to the list."
            )
        if len(names) == limits.TABLES:
            raise pupil.problem(f"{limits.over('tables', len(names) + 1, limits.TABLES)}. Use fewer.")
        label = re.sub(r"(?i)^table\s+", "", pupil.table)
        names[key] = f"Table {key}" if isinstance(key, int) else label if "table" in key else f"Table {label}"
    if not names and (wanted or 1) == 1:
        return {1: ""}
    for number in range(1, (wanted or 0) + 1):
        if len(names) < (wanted or 0):
            names.setdefault(number, f"Table {number}")
    return {key: names[key] for key in sorted(names, key=lambda key: (isinstance(key, str), key))}


def _share_out(players: list[Player], seated: list[list[Player]]) -> None:
    """Evens the tables up, and spreads those who have a side so that each table has both."""
    sizes = [len(table) for table in seated]
    for _ in players:
        sizes[sizes.index(min(sizes))] += 1
    for player in sorted(players, key=lambda player: (player.side is None, player.side or "")):
        with_room = [table for table, size in zip(seated, sizes, strict=True) if len(table) < size]
        if player.side:
            with_room.sort(key=lambda table: [other.side for other in table].count(player.side))
        with_room[0].append(player)


def groups(classroom: Classroom) -> list[Group]:
    """One for each table, with its players in the order in which they take seats."""
    pupils = classroom.class_list or ()
    players = [Player(number, pupil.name, _side(pupil)) for number, pupil in enumerate(pupils, 1)]
    players = players or [Player(number) for number in range(1, (classroom.students or 0) + 1)]
    if classroom.seed is not None:
        chance = Random(classroom.seed)  # random(), unlike shuffle(), is the same in every Python
        players.sort(key=lambda _: chance.random())

    names = _table_names(pupils, classroom.tables)
    if players and len(players) < FEWEST_PUPILS * len(names) and classroom.tables:
        raise InputError(
            f"{counted(len(players), 'pupil')} cannot fill {len(names)} tables, since each needs {FEWEST_PUPILS}. "
            f"Use --tables {len(players) // FEWEST_PUPILS} or fewer."
        )
    seated: dict[int | str, list[Player]] = {key: [] for key in ("", *names)}
    for player in players:
        seated[_table_key(pupils[player.number - 1]) if pupils else ""].append(player)
    _share_out(seated.pop(""), list(seated.values()))
    if pupils:
        _refuse_lone_players(pupils, names, seated)
    order = {player: n for n, player in enumerate(players)}
    return [Group(names[key], sorted(table, key=order.__getitem__)) for key, table in seated.items()]


def _refuse_lone_players(
    pupils: Sequence[Pupil], names: dict[int | str, str], seated: dict[int | str, list[Player]]
) -> None:
    for key, table in seated.items():
        if len(table) < FEWEST_PUPILS:
            who = f"only {listed(quoted(player.name) for player in table)}" if table else "nobody"
            fix = "Change the table column, or use fewer tables."
            message = f"{names[key]} has {who}, and a game needs {FEWEST_PUPILS}. {fix}"
            raise pupils[table[0].number - 1].problem(message) if table else InputError(message)
