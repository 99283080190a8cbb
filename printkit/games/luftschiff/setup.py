"""The keys of a Kinder, Gentler Luftschiff setup."""

from typing import Annotated

from pydantic import BeforeValidator

from printkit import limits
from printkit.games.luftschiff import rules
from printkit.inputs.fields import OR_JUST_ONE, Keyword, Name
from printkit.inputs.setup import Setup


def _not_too_many(typed: list[object]) -> list[object]:
    if len(typed) > limits.TERRITORIES:
        raise ValueError(f"{limits.over('territories', len(typed), limits.TERRITORIES)}. Plan a shorter mission.")
    return typed


class Mission(Setup):
    season: Keyword | None = None  # None leaves it to a roll at the table
    territories: Annotated[tuple[Keyword, ...], BeforeValidator(_not_too_many), OR_JUST_ONE] = (
        rules.FRIENDLY,
        rules.MARITIME,
        rules.HOSTILE,
        rules.MARITIME,
    )
    expansions: Annotated[tuple[Name, ...], OR_JUST_ONE] = ()

    @property
    def column(self) -> str | None:
        """Of the weather table, if the season is chosen."""
        return rules.SEASONS.get(self.season or "")
