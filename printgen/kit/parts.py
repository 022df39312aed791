"""What a game night needs of each part of a kit.

Each part imports its drawing code only if it has something to draw, which keeps small jobs quick.
"""

from collections.abc import Callable

from printgen.core.findings import Finding, warning
from printgen.core.registry import GAMES
from printgen.kit import CERTIFICATE, adventure_pages, flowing_pages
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
            part += manifest.load(manifest.parts[name])(game, night, printer)
    if name == "guide" and night.scenario.wants(CERTIFICATE):
        from printgen.kit.certificates import certificates

        part += certificates(night, printer)
    return part


def _without_its_game(extra: str) -> Finding:
    system = GAME_EXTRAS[extra]
    title = GAMES[system].title
    message = f'"{extra}" prints nothing, since it belongs to {title}, which this scenario does not play.'
    return warning(("extras",), message, f'Add a "{system.replace("-", "_")}:" section, or leave it out.')


def _guide(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    return Part([*adventure_pages.storybook(night, printer), *flowing_pages.game_guides(night, chosen.guides)])


def _map(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    return Part(pieces=adventure_pages.map_and_cut_outs(night, printer))


def _sheets(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    return Part(flowing_pages.sheet_pages(night, chosen.members))


def _consequences(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    from printgen.decks.faces import deck_pages

    return Part(pieces=[page for deck in chosen.decks for page in deck_pages(printer, deck)])


def _decks(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    if not chosen.own_decks:
        return Part()
    from printgen.decks.own_decks import own_decks_part

    return own_decks_part(printer, chosen.own_decks)


def _tables(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    return Part(flowing_pages.table_pages(chosen.tables))


def _dice(night: GameNight, printer: Printer, chosen: Selection) -> Part:
    if not night.scenario.wants("dice"):
        return Part()
    from printgen.render.pieces.paper_dice import dice_pages

    return Part(pieces=dice_pages(printer, night.dice or _USUAL_DICE))


_SHARED: dict[str, Callable[[GameNight, Printer, Selection], Part]] = {
    "guide": _guide,
    "map": _map,
    "sheets": _sheets,
    "consequences": _consequences,
    "decks": _decks,
    "tables": _tables,
    "dice": _dice,
}
