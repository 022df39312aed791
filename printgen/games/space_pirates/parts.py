"""What Space Pirates adds to a kit. Each part imports its own drawing code, which keeps small jobs quick."""

from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


def guide(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    from printgen.games.space_pirates import guide, starter_guide

    assert game.setup
    pages = starter_guide if game.setup.is_starter else guide
    forecast, warnings = game.playtest
    # Another game's guide has spinners for the rest of the night's tables.
    tables = map(night.table, game.setup.tables) if night.role_played else night.tables
    dice = {*game.setup.dice, *(die for table in tables for die in table.real_dice)}
    # Given these, the page gets the manifest's layout, which is told whether the kit's contents are above it.
    for_layout = {"game": game, "party": game.setup.crew, "dice": dice}
    ready = pages.getting_ready(printer, game.setup, forecast)
    ready = ready._replace(values={**ready.values, **for_layout})
    return Part([ready, pages.rules(printer, game.setup)], findings=warnings)


def cards(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    from printgen.games.space_pirates.pieces.card_sheets import card_pages
    from printgen.games.space_pirates.pieces.starter_cards import starter_pages

    assert game.setup
    return Part(pieces=(starter_pages if game.setup.is_starter else card_pages)(printer, game.setup))


def board(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    from printgen.games.space_pirates.board import board_pages

    assert game.setup
    _, warnings = game.playtest
    tables = [night.table(table) for table in game.setup.tables]
    return Part(pieces=board_pages(printer, game.setup, tables), findings=warnings)


def bricks(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    from printgen.games.space_pirates.bricks import brick_pages

    assert game.setup
    return Part(pieces=brick_pages(printer, game.setup))


def tokens(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    from printgen.games.space_pirates.pieces.token_sheets import token_pages

    assert game.setup
    return Part(pieces=[] if game.setup.is_starter else token_pages(printer, game.setup))
