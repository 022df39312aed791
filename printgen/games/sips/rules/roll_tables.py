"""The tables that SIPS brings. Each is short enough to fit in a QR code."""

from collections.abc import Sequence
from typing import Final

from printgen.core.dice import REAL_DICE
from printgen.core.model import Pictured
from printgen.core.tables import Table
from printgen.games.sips.rules.content import SipsContent, TableTitle
from printgen.games.sips.rules.options import Consequence

_CODE_BYTES: Final = 250
_POWER_ROWS: Final = 10


def consequence_table(cards: Sequence[Consequence], content: SipsContent) -> Table:
    """A table of the everyday cards. A family's cards share one row if a row each would not fit."""
    words = content.tables
    bundled = {card.name for card in content.deck.standard.values()}
    everyday = {
        card.name: Pictured(name=card.name, icon=card.icon or content.deck.card_icon)
        for card in cards
        if not (card.crippling or card.lasting or card.name == content.deck.lost_power.name)
    }
    if len(everyday) <= max(REAL_DICE):
        table = _table(words.consequence, list(everyday.values()), words.invent)
        if len(table.as_text().encode()) <= _CODE_BYTES or everyday.keys() <= bundled:
            return table
    rows = [row for row in everyday.values() if row.name in bundled]
    return _table(words.consequence, rows, words.own_card)


def idea_tables(content: SipsContent) -> dict[str, Table]:
    """The tables of skills, super powers and adventures, by the names to ask for them with."""
    words = content.tables
    skills = [Pictured(name=name, icon=icon) for name, icon in content.skills.suggested.items()]
    powers = []
    for idea in content.powers.ideas:
        powers.append(Pictured(name=f"{idea.name} ({content.die_name(idea.die)})", icon=idea.icon))
    return {
        "skill-ideas": _table(words.skills, skills, words.invent),
        "super-powers": _table(words.powers, powers[:_POWER_ROWS], words.invent),
        "adventure-ideas": words.adventures,
    }


def _table(title: TableTitle, results: Sequence[Pictured], otherwise: Pictured) -> Table:
    """A table on the smallest die that has a face for each result."""
    die = next((faces for faces in REAL_DICE if faces >= len(results)), max(REAL_DICE))
    rows = {str(face): result for face, result in enumerate(results[:die], 1)}
    if len(rows) < die:
        rows[f"{len(rows) + 1}-{die}"] = otherwise
    typed = {faces: {"text": row.name, "icon": row.icon} for faces, row in rows.items()}
    keys = {"name": title.name, "icon": title.icon, "die": die, "rows": typed}
    table = Table.model_validate(keys)
    return table.once_called(edition.name for edition in title.editions[:-1])
