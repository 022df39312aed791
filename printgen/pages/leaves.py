"""Which templates a game night needs, and what each is given."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printgen.look.look import Look
from printgen.rules.member import Member


class Leaf(NamedTuple):
    """A template with its values. It starts on a new page."""

    template: str
    values: Mapping[str, Any]


def has_template(look: Look, name: str) -> bool:
    return any((folder / name).is_file() for folder in look.folders("pages"))


def sheet_leaves(look: Look) -> list[Leaf]:
    """A sheet for each character, and then the small cards together, for games that have them."""
    settings, leaves = look.night.scenario, []
    small: dict[str, list[Member]] = {}
    for member in look.night.party:
        system, style = member.game.system, member.character.sheet or settings.sheet
        if style == "card" and not settings.blank and has_template(look, f"cards/{system}.html"):
            small.setdefault(system, []).append(member)
            continue
        values = {"game": member.game, "character": member.character, "blank": settings.blank}
        leaves.append(Leaf(f"sheets/{system}.html", values | {"pictures": style == "pictures"}))
    return leaves + [
        Leaf(f"cards/{system}.html", {"game": members[0].game, "characters": [one.character for one in members]})
        for system, members in small.items()
    ]


def table_leaves(look: Look) -> list[Leaf]:
    return [Leaf("tables.html", {"tables": look.night.tables})] if look.night.tables else []


def game_guides(look: Look) -> list[Leaf]:
    night, leaves = look.night, []
    for game in night.played:
        party = night.characters(game)
        dice = game.dice(party) | {table.die for table in (*game.tables(party), *night.scenario.tables, *night.ideas)}
        if has_template(look, template := f"guides/{game.system}.html"):
            leaves.append(Leaf(template, {"game": game, "party": party, "dice": dice}))
    return leaves


def adventure_leaves(look: Look) -> list[Leaf]:
    return [Leaf("adventure.html", {"scenes": look.night.scenes})] if look.night.scenes else []
