"""A class list: a spreadsheet under `characters`, with a hero in each row."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from printgen.core.model import Model, find, plain
from printgen.core.registry import DEFAULT_SYSTEM, ROLE_PLAYING_GAMES, character_model, options_model
from printgen.core.roster import APPEARANCE, Roster
from printgen.inputs.content import ContentFiles
from printgen.inputs.headings import NAME, Columns
from printgen.inputs.languages.language import language_or_english
from printgen.inputs.spreadsheet import SUFFIXES
from printgen.inputs.tree import Map, Place, Seq, Tree, cloned, planted
from printgen.inputs.yaml_text import inline
from printgen.scenario.card_lists import Spreadsheets

ROSTER = "roster"
_FIRST_COLUMNS = ("name", "player", "age", "system")


def is_spreadsheet(name: str | Path) -> bool:
    return str(name).strip(' "“”‘’').lower().endswith(SUFFIXES)


def is_roster(entry: Tree) -> bool:
    """The name of a spreadsheet, or `roster:` with that name beside keys for all its heroes."""
    return is_spreadsheet(entry) if isinstance(entry, str) else isinstance(entry, Map) and bool(find(ROSTER, entry))


class Rosters:
    """Reads the class lists of one scenario."""

    def __init__(self, scenario: Map, spreadsheets: Spreadsheets) -> None:
        self.scenario, self.spreadsheets = scenario, spreadsheets

    def heroes(self, entry: Tree, place: Place) -> Iterator[Map]:
        section = cloned(entry) if isinstance(entry, Map) else planted({ROSTER: entry}, place)
        assert isinstance(section, Map)
        known = [*_FIRST_COLUMNS, *(key for keys in self._keys.values() for key in keys)]
        keys = list({plain(key): key for key in known}.values())
        file, chosen = str(section.lookup(ROSTER)), self.spreadsheets.chosen_columns(section, keys)
        how = f"In the scenario, name the file like this:\n- {{{ROSTER}: {inline(file, True)}, columns: {{columns}}}}"
        columns = Columns(keys, "heroes", chosen, naming=(NAME, "player"), how_to_choose=how)
        sheet, listing = self.spreadsheets.read(file, place, columns)
        for line in sheet.pictures:
            fix = 'Save it as a file, and put its name in a column headed "portrait".'
            self.spreadsheets.problems.append(sheet.warning(line, "The picture that is pasted here was left out.", fix))
        shared = {find(key, keys) or key: key for key in section if plain(key) != ROSTER}
        for row in listing.entries:
            for key, typed in shared.items():
                if key not in row:
                    row.put(key, section[typed], section.places[typed])
            yield self._hero(row, listing.headings)

    def _hero(self, row: Map, headings: Mapping[str, str]) -> Map:
        typed = row.pop("system", None) or self._usual_system
        cells: dict[str, object] = dict(row)
        if system := find(typed, ROLE_PLAYING_GAMES):
            cells = self._rosters[system].character(dict(self._cells_for(system, row, headings)))
        hero = Map(row.place)
        for key, value in {"system": typed, **cells}.items():
            place = row.places.get(key, row.place)
            hero.put(key, planted(value, place), place)
        return hero

    def _cells_for(self, system: str, row: Map, headings: Mapping[str, str]) -> Iterator[tuple[str, object]]:
        """A list may mix the games, in which a hero has a "power" or "powers"."""
        keys = self._keys[system]
        for key, cell in row.items():
            if own := find(key, keys) or find(f"{key}s", keys) or find(key.removesuffix("s"), keys):
                yield own, cell
            elif key in headings:
                message = f'"{cell}" was left out: a hero of {system} has no "{headings[key]}".'
                fix = 'To choose the game, add a column headed "system".'
                self.spreadsheets.problems.append(row.place.warning(message, fix))
            else:
                yield key, cell

    @cached_property
    def _usual_system(self) -> str:
        """The one game that the rest of the scenario is for, or else the first."""
        party = self.scenario.lookup("characters")
        heroes = [one for one in party if isinstance(one, Map) and not is_roster(one)] if isinstance(party, Seq) else []
        typed = [hero.lookup("system") for hero in heroes]
        named = {find(system, ROLE_PLAYING_GAMES) for system in typed} - {None}
        named |= {system for system in ROLE_PLAYING_GAMES if self._typed_options(system)}
        return str(named.pop()) if len(named) == 1 else DEFAULT_SYSTEM

    def _typed_options(self, system: str) -> dict[str, Any]:
        return {key: value for key, value in self.scenario.items() if find(key, options_model(system).model_fields)}

    def _options(self, system: str) -> Model:
        """Mistakes in them are reported with the rest of the scenario."""
        with suppress(ValidationError):
            return options_model(system).model_validate(self._typed_options(system))
        return options_model(system)()

    @cached_property
    def _rosters(self) -> dict[str, Roster[Any]]:
        rosters, files = {}, ContentFiles(language=language_or_english(self.scenario.lookup("language")))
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
            left_out = ("format", *roster.without_column)
            keys = [key for key in character_model(system).model_fields if key not in left_out]
            columns[system] = [*keys, *APPEARANCE, *roster.parts()]
        return columns
