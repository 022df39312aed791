"""Finds the roll table that a command names."""

from collections.abc import Sequence
from pathlib import Path

import click

from printgen.problems import PrintgenError
from printgen.rules import space_pirates
from printgen.rules.findings import suggestion
from printgen.rules.games import GAMES
from printgen.rules.model import plain
from printgen.rules.tables import Table

table_option = click.option(
    "--table", metavar="NAME", help="A bundled table, or one of FILE's. Part of its name will do."
)


def named_table(typed: str, args: Sequence[str]) -> Table:
    """`args` may name a scenario, whose tables then come first."""
    from printgen.night.load import load

    if len(args) > 1:
        raise click.UsageError("Give --table one name, in quotes if it has spaces, and at most one file.")
    own = {table.name: table for table in load([Path(args[0])]).tables} if args else {}
    wanted, bundled = _key(typed), _bundled()
    for exactly in (True, False):
        for tables in (own, bundled):
            fitting = {
                table.name: table
                for name, table in tables.items()
                if (wanted == _key(name) if exactly else wanted in _key(name))
            }
            if len(fitting) > 1:
                raise PrintgenError(f'More than one table fits "{typed}". {suggestion("", fitting)}')
            if fitting:
                return fitting.popitem()[1]
    raise PrintgenError(f'There is no table called "{typed}". {suggestion(typed, [*own, *bundled])}')


def _key(name: str) -> str:
    return plain(name).rstrip("?!.")


def _bundled() -> dict[str, Table]:
    from printgen.files.content import Content
    from printgen.night.load import open_game

    tables: dict[str, Table] = {}
    for game in map(open_game, GAMES):
        tables |= {table.name: table for table in game.tables()} | dict(game.idea_tables())
    pirates = Content().model("space-pirates", space_pirates.Book)
    return tables | {table.name: table for table in pirates.tables.values()}
