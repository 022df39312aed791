"""The part of a kit that holds the heroes' sheets and small cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printgen.core.member import Member
from printgen.render.flow.page import FlowPage, has_template
from printgen.render.part import DrawnLater, Part
from printgen.render.pieces.page import Page
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


def sheets_part(night: GameNight, printer: Printer, members: Sequence[Member]) -> Part:
    """A sheet for each member, and then the small cards together.

    They are drawn, unless a look has a template for that game's sheets or cards.
    """
    flow_pages, drawn = [], []
    carded: dict[str, list[Member]] = {}
    for member in members:
        style = member.sheet_style(night.scenario)
        template = f"{'cards' if style == 'card' else 'sheets'}/{member.game.system}.html"
        if not has_template(template, night.own_files):
            drawn.append(member)
        elif style == "card":
            carded.setdefault(template, []).append(member)
        else:
            values = {"game": member.game, "character": member.printed}
            values |= {"blank": night.scenario.blank, "pictures": style == "pictures"}
            flow_pages.append(FlowPage(template, values))
    for template, of_game in carded.items():
        characters = [member.printed for member in of_game]
        flow_pages.append(FlowPage(template, {"game": of_game[0].game, "characters": characters}))
    return Part(flow_pages, DrawnLater(partial(_drawn, night, printer, drawn)) if drawn else [])


def spare_sheets(night: GameNight, printer: Printer) -> Part:
    """An empty sheet for each game that has a hero."""
    settings = night.scenario.model_copy(update={"blank": True})
    one_of_each = {member.game.system: member for member in night.party}
    night, printer = replace(night, scenario=settings), replace(printer, settings=settings)
    return sheets_part(night, printer, list(one_of_each.values()))


def _drawn(night: GameNight, printer: Printer, members: Sequence[Member]) -> list[Page]:
    from printgen.sheets.pages import hero_pages

    return hero_pages(printer, members, night.table)
