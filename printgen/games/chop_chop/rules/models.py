"""Chop Chop as files describe it: characters, a scenario's options, and the bundled content."""

from functools import cached_property
from typing import Annotated, Final, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from printgen.core import game
from printgen.core.findings import InvalidError
from printgen.core.glossary import Glossary, Rename, renamed_keys
from printgen.core.model import (
    Icon,
    Model,
    Name,
    Names,
    OrRandom,
    Pictured,
    Spelled,
    as_list,
    or_a_list_at,
    or_just_its_name,
)
from printgen.games.chop_chop.rules.ladders import TypedHealth, TypedLevel, TypedSanity, TypedWealth

MOST_POINTS: Final = 1000
MOST_ITEMS: Final = 200
Use = Literal["adventure", "encounter", "always"]
Strength = Literal["helpful", "overriding"]
_USES = {"once per adventure": "adventure", "once per encounter": "encounter", "always on": "always"}


class Ability(Model):
    name: OrRandom[Name]
    """Something that stretches what is possible, such as hearing beyond the normal."""
    use: OrRandom[Annotated[Use, Spelled(_USES)]] = "adventure"
    """Once an `adventure`, once an `encounter`, or `always` on."""
    icon: Icon | None = None
    """Its picture."""


class Power(Model):
    name: OrRandom[Name]
    """Something that needs magic or far-off technology. It works once an adventure."""
    strength: OrRandom[Annotated[Strength, Spelled({"problem-ending": "overriding"})]] = "helpful"
    """`helpful`, or `overriding` if it ends a problem outright."""
    icon: Icon | None = None
    """Its picture."""


class Stats(Model):
    health: OrRandom[TypedHealth] | None = None
    """Left out, it is Normal."""
    sanity: OrRandom[TypedSanity] | None = None
    """Left out, it is Stable."""
    courage: OrRandom[TypedSanity] | None = None
    """The gentle word for `sanity`."""
    wealth: OrRandom[TypedWealth] | None = None
    """Left out, it is Average, or Rich for a dilettante."""

    @model_validator(mode="after")
    def _one_word_for_sanity(self) -> Self:
        if self.sanity and self.courage:
            raise InvalidError("Courage and sanity are the same ladder.", "Keep one of them.")
        return self

    def rung(self, stat: str) -> str | None:
        typed: str | None = (self.sanity or self.courage) if stat == "sanity" else getattr(self, stat)
        return typed


_Skills = Annotated[dict[Name, OrRandom[TypedLevel]], Field(max_length=MOST_ITEMS)]
_Names = Annotated[Names, Field(max_length=MOST_ITEMS)]
_Ability = Annotated[Ability, or_just_its_name(Ability)]
_Power = Annotated[Power, or_just_its_name(Power)]


class Character(game.Character):
    system: Literal["chop-chop"]
    """The game that this character belongs to."""
    build_points: OrRandom[Annotated[int, Field(ge=0, le=MOST_POINTS)]] = 4
    """The points to spend."""
    profession: OrRandom[Name] | None = None
    """One of the game's, or any that you invent. It costs 2 points."""
    main_skill: OrRandom[Name] | None = None
    """The profession's Master skill, where that is a choice."""
    related: OrRandom[_Names] = ()
    """Skills that come Trained with the profession, for free."""
    skills: OrRandom[Annotated[_Skills, or_a_list_at("trained", _Skills)]] = Field(default_factory=dict)
    """Narrow skills and their levels. In a plain list, each is Trained."""
    stats: OrRandom[Stats] = Field(default_factory=Stats)
    """Where the character starts on Health, Courage and Wealth. Each step up costs 1 point."""
    hero_points: OrRandom[Annotated[int, Field(ge=0, le=MOST_POINTS)]] = 0
    """Each costs 2 points. There can be one for every 4 build points."""
    abilities: OrRandom[Annotated[tuple[_Ability, ...], Field(max_length=MOST_ITEMS), BeforeValidator(as_list)]] = ()
    """Each costs 1, 3 or 9 points, by how often it can be used."""
    powers: OrRandom[Annotated[tuple[_Power, ...], Field(max_length=MOST_ITEMS), BeforeValidator(as_list)]] = ()
    """Each costs 3 or 9 points, by its strength."""
    possessions: OrRandom[_Names] = ()
    """What the character owns. Left out, it is what suits their profession."""

    @property
    def named(self) -> list[str]:
        """Every skill, ability, power and possession that is named."""
        parts = (self.related, self.skills, self.possessions, self.abilities, self.powers)
        entries = [entry for part in parts if not isinstance(part, str) for entry in part]
        return [self.main_skill or "", *(entry if isinstance(entry, str) else entry.name for entry in entries)]

    def renamed(self, rename: Rename) -> "Character":
        def entry(one: str | Ability | Power) -> str | Ability | Power:
            return rename(one) if isinstance(one, str) else one.model_copy(update={"name": rename(one.name)})

        changes: dict[str, object] = {"main_skill": rename(self.main_skill)} if self.main_skill else {}
        if self.skills and isinstance(self.skills, dict):
            changes["skills"] = renamed_keys(self.skills, rename)
        for key in ("related", "possessions", "abilities", "powers"):
            if (part := getattr(self, key)) and isinstance(part, tuple):
                changes[key] = tuple(map(entry, part))
        return self.model_copy(update=changes)


class Rules(Model):
    original_words: bool = False
    """Print Dead, Sanity and Catatonic in place of Knocked Out, Courage and Frozen."""
    dice: Annotated[Literal["fudge", "d6"], Spelled({"6": "d6", "dF": "fudge", "fate": "fudge"})] = "fudge"
    """`d6` for a family with only ordinary dice."""


class Options(Model):
    chop_chop: Rules = Field(default_factory=Rules)
    """The words and dice for Chop Chop."""


class Profession(Pictured):
    main_skills: Names = ()
    """To choose from."""
    free_choice: bool = False
    """Whether `main_skills` are only examples."""
    related: Names = ()
    """For `related: random`."""
    possessions: Names = ()

    def renamed(self, rename: Rename) -> "Profession":
        lists = {"main_skills": self.main_skills, "related": self.related, "possessions": self.possessions}
        return self.model_copy(update={key: tuple(map(rename, names)) for key, names in lists.items()})


class Rung(Pictured):
    original: Name | None = None
    """The designer's word, where `name` is a gentler one."""


class ChopChopContent(game.GameContent):
    ladders: dict[str, Rung]
    """Each ladder and each rung, by the designer's word."""
    professions: dict[str, Profession]
    no_profession: Profession
    skills: tuple[Pictured, ...]
    """Pictures for skills, and ideas for `skills: random`."""
    abilities: tuple[Pictured, ...]
    powers: tuple[Pictured, ...]
    keepsakes: tuple[Pictured, ...]
    """For `possessions: random`."""
    other_pictures: tuple[Pictured, ...]
    """For what the professions own, and for skills that come only with one."""

    @property
    def things(self) -> tuple[Pictured, ...]:
        return (*self.skills, *self.abilities, *self.powers, *self.keepsakes, *self.other_pictures)

    @cached_property
    def thing_names(self) -> Glossary:
        return self.glossary(lambda content: [thing.name for thing in content.things])

    @cached_property
    def profession_names(self) -> Glossary:
        return self.glossary(lambda content: [job.name for job in content.professions.values()], ids=self.professions)

    @cached_property
    def ladder_names(self) -> Glossary:
        return self.glossary(lambda content: [rung.name for rung in content.ladders.values()], ids=self.ladders)

    def ladder_id(self, typed: str) -> str:
        """Of a ladder or a rung, named in any language. Any other word stays as it is."""
        return self.ladder_names.id_of(typed) or typed

    @cached_property
    def printed_professions(self) -> dict[str, Profession]:
        """With their skills and possessions as printed."""
        return {key: job.renamed(self.thing_names.printed) for key, job in self.professions.items()}
