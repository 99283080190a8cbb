"""A setup against the rules."""

from collections.abc import Iterator

from printkit.errors import counted, listed
from printkit.games.zulu_spears import rules
from printkit.games.zulu_spears.setup import Battle
from printkit.rules.findings import Finding, error


def check(battle: Battle) -> Iterator[Finding]:
    if battle.troops not in rules.TROOP_DICE:
        yield error(
            "troops", [], f"The British start with {battle.troops:,} troops; use {listed(rules.TROOP_DICE, 'or')}."
        )
    for deck in rules.DECKS if battle.cards else ():
        size = sum(row.count for row in battle.deck(deck))
        if size != rules.DECK_SIZE:
            fix = f"{'Add' if size < rules.DECK_SIZE else 'Take out'} {abs(rules.DECK_SIZE - size):,}"
            message = f"The {deck.title()} deck has {counted(size, 'card')}; it must have {rules.DECK_SIZE}. {fix}."
            yield error("deck-size", [deck], message)
