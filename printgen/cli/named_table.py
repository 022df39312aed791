"""Finds the roll table that a command names."""

import operator
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from printgen.core.findings import suggestion
from printgen.core.model import plain
from printgen.core.problems import PrintgenError
from printgen.core.registry import GAMES
from printgen.core.tables import Table

table_option = click.option(
    "--table", metavar="NAME", help="A bundled table, or one of FILE's. Part of its name will do."
)


def named_table(typed: str, args: Sequence[str], scenario: Path | None) -> Table:
    """The table that was typed, by its name or part of it.

    `args` may name a scenario or a character, whose tables then come first.
    """
    from printgen.scenario.load import load

    if len(args) > 1:
        message = "Give --table one name, in quotes if it has spaces, and at most one file."
        raise click.UsageError(message)
    paths = [Path(path) for path in (*args, scenario) if path]
    groups = [_by_name(load(paths).tables if paths else ()), *_bundled()]
    wanted = _key(typed)
    for fits in (operator.eq, operator.contains):
        for tables in groups:
            fitting = {one.name: one for name, one in tables.items() if fits(_key(name), wanted)}
            if len(fitting) > 1:
                choices = suggestion("", fitting)
                raise PrintgenError(f'More than one table fits "{typed}". {choices}')
            if fitting:
                return fitting.popitem()[1]
    names = dict.fromkeys(name for tables in groups for name in tables)
    raise PrintgenError(f'There is no table called "{typed}". {suggestion(typed, names)}')


def _key(name: str) -> str:
    return plain(name).rstrip("?!.")


def _by_name(tables: Iterable[Table]) -> dict[str, Table]:
    return {name: table for table in tables for name in table.names}


def _bundled() -> list[dict[str, Table]]:
    """The usual tables, and then those that only some parties print."""
    from printgen.scenario.load import open_game

    usual: dict[str, Table] = {}
    others: dict[str, Table] = {}
    for game in map(open_game, GAMES):
        usual |= _by_name(game.tables()) | dict(game.idea_tables())
        others |= _by_name(game.other_tables())
    return [usual, others]
