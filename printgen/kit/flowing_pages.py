"""Which templates a game night needs, and what each is given."""

from collections.abc import Sequence

from printgen.core.game import AnyRolePlayingGame
from printgen.core.member import Member
from printgen.core.tables import Table
from printgen.render.flow.page import FlowPage, has_template
from printgen.scenario.game_night import GameNight


def sheet_pages(night: GameNight, members: Sequence[Member]) -> list[FlowPage]:
    """A sheet for each character, and then the small cards together, for games that have them."""
    settings, pages = night.scenario, []
    small: dict[str, list[Member]] = {}
    for member in members:
        system, style = member.game.system, member.character.sheet or settings.sheet
        if style == "card" and not settings.blank and has_template(f"cards/{system}.html", night.own_files):
            small.setdefault(system, []).append(member)
            continue
        values = {"game": member.game, "character": member.printed, "blank": settings.blank}
        pages.append(FlowPage(f"sheets/{system}.html", values | {"pictures": style == "pictures"}))
    return pages + [
        FlowPage(f"cards/{system}.html", {"game": carded[0].game, "characters": [one.printed for one in carded]})
        for system, carded in small.items()
    ]


def table_pages(tables: Sequence[Table]) -> list[FlowPage]:
    return [FlowPage("tables.html", {"tables": tables})] if tables else []


def game_guides(night: GameNight, games: Sequence[AnyRolePlayingGame]) -> list[FlowPage]:
    pages = []
    for game in games:
        party = night.characters(game)
        tables = (*game.tables(party), *night.scenario.tables, *night.ideas)
        dice = game.dice(party).union(*(table.real_dice for table in tables))
        if has_template(template := f"guides/{game.system}.html", night.own_files):
            pages.append(FlowPage(template, {"game": game, "party": party, "dice": dice}))
    return pages
