"""What a game night needs of each part of a kit.

Each part imports its drawing code only if it has something to draw, which keeps small jobs quick.
"""

from collections.abc import Callable

from printgen.core.findings import Finding, Keys, warning
from printgen.core.problems import Code
from printgen.core.registry import GAMES
from printgen.kit import CERTIFICATE, adventure_pages, flowing_pages
from printgen.kit.groups import for_each_group
from printgen.kit.selection import Selection
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight
from printgen.scenario.load import GAME_EXTRAS

_USUAL_DICE = (4, 6, 8, 10, 12, 20)
"""What a family gets that asks for dice when nothing in the kit names one."""


def make_part(name: str, night: GameNight, printer: Printer, chosen: Selection) -> Part:
    """What every kit has in that part, and then what each game adds to it."""
    if name in GAME_EXTRAS and not night.scenario.wants(name):
        return Part()
    if name in GAME_EXTRAS and all(game.system != GAME_EXTRAS[name] for game in night.played):
        return Part(findings=[_without_its_game(name)])
    part = _SHARED[name](night, printer, chosen) if name in _SHARED else Part()
    for game in night.played:
        manifest = GAMES[game.system]
        if name in manifest.parts:
            of_game = manifest.load(manifest.parts[name])(game, night, printer)
            part += chosen.pages(name, of_game, printer)
    if name == "guide" and night.scenario.wants(CERTIFICATE):
        from printgen.kit.certificates import certificates

        part += certificates(night, printer)
    return part


def _without_its_game(extra: str) -> Finding:
    system = GAME_EXTRAS[extra]
    title = GAMES[system].title
    reason = f"it belongs to {title}, which this scenario does not play"
    message = f'"{extra}" prints nothing, since {reason}.'
    fix = f'Add a "{system.replace("-", "_")}:" section, or leave it out.'
    return warning(("extras",), message, fix, Code("extra_unused", game=title))


def _guide(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    def of_group(night: GameNight, printer: Printer) -> Part:
        games = [game for game in chosen.guides if game in night.played]
        pages = adventure_pages.table_card(night, printer)
        pages += adventure_pages.storybook(night, printer)
        pages += flowing_pages.game_guides(night, printer, games)
        return Part(pages)

    return for_each_group(night, printer, of_group)


def _map(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    def of_group(night: GameNight, printer: Printer) -> Part:
        return Part(pieces=adventure_pages.map_and_cut_outs(night, printer))

    return for_each_group(night, printer, of_group)


def _sheets(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    from printgen.kit.hero_sheets import sheets_part, spare_sheets

    def of_group(night: GameNight, printer: Printer) -> Part:
        seated = [one for one in chosen.members if one.at in _seated(night)]
        return sheets_part(night, printer, seated)

    if len(night.groups) == 1:
        part = sheets_part(night, printer, chosen.members)
    else:
        part = for_each_group(night, printer, of_group)
        others = [one for one in chosen.members if one.at not in _seated(night)]
        part += sheets_part(night, printer, others)
    if chosen.has_spare_sheets:
        part += spare_sheets(night, printer)
    return part


def _seated(night: GameNight) -> set[Keys]:
    return {member.at for group in night.groups for member in group.party if member.plays}


def _consequences(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    from printgen.decks.faces import deck_pages

    def of_group(night: GameNight, printer: Printer) -> Part:
        decks = [deck for deck in chosen.decks if deck.group == night.groups[0].number]
        return Part(pieces=[page for deck in decks for page in deck_pages(printer, deck)])

    return for_each_group(night, printer, of_group)


def _decks(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    if not chosen.own_decks:
        return Part()
    from printgen.decks.own_decks import own_decks_part

    return own_decks_part(printer, chosen.own_decks)


def _tables(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    return Part(flowing_pages.table_pages(printer, chosen.tables))


def _dice(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    if not night.scenario.wants("dice"):
        return Part()
    from printgen.render.pieces.paper_dice import dice_pages

    pieces = dice_pages(printer, night.dice or _USUAL_DICE)
    return chosen.pages("dice", Part(pieces=pieces), printer)


_SHARED: dict[str, Callable[[GameNight, Printer, Selection], Part]] = {
    "guide": _guide,
    "map": _map,
    "sheets": _sheets,
    "consequences": _consequences,
    "decks": _decks,
    "tables": _tables,
    "dice": _dice,
}
