"""Hands an adventure's pages what they draw."""

from printgen.render.flow.page import FlowPage, has_template
from printgen.render.pieces.page import Page
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight

_OWN_TEMPLATE = "adventure.html"  # only a family's look has one
_PARTS_OF_A_GAME = 5


def storybook(night: GameNight, printer: Printer) -> list[FlowPage]:
    """A look's own page has no place for outcomes or an ending, so it is used for plain `scenes` alone."""
    if not night.adventure:
        return []
    if night.scenario.scenes and has_template(_OWN_TEMPLATE, night.own_files):
        return [FlowPage(_OWN_TEMPLATE, {"scenes": night.scenes})]
    from printgen.adventures.pages.storybook import storybook_pages
    from printgen.render.pieces.contents import contents_height

    likely_parts = _PARTS_OF_A_GAME * len(night.played[:2])
    return storybook_pages(printer, night.adventure, _title(night), contents_height(printer.artist, likely_parts))


def map_and_cut_outs(night: GameNight, printer: Printer) -> list[Page]:
    if not (story := night.adventure):
        return []
    from printgen.adventures.pages.cut_outs import cut_out_pages
    from printgen.adventures.pages.map import map_pages
    from printgen.render.pieces.likeness import Likeness

    is_blank, title = printer.settings.blank, _title(night)
    heroes = [Likeness() if is_blank else Likeness.of(member.character) for member in story.heroes]
    others = [Likeness.of(member.character) for member in night.party if not member.plays and not is_blank]
    return [
        *map_pages(printer, story, title),
        *cut_out_pages(printer, story, title, heroes or [Likeness()] * 2, others),
    ]


def _title(night: GameNight) -> str:
    of_story = night.adventure.title if night.adventure else ""
    return of_story or night.scenario.title or night.content_files.words("kit").adventure("title")
