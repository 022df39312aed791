"""What Space Pirates adds to a kit. Each part imports its own drawing code, which keeps small jobs quick."""

from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


def guide(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    from printgen.games.space_pirates.guide import getting_ready, rules

    assert game.setup
    forecast, warnings = game.playtest
    if game.setup.is_starter:
        from printgen.games.space_pirates import starter_guide

        ready = starter_guide.getting_ready(printer, game.setup, forecast)
        return Part([ready, starter_guide.rules(printer, game.setup)], findings=warnings)
    # Another game's guide has spinners for the rest of the night's tables.
    tables = map(night.table, game.setup.tables) if night.role_played else night.tables
    dice = {*game.setup.dice, *(die for table in tables for die in table.real_dice)}
    pages = [getting_ready(printer, game.setup, forecast, dice), rules(printer, game.setup)]
    return Part(pages, findings=warnings)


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
