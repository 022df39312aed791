"""A scenario file: print settings, characters, tables, scenes, and the options that each game adds."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, PlainValidator, create_model

from printgen.adventures.story import ChosenStory, Scenes
from printgen.core import limits
from printgen.core.findings import InvalidError, closest, listed, suggestion
from printgen.core.game import Character
from printgen.core.model import Model, Name, Names, find
from printgen.core.print_settings import PrintSettings
from printgen.core.registry import GAMES, ROLE_PLAYING_GAMES, character_model, options_model
from printgen.core.tables import Table
from printgen.decks.model import OwnDeck
from printgen.inputs.languages.language import ENGLISH, find_language
from printgen.scenario.already_printed import AlreadyPrinted

FORMAT = 1
_BASIC_KEYS = ("format", "title", "language", "seed", "characters", *PrintSettings.model_fields)


def _known_system(typed: str) -> str:
    if system := find(typed, ROLE_PLAYING_GAMES):
        return system
    raise InvalidError(f'"{typed}" is not a game that printgen knows.', suggestion(typed, ROLE_PLAYING_GAMES))


class _System(Model):
    model_config = ConfigDict(extra="ignore")
    system: Annotated[Name, AfterValidator(_known_system)]


def _character(typed: Any) -> Character:
    """Checks a character as its own game's."""
    key = find("system", typed) if isinstance(typed, Mapping) else None
    if key is None and isinstance(typed, Mapping):
        near = closest("system", typed)
        fix = (
            f'Did you mean "system" for "{near}"?'
            if near
            else f"Add a line with system: {listed(ROLE_PLAYING_GAMES, 'or')}."
        )
        raise InvalidError("This character doesn't say which game it is for.", fix)
    system = _System.model_validate(typed).system
    return character_model(system).model_validate({**typed, key: system})


class Scenario(PrintSettings):
    format: Annotated[int, Field(ge=1)] = FORMAT
    """The version of the file format."""
    title: Name | None = None
    """The name of this game night."""
    language: Annotated[Name, AfterValidator(lambda typed: find_language(typed).code)] = ENGLISH.code
    """The language to print in, by its code or its name, such as `de` or `Deutsch`."""
    seed: Annotated[int, Field(ge=0, le=10**18)] | None = None
    """The same seed rolls the same random parts. Left out, one is picked and printed in the footer."""
    characters: Annotated[
        tuple[Annotated[Character, PlainValidator(_character)], ...], Field(max_length=limits.CHARACTERS)
    ] = ()
    """Character files, class lists, or characters in place."""
    decks: Annotated[tuple[OwnDeck, ...], Field(max_length=limits.DECKS)] = ()
    """The family's own decks of cards."""
    tables: Annotated[tuple[Table, ...], Field(max_length=limits.TABLES)] = ()
    """The family's own roll tables."""
    adventure: ChosenStory | None = None
    """One from `printgen adventures`, `random`, a world to roll one from, a file, or a story in place."""
    scenes: Scenes = ()
    """The family's own adventure, scene by scene."""
    played: Names = ()
    """The adventures that the heroes have had, which `printgen next` won't choose again."""
    already_printed: AlreadyPrinted | None = None
    """What the family has on paper, which a whole kit then leaves out."""


@cache
def scenario_model() -> type[Scenario]:
    """Scenario with every game's options as keys of its own."""
    options: list[Any] = [options_model(system) for system in GAMES]
    return create_model("Scenario", __base__=(Scenario, *options))


def model_for(typed_keys: Iterable[str]) -> type[Scenario]:
    """For a file with one section at most, one that is spared the slow work of preparing to check the others."""
    sections = [find(key, scenario_model().model_fields) for key in typed_keys if not find(key, _BASIC_KEYS)]
    return _model_with(*sections) if len(sections) <= 1 else scenario_model()


@cache
def _model_with(section: str | None = None) -> type[Scenario]:
    unchecked: dict[str, Any] = {
        name: (Any, Field(default_factory=partial(field.get_default, call_default_factory=True)))
        for name, field in scenario_model().model_fields.items()
        if name not in (*_BASIC_KEYS, section)
    }
    return create_model("Scenario", __base__=scenario_model(), **unchecked)
