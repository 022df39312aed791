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
_MOST_STEPS: Final = 4
Use = Literal["adventure", "encounter", "always"]
Strength = Literal["helpful", "overriding"]
_USES = {
    "once per adventure": "adventure",
    "once per encounter": "encounter",
    "always on": "always",
}


class Ability(Model):
    """Something that a character can do beyond the normal."""

    name: OrRandom[Name]
    """Something that stretches what is possible, such as hearing beyond the normal."""
    use: OrRandom[Annotated[Use, Spelled(_USES)]] = "adventure"
    """Once an `adventure`, once an `encounter`, or `always` on."""
    icon: Icon | None = None
    """Its picture."""


class Power(Model):
    """Something that a character can do by magic or far-off technology."""

    name: OrRandom[Name]
    """Something that needs magic or far-off technology. It works once an adventure."""
    strength: OrRandom[Annotated[Strength, Spelled({"problem-ending": "overriding"})]] = "helpful"
    """`helpful`, or `overriding` if it ends a problem outright."""
    icon: Icon | None = None
    """Its picture."""


class Stats(Model):
    """The rung that a character starts on, on each ladder."""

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
        """The rung that is typed for a ladder, under either of its names."""
        if stat == "sanity":
            return self.sanity or self.courage
        typed: str | None = getattr(self, stat)
        return typed


_Skills = Annotated[dict[Name, OrRandom[TypedLevel]], Field(max_length=MOST_ITEMS)]
_Names = Annotated[Names, Field(max_length=MOST_ITEMS)]
_Ability = Annotated[Ability, or_just_its_name(Ability)]
_Power = Annotated[Power, or_just_its_name(Power)]
_Abilities = Annotated[tuple[_Ability, ...], Field(max_length=MOST_ITEMS), BeforeValidator(as_list)]
_Powers = Annotated[tuple[_Power, ...], Field(max_length=MOST_ITEMS), BeforeValidator(as_list)]
_SkillsOrList = Annotated[_Skills, or_a_list_at("trained", _Skills)]
_Steps = Annotated[int, Field(ge=0, le=_MOST_STEPS)]
_Earned = Annotated[dict[Name, _Steps], Field(max_length=MOST_ITEMS)]
_Dice = Annotated[Literal["fudge", "d6"], Spelled({"6": "d6", "dF": "fudge", "fate": "fudge"})]


class Character(game.Character):
    """A Chop Chop character."""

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
    skills: OrRandom[_SkillsOrList] = Field(default_factory=dict)
    """Narrow skills and their levels. In a plain list, each is Trained."""
    stats: OrRandom[Stats] = Field(default_factory=Stats)
    """Where the character starts on Health, Courage and Wealth. Each step up costs 1 point."""
    hero_points: OrRandom[Annotated[int, Field(ge=0, le=MOST_POINTS)]] = 0
    """Each costs 2 points. There can be one for every 4 build points."""
    abilities: OrRandom[_Abilities] = ()
    """Each costs 1, 3 or 9 points, by how often it can be used."""
    powers: OrRandom[_Powers] = ()
    """Each costs 3 or 9 points, by its strength."""
    possessions: OrRandom[_Names] = ()
    """What the character owns. Left out, it is what suits their profession."""
    earned: _Earned = Field(default_factory=dict)
    """Growth in play: the steps that each skill or ladder has gone up."""

    @property
    def named(self) -> list[str]:
        """Every skill, ability, power and possession that is named."""
        names = [self.main_skill or ""]
        for part in (self.related, self.skills, self.possessions, self.abilities, self.powers):
            if not isinstance(part, str):
                names += [entry if isinstance(entry, str) else entry.name for entry in part]
        return names

    def renamed(self, rename: Rename) -> "Character":
        """The character with each of those names put through `rename`."""

        def entry(one: str | Ability | Power) -> str | Ability | Power:
            if isinstance(one, str):
                return rename(one)
            return one.model_copy(update={"name": rename(one.name)})

        changes: dict[str, object] = {}
        if self.main_skill:
            changes["main_skill"] = rename(self.main_skill)
        if self.skills and isinstance(self.skills, dict):
            changes["skills"] = renamed_keys(self.skills, rename)
        for key in ("related", "possessions", "abilities", "powers"):
            if (part := getattr(self, key)) and isinstance(part, tuple):
                changes[key] = tuple(map(entry, part))
        return self.model_copy(update=changes)


class Rules(Model):
    """Which words and which dice a family plays with."""

    original_words: bool = False
    """Print the game's own words, such as Dead and Sanity, in place of the gentle ones."""
    dice: _Dice = "fudge"
    """`d6` for a family with only ordinary dice."""


class Options(Model):
    """The key that Chop Chop adds to a scenario."""

    chop_chop: Rules = Field(default_factory=Rules)
    """The words and dice for Chop Chop."""


class Profession(Pictured):
    """A bundled job, with the skills and the things that come with it."""

    main_skills: Names = ()
    """To choose from."""
    free_choice: bool = False
    """Whether `main_skills` are only examples."""
    related: Names = ()
    """For `related: random`."""
    possessions: Names = ()

    def renamed(self, rename: Rename) -> "Profession":
        """The profession with each skill's and possession's name put through `rename`."""
        keys = ("main_skills", "related", "possessions")
        changes = {key: tuple(map(rename, getattr(self, key))) for key in keys}
        return self.model_copy(update=changes)


class Rung(Pictured):
    """The name and picture of a ladder, or of one of its rungs."""

    original: Name | None = None
    """The designer's word, where `name` is a gentler one."""


class ChopChopContent(game.GameContent):
    """All the bundled words and pictures of Chop Chop."""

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
        """Every skill, ability, power and possession that has a picture."""
        return (*self.skills, *self.abilities, *self.powers, *self.keepsakes, *self.other_pictures)

    @cached_property
    def thing_names(self) -> Glossary:
        """The glossary of those things."""
        return self.glossary(lambda content: [thing.name for thing in content.things])

    @cached_property
    def profession_names(self) -> Glossary:
        """The glossary of the professions."""
        return self.glossary(
            lambda content: [job.name for job in content.professions.values()],
            ids=self.professions,
        )

    @cached_property
    def ladder_names(self) -> Glossary:
        """The glossary of the ladders and their rungs."""
        return self.glossary(
            lambda content: [rung.name for rung in content.ladders.values()],
            ids=self.ladders,
        )

    def ladder_id(self, typed: str) -> str:
        """The id of a ladder or a rung, named in any language. Any other word stays as it is."""
        return self.ladder_names.id_of(typed) or typed

    @cached_property
    def printed_professions(self) -> dict[str, Profession]:
        """The professions, with their skills and possessions as printed."""
        return {key: job.renamed(self.thing_names.printed) for key, job in self.professions.items()}
