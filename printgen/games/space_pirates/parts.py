"""What Space Pirates adds to a kit. Each part imports its own drawing code, to keep jobs quick."""

from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.render.part import Part
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


def guide(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    """How to get ready and how to play, and in a mission each secret so far."""
    setup = game.setup
    assert setup
    forecast, warnings = game.playtest
    # Another game's guide has spinners for the rest of the night's tables.
    tables = map(night.table, setup.tables) if night.role_played else night.tables
    dice = {*setup.dice, *(die for table in tables for die in table.real_dice)}
    if setup.is_classic:
        from printgen.games.space_pirates.guide import getting_ready, rules

        flowing = [getting_ready(printer, setup, forecast, dice), rules(printer, setup)]
        return Part(flowing, findings=warnings)

    from printgen.games.space_pirates.voyage.rules_sheet import rules_pages
    from printgen.games.space_pirates.voyage.secret import secret_page
    from printgen.games.space_pirates.voyage.start_page import start_pages

    pages = [*start_pages(printer, setup, dice), *rules_pages(printer, setup, forecast)]
    pages += [secret_page(printer, earlier) for earlier in setup.missions_so_far[1:]]
    return Part(pieces=pages, findings=warnings)


def cards(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    """The cards that run the pirates."""
    from printgen.games.space_pirates.pieces.card_sheets import card_pages
    from printgen.games.space_pirates.voyage.deck_sheets import deck_pages

    assert game.setup
    return Part(pieces=(card_pages if game.setup.is_classic else deck_pages)(printer, game.setup))


def board(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    """The crew's ship and the pirates'. It is the same in every mission."""
    from printgen.games.space_pirates.board import board_pages

    assert game.setup
    _, warnings = game.playtest
    tables = [night.table(table) for table in game.setup.tables]
    return Part(pieces=board_pages(printer, game.setup, tables), findings=warnings)


def bricks(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    """The steps for building both ships."""
    from printgen.games.space_pirates.bricks import brick_pages

    assert game.unfitted
    return Part(pieces=brick_pages(printer, game.unfitted))


def tokens(game: SpacePirates, night: GameNight, printer: Printer) -> Part:
    """The full game's stand-ups and counters. Missions are played with toys."""
    from printgen.games.space_pirates.pieces.token_sheets import token_pages

    assert game.unfitted
    return Part(pieces=[] if game.mission else token_pages(printer, game.unfitted))
