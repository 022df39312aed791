"""A class list: a spreadsheet under `characters`, with a hero in each row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from printgen.core import limits
from printgen.core.model import RANDOM, Model, find, plain, unquoted
from printgen.core.problems import Code
from printgen.core.registry import (
    DEFAULT_SYSTEM,
    ROLE_PLAYING_GAMES,
    character_model,
    options_model,
)
from printgen.core.roster import APPEARANCE, Roster
from printgen.inputs.class_list import Child, ClassColumns, children_in
from printgen.inputs.content import ContentFiles
from printgen.inputs.disk import Disk
from printgen.inputs.languages.language import language_or_english
from printgen.inputs.number_formats import as_whole_number
from printgen.inputs.spreadsheet import DOCUMENTS, SUFFIXES
from printgen.inputs.tree import Map, Place, Seq, Tree, cloned, planted
from printgen.inputs.yaml_text import inline
from printgen.scenario.card_lists import Spreadsheets

ROSTER = "roster"
CHANGES = "changes"
"""Beside `roster`: by a child's name, keys that take the place of their row's."""
_FIRST_COLUMNS = ("name", "player", "age", "system")
_TEXT = ".txt"
_YAML_KEY = re.compile(rb"[\w -]+:(\s|$)")


def is_spreadsheet(name: str | Path) -> bool:
    """Whether a file holds a list. Notepad saves YAML as `.txt` too, so that is looked into."""
    lower_case = str(name).strip(' "“”‘’').lower()
    if lower_case.endswith(_TEXT):
        return isinstance(name, Path) and not _is_mostly_keys(name)
    return lower_case.endswith(SUFFIXES + DOCUMENTS)


def _is_mostly_keys(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        lines = file.read(limits.FILE_BYTES).replace(b"\0", b"").splitlines()
        outermost = [line for line in lines if line[:1].isalpha()]
        keys = [line for line in outermost if _YAML_KEY.match(line)]
        return 2 * len(keys) > len(outermost)
    return False


def is_roster(entry: Tree) -> bool:
    """Whether an entry of `characters` is a spreadsheet's name, or has one under `roster`."""
    if isinstance(entry, str):
        return is_spreadsheet(entry)
    return isinstance(entry, Map) and bool(find(ROSTER, entry))


def names_a_list(entry: Tree, place: Place, disk: Disk) -> bool:
    """Whether an entry of `characters` is a class list, which a text file may be too."""
    return is_roster(entry) or (isinstance(entry, str) and is_spreadsheet(disk.find(entry, place)))


class Rosters:
    """Reads the class lists of one scenario."""

    def __init__(self, scenario: Map, spreadsheets: Spreadsheets) -> None:
        self.scenario = scenario
        self.spreadsheets = spreadsheets

    def heroes(self, entry: Tree, place: Place) -> Iterator[Child]:
        """A character for each child of the list that this entry names, as if it had been typed."""
        section = cloned(entry) if isinstance(entry, Map) else planted({ROSTER: entry}, place)
        assert isinstance(section, Map)
        rows, headings = self._read(section, place)
        for_everyone = [key for key in section if plain(key) not in (ROSTER, CHANGES)]
        shared = {find(key, self._columns) or key: key for key in for_everyone}
        namesakes: Counter[str] = Counter()
        for row in rows:
            for key, typed in shared.items():
                if key not in row:
                    row.put(key, section[typed], section.places[typed])
            hero = self._hero(row, headings)
            name = hero.listed_as = hero.listed_as or _name_of(hero)
            namesakes[name] += 1
            hero.key = name if namesakes[name] == 1 else f"{name} ({namesakes[name]})"
            _change(hero, section.lookup(CHANGES))
            yield hero

    def _read(self, section: Map, place: Place) -> tuple[list[Child], Mapping[str, str]]:
        """The children's rows, and the heading of each key that has a column."""
        file, problems = str(section.lookup(ROSTER)), self.spreadsheets.problems
        chosen = self.spreadsheets.chosen_columns(section, self._columns)
        example = f"- {{{ROSTER}: {inline(file, True)}, columns: {{columns}}}}"
        how_to_choose = f"In the scenario, name the file like this:\n{example}"
        columns = ClassColumns(self._columns, chosen, how_to_choose=how_to_choose)
        sheet, listing = self.spreadsheets.read(file, place, columns)
        for line in sheet.pictures:
            message = "The picture that is pasted here was left out."
            fix = 'Save it as a file, and put its name in a column headed "portrait".'
            problems.append(sheet.warning(line, message, fix, Code("pasted_picture")))
        children = children_in(sheet, listing, columns, problems)
        return children, listing.headings

    def _hero(self, row: Child, headings: Mapping[str, str]) -> Child:
        typed = row.pop("system", None) or self._usual_system
        if isinstance(row.get("age"), str):
            row["age"] = as_whole_number(row["age"])
        cells: dict[str, object] = dict(row)
        if system := find(typed, ROLE_PLAYING_GAMES):
            cells = self._rosters[system].character(self._cells_for(system, row, headings))
        hero = Child(row.place)
        hero.listed_as = row.listed_as
        for key, value in {"system": typed, **cells}.items():
            place = row.places.get(key, row.place)
            hero.put(key, planted(value, place), place)
        return hero

    def _cells_for(self, system: str, row: Map, headings: Mapping[str, str]) -> dict[str, object]:
        """A row's cells under one game's keys. A list may mix games with "power" and "powers"."""
        keys, cells = self._keys[system], {}
        for key, cell in row.items():
            if own := find(key, keys) or find(f"{key}s", keys) or find(key.removesuffix("s"), keys):
                cells[own] = cell
            elif key in headings:
                message = f'"{cell}" was left out: a hero of {system} has no "{headings[key]}".'
                fix = 'To choose the game, add a column headed "system".'
                code = Code("cell_left_out", text=cell, heading=headings[key])
                self.spreadsheets.problems.append(row.place.warning(message, fix, code))
            else:
                cells[key] = cell
        return cells

    @cached_property
    def _usual_system(self) -> str:
        """The one game that the rest of the scenario is for, or else the first."""
        named = {system for system in ROLE_PLAYING_GAMES if self._typed_options(system)}
        party = self.scenario.lookup("characters")
        for hero in party if isinstance(party, Seq) else ():
            is_typed = isinstance(hero, Map) and not is_roster(hero)
            if is_typed and (system := find(hero.lookup("system"), ROLE_PLAYING_GAMES)):
                named.add(system)
        return named.pop() if len(named) == 1 else DEFAULT_SYSTEM

    def _typed_options(self, system: str) -> dict[str, Any]:
        known = options_model(system).model_fields
        return {key: value for key, value in self.scenario.items() if find(key, known)}

    def _options(self, system: str) -> Model:
        """A game's options. Mistakes in them are reported with the rest of the scenario."""
        with suppress(ValidationError):
            return options_model(system).model_validate(self._typed_options(system))
        return options_model(system)()

    @cached_property
    def _rosters(self) -> dict[str, Roster[Any]]:
        files = ContentFiles(language=language_or_english(self.scenario.lookup("language")))
        rosters = {}
        for system, manifest in ROLE_PLAYING_GAMES.items():
            rules = manifest.load(manifest.rules)
            game = rules(files.model(system, rules.content_model), self._options(system))
            rosters[system] = (manifest.load(manifest.roster) if manifest.roster else Roster)(game)
        return rosters

    @cached_property
    def _keys(self) -> dict[str, list[str]]:
        """The columns that each game can read."""
        columns = {}
        for system, roster in self._rosters.items():
            left_out = ("format", "was", *roster.without_column)
            keys = [key for key in character_model(system).model_fields if key not in left_out]
            columns[system] = [*keys, *APPEARANCE, *roster.parts()]
        return columns

    @cached_property
    def _columns(self) -> list[str]:
        """The columns that any game can read, each once."""
        columns = {plain(key): key for key in _FIRST_COLUMNS}
        for keys in self._keys.values():
            columns |= {plain(key): key for key in keys}
        return list(columns.values())


def _name_of(hero: Child) -> str:
    """The row's name, or its player's if the hero's is left to chance."""
    name = str(hero.lookup("name") or RANDOM)
    typed = str(hero.lookup("player") or name) if plain(name) == RANDOM else name
    return " ".join(unquoted(unicodedata.normalize("NFC", typed)).split())


def _change(hero: Child, changes: Tree) -> None:
    """Those of a child who is no longer in the list wait, in case they come back."""
    own = changes.lookup(hero.key) if isinstance(changes, Map) else None
    if isinstance(own, Map):
        for key, value in own.items():
            hero.put(key, value, own.places[key])
