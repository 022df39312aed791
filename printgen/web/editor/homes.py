"""Where each of a game night's heroes is written down, so that an edit can be made there."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from printgen.core import limits
from printgen.core.findings import Keys
from printgen.core.problems import InputError
from printgen.inputs.class_list import Child
from printgen.inputs.disk import Disk
from printgen.inputs.size import TotalSize
from printgen.inputs.tree import Map, Seq, Tree
from printgen.inputs.yaml_file import parse_yaml
from printgen.scenario.card_lists import Spreadsheets
from printgen.scenario.gather import is_character
from printgen.scenario.rosters import CHANGES, Rosters, names_a_list

HEROES = ("characters",)
YAML_SUFFIXES = (".yaml", ".yml")


class Home(NamedTuple):
    """Where a hero is written down."""

    path: Path
    at: Keys
    """The way to them in that file or, for a child in a class list, to their `changes`."""
    entry: int
    """Which of the game night's own entries brings the hero."""
    lenders: tuple[Path, ...] = ()
    """The other game nights through which that entry brings them."""
    row: Child | None = None
    """What a class list says of them, with their changes."""

    @property
    def is_own_entry(self) -> bool:
        """Whether the hero is an entry by themselves, which can be moved or taken out."""
        return not self.lenders and self.row is None

    @property
    def list_at(self) -> Keys:
        """The way to the entry that names their class list."""
        return self.at[:-2]


def read_tree(path: Path, disk: Disk) -> Map | None:
    """A file as a tree, or None if it can't be read."""
    with suppress(InputError):
        return parse_yaml(disk.read(path), path, [])
    return None


def homes_in(path: Path, disk: Disk, within: tuple[Path, ...] = ()) -> Iterator[Home]:
    """The homes of a scenario's heroes, in order. An entry that leads nowhere is a home itself."""
    scenario = read_tree(path, disk)
    party = scenario.lookup("characters") if scenario else None
    if scenario is None or party is None:
        return
    is_list = isinstance(party, Seq)
    for index, entry in enumerate(party if is_list else [party]):
        at = (*HEROES, index) if is_list else HEROES
        rows = _rows(entry, scenario, disk)
        homes = [Home(path, (*at, CHANGES, row.key), index, row=row) for row in rows]
        named, tree = _named_by(entry, scenario, disk)
        if named and tree and is_character(tree):
            homes = [Home(named, (), index)]
        elif named and named not in within:
            lent = homes_in(named, disk, (*within, named))
            homes = [home._replace(entry=index, lenders=(named, *home.lenders)) for home in lent]
        yield from homes or [Home(path, at, index)]


def rows_of(entry: Tree, scenario: Map, disk: Disk) -> list[Child]:
    """The children of the class list that an entry names. Raises InputError if it is unreadable."""
    rosters = Rosters(scenario, Spreadsheets(disk, [], TotalSize()))
    return list(islice(rosters.heroes(entry, scenario.place), limits.CHARACTERS))


def _rows(entry: Tree, scenario: Map, disk: Disk) -> list[Child]:
    with suppress(InputError):
        if names_a_list(entry, scenario.place, disk):
            return rows_of(entry, scenario, disk)
    return []


def _named_by(entry: Tree, scenario: Map, disk: Disk) -> tuple[Path | None, Map | None]:
    """The path and the tree of the YAML file that an entry names, if it names one."""
    if isinstance(entry, str):
        with suppress(InputError):
            path = disk.find(entry, scenario.place)
            if path.suffix.lower() in YAML_SUFFIXES:
                return path, read_tree(path, disk)
    return None, None
