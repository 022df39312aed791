"""Which templates a game night needs, and what each is given."""

from collections.abc import Sequence

from printgen.core.game import AnyRolePlayingGame
from printgen.core.registry import GAMES
from printgen.core.tables import Table
from printgen.render.flow.page import FlowPage, has_template
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight

_GUIDE_SIZES: Sequence[float] = (10.5, 9.75, 9, 8.25)


def table_pages(printer: Printer, tables: Sequence[Table]) -> list[FlowPage]:
    """The page of roll tables, if there are any."""
    if not tables:
        return []
    from printgen.render.flow.tables_page import tables_page

    return [tables_page(printer, tables)]


def game_guides(
    night: GameNight,
    printer: Printer,
    games: Sequence[AnyRolePlayingGame],
) -> list[FlowPage]:
    """A page on how to play, for each of these games that has one."""
    sizes = _GUIDE_SIZES
    if printer.settings.large_print:
        sizes = (printer.artist.enlarged(sizes[0]),)
    pages = []
    for game in games:
        template, manifest = f"guides/{game.system}.html", GAMES[game.system]
        if not has_template(template, night.own_files):
            continue
        party = night.characters(game)
        tables = (*game.tables(party), *night.scenario.tables, *night.ideas)
        dice = game.dice(party).union(*(table.real_dice for table in tables))
        values = {"game": game, "party": party, "dice": dice}
        if manifest.guide:
            values |= manifest.load(manifest.guide)(printer, game, party)
        pages.append(FlowPage(template, values, sizes=sizes))
    return pages
