"""Hands an adventure's pages what they draw."""

from printgen.render.flow.page import FlowPage, has_template
from printgen.render.pieces.page import Page
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight

_OWN_TEMPLATE = "adventure.html"  # only a family's look has one


def table_card(night: GameNight, printer: Printer) -> list[FlowPage]:
    """For the night of one table at a party, the page that its grown-up starts with."""
    number, story = night.groups[0].number, night.adventure
    if not (number and story):
        return []
    from printgen.adventures.pages.table_card import table_card_page

    dice: set[int | str] = set()
    for game in night.role_played:
        dice |= game.dice(night.characters(game))
    return [table_card_page(printer, story, number, dice)]


def storybook(night: GameNight, printer: Printer) -> list[FlowPage]:
    """The story's pages. A look's own page has no outcomes, so it is only for plain `scenes`."""
    if not night.adventure:
        return []
    if night.scenario.scenes and has_template(_OWN_TEMPLATE, night.own_files):
        return [FlowPage(_OWN_TEMPLATE, {"scenes": night.scenes})]
    if "pages/storybook.html" in night.own_files:
        return [FlowPage("storybook.html", {"scenes": night.scenes})]
    from printgen.adventures.pages.storybook import storybook_pages

    return storybook_pages(printer, night.adventure, _title(night))


def map_and_cut_outs(night: GameNight, printer: Printer) -> list[Page]:
    """The map, the stand-ups and keepsakes, and the poster if a season begins."""
    if not (story := night.adventure):
        return []
    from printgen.adventures.pages.cut_outs import cut_out_pages
    from printgen.adventures.pages.map import map_pages
    from printgen.adventures.pages.pictures import likeness_of
    from printgen.adventures.pages.poster import poster_pages
    from printgen.render.pieces.likeness import Likeness

    is_blank, title = printer.settings.blank, _title(night)
    heroes = [Likeness() if is_blank else likeness_of(hero) for hero in story.heroes]
    only_met = [member.character for member in night.story_party if not member.plays]
    others = [] if is_blank else list(map(Likeness.of, only_met))
    return [
        *map_pages(printer, story, title),
        *cut_out_pages(printer, story, title, heroes or [Likeness()] * 2, others),
        *poster_pages(printer, story, heroes),
    ]


def _title(night: GameNight) -> str:
    of_story = night.adventure.title if night.adventure else ""
    return of_story or night.scenario.title or night.content_files.words("kit").adventure("title")
