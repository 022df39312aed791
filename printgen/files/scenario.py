"""A scenario file: print settings, characters, tables, scenes, and the options that each game adds."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, PlainValidator, create_model, model_validator

from printgen import limits
from printgen.files.settings import PrintSettings
from printgen.rules.adventure import Scene
from printgen.rules.findings import InvalidError, closest, listed, suggestion
from printgen.rules.game import Character
from printgen.rules.games import GAMES
from printgen.rules.model import Model, Name, find
from printgen.rules.space_pirates import Settings as SpacePirates
from printgen.rules.tables import Table

FORMAT = 1


def _known_system(typed: str) -> str:
    if system := find(typed, GAMES):
        return system
    raise InvalidError(f'"{typed}" is not a game that printgen knows.', suggestion(typed, GAMES))


class _System(Model):
    model_config = ConfigDict(extra="ignore")
    system: Annotated[Name, AfterValidator(_known_system)]


def _character(typed: Any) -> Character:
    """Checks a character as its own game's."""
    key = find("system", typed) if isinstance(typed, Mapping) else None
    if key is None and isinstance(typed, Mapping):
        near = closest("system", typed)
        fix = f'Did you mean "system" for "{near}"?' if near else f"Add a line with system: {listed(GAMES, 'or')}."
        raise InvalidError("This character doesn't say which game it is for.", fix)
    system = _System.model_validate(typed).system
    character: Character = GAMES[system].character_model.model_validate({**typed, key: system})
    return character


class Scenario(PrintSettings):
    format: Annotated[int, Field(ge=1)] = FORMAT
    """The version of the file format."""
    title: Name | None = None
    """The name of this game night."""
    seed: Annotated[int, Field(ge=0, le=10**18)] | None = None
    """The same seed rolls the same random parts. Left out, one is picked and printed in the footer."""
    characters: Annotated[
        tuple[Annotated[Character, PlainValidator(_character)], ...], Field(max_length=limits.CHARACTERS)
    ] = ()
    """Character files, or characters in place."""
    space_pirates: SpacePirates | None = None
    """The board game. Even an empty section prints it."""
    tables: Annotated[tuple[Table, ...], Field(max_length=limits.TABLES)] = ()
    """The family's own roll tables."""
    scenes: Annotated[tuple[Scene, ...], Field(max_length=limits.SCENES)] = ()
    """An adventure, scene by scene."""

    @model_validator(mode="before")
    @classmethod
    def _bare_section(cls, data: Any) -> Any:
        key = find("space_pirates", data) if isinstance(data, Mapping) else None
        switched: dict[str, object] = {"none": {}, "true": {}, "yes": {}, "false": None, "no": None}
        if key and (word := str(data[key]).casefold()) in switched:
            return {**data, key: switched[word]}
        return data


@cache
def scenario_model() -> type[Scenario]:
    """Scenario with every game's options as keys of its own."""
    options = [game.options_model for game in GAMES.values()]
    return create_model("Scenario", __base__=(Scenario, *options))
