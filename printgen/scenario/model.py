"""A scenario file: print settings, characters, tables, scenes, and each game's options."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, PlainValidator, create_model

from printgen.adventures.story import ChosenStory, Scenes
from printgen.core import limits
from printgen.core.findings import InvalidError, closest, listed, suggestion
from printgen.core.fitting import Level
from printgen.core.game import Character
from printgen.core.model import Model, Name, Names, Spelled, Text, find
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
    fix = suggestion(typed, ROLE_PLAYING_GAMES)
    raise InvalidError(f'"{typed}" is not a game that printgen knows.', fix)


class _System(Model):
    model_config = ConfigDict(extra="ignore")
    system: Annotated[Name, AfterValidator(_known_system)]


def _character(typed: Any) -> Character:
    """Checks a character as its own game's."""
    key = find("system", typed) if isinstance(typed, Mapping) else None
    if key is None and isinstance(typed, Mapping):
        fix = f"Add a line with system: {listed(ROLE_PLAYING_GAMES, 'or')}."
        if near := closest("system", typed):
            fix = f'Did you mean "system" for "{near}"?'
        raise InvalidError("This character doesn't say which game it is for.", fix)
    system = _System.model_validate(typed).system
    return character_model(system).model_validate({**typed, key: system})


_AnyCharacter = Annotated[Character, PlainValidator(_character)]
_LanguageCode = Annotated[Name, AfterValidator(lambda typed: find_language(typed).code)]


class Scenario(PrintSettings):
    """A game night: who plays, what they play, and how it is printed."""

    format: Annotated[int, Field(ge=1)] = FORMAT
    """The version of the file format."""
    title: Name | None = None
    """The name of this game night."""
    language: _LanguageCode = ENGLISH.code
    """The language to print in, by its code or its name, such as `de` or `Deutsch`."""
    seed: Annotated[int, Field(ge=0, le=10**18)] | None = None
    """The same seed rolls the same random parts.

    Left out, one is picked and printed in the footer.
    """
    characters: Annotated[tuple[_AnyCharacter, ...], Field(max_length=limits.CHARACTERS)] = ()
    """Character files, class lists, or characters in place."""
    decks: Annotated[tuple[OwnDeck, ...], Field(max_length=limits.DECKS)] = ()
    """The family's own decks of cards."""
    tables: Annotated[tuple[Table, ...], Field(max_length=limits.TABLES)] = ()
    """The family's own roll tables."""
    adventure: ChosenStory | None = None
    """One from `printgen adventures`, `random`, a world to roll one from, a file, or a story in
    place.
    """
    scenes: Scenes = ()
    """The family's own adventure, scene by scene."""
    season: Name | None = None
    """A world, whose seven stories are played in order, with a poster."""
    level: Annotated[Level, Spelled()] = "little"
    """`older` gives harder rolls, puzzles, and nights that can be lost."""
    groups: Annotated[int, Field(ge=1, le=limits.GROUPS)] = 1
    """How many tables a party or a class is shared among, each with a grown-up."""
    away: Names = ()
    """The heroes or players who miss this week."""
    left: Names = ()
    """Those who no longer come. Their heroes are kept."""
    journal: Text | None = None
    """The journal that this file is a week of. `printgen next` writes it."""
    week: Annotated[int, Field(ge=1)] | None = None
    """Which week of that journal it is."""
    played: Names = ()
    """Adventures from before the journal, which `printgen next` won't choose again."""
    already_printed: AlreadyPrinted | None = None
    """What the family had on paper before the journal, which a whole kit leaves out."""

    @property
    def has_story(self) -> bool:
        """Whether it asks for a story in any way."""
        return bool(self.adventure or self.scenes or self.season)


@cache
def scenario_model() -> type[Scenario]:
    """Scenario with every game's options as keys of its own."""
    options: list[Any] = [options_model(system) for system in GAMES]
    return create_model("Scenario", __base__=(Scenario, *options))


def model_for(typed_keys: Iterable[str]) -> type[Scenario]:
    """The model for a file with these keys.

    A file with one section at most gets a model that is spared the slow work of preparing to check
    the others.
    """
    fields = scenario_model().model_fields
    sections = [find(key, fields) for key in typed_keys if not find(key, _BASIC_KEYS)]
    return _model_with(*sections) if len(sections) <= 1 else scenario_model()


@cache
def _model_with(section: str | None = None) -> type[Scenario]:
    unchecked: dict[str, Any] = {
        name: (Any, Field(default_factory=partial(field.get_default, call_default_factory=True)))
        for name, field in scenario_model().model_fields.items()
        if name not in (*_BASIC_KEYS, section)
    }
    return create_model("Scenario", __base__=scenario_model(), **unchecked)
