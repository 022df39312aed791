"""A SIPS character: what was bought at the start, and apart from it what was earned in play."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal

from pydantic import BeforeValidator, Field, WrapSerializer

from printgen.core.dice import REAL_DICE, Die
from printgen.core.findings import InvalidError
from printgen.core.game import Character
from printgen.core.model import RANDOM, Icon, Model, Name, OrRandom, find, plain
from printgen.games.sips.rules.stages import ATTRIBUTES, USUAL_ATTRIBUTES, Attribute, StageName

MOST_SKILLS: Final = 200
Count = Annotated[int, Field(ge=0, le=100)]


class Attributes(Model):
    """The die of each attribute."""

    smile: OrRandom[Die] | None = None
    """Thinking, imagining, making friends and getting started."""
    body: OrRandom[Die] | None = None
    """Health, toughness and stamina."""
    heart: OrRandom[Die] | None = None
    """Courage, patience and self-control."""
    hands: OrRandom[Die] | None = None
    """Fine work, throwing and strong arms."""
    feet: OrRandom[Die] | None = None
    """Running, jumping and agility."""
    thoughts: OrRandom[Die] | None = None
    """An optional sixth, for older players. It adds a d8 to the dice to share out."""


class Skill(Model):
    """A skill that was bought at the start."""

    rank: OrRandom[Count]
    """What the skill adds to a roll."""
    icon: Icon | None = None
    """The skill's picture."""


def _skill(typed: object) -> object:
    if typed is None:
        raise InvalidError("This skill has no rank.", 'Write a number after it, as in "Art: 2".')
    return typed if isinstance(typed, Mapping | Skill) else {"rank": typed}


def _bare_rank(skill: Skill, in_full: Any) -> Any:
    return in_full(skill) if skill.icon else skill.rank


_Skill = Annotated[
    Skill,
    BeforeValidator(_skill, json_schema_input_type=Skill | Count | Literal["random"]),
    WrapSerializer(_bare_rank),
]
_Skills = Annotated[dict[Name, _Skill], Field(max_length=MOST_SKILLS)]


class Power(Model):
    """A super power, whose die is rolled as well whenever it applies."""

    name: OrRandom[Name]
    """Anything at all."""
    die: OrRandom[Die]
    """A d4 if it helps all the time, up to a d12 if it is good for one kind of thing."""
    icon: Icon | None = None
    """The power's picture."""


def _power(typed: object) -> object:
    if isinstance(typed, str):
        fix = f"Write power: {{name: {typed}, die: d8}}"
        raise InvalidError("A super power needs a name and a die.", fix)
    return typed


class Tally(Model):
    """A number for each skill and attribute, such as its marks."""

    skills: Annotated[dict[Name, Count], Field(max_length=MOST_SKILLS)] = {}  # noqa: RUF012
    """A number for each skill."""
    attributes: dict[Attribute, Count] = {}  # noqa: RUF012
    """A number for each attribute."""

    def of_skill(self, name: str) -> int:
        """The number for a skill, however it is spelled, or 0."""
        return self.skills.get(find(name, self.skills) or name, 0)


def _or_none(typed: object) -> object:
    return None if isinstance(typed, str) and plain(typed) == "none" else typed


_OrNone = BeforeValidator(_or_none)


class SipsCharacter(Character):
    """A SIPS character."""

    system: str = "sips"
    """The game that this character belongs to."""
    age: OrRandom[Name] | None = None
    """Any age will do: it is the stage that sets the numbers."""
    stage: OrRandom[StageName] = "child"
    """Sets the dice and the skill points."""
    attributes: Annotated[OrRandom[Attributes] | None, _OrNone] = None
    """One of the stage's dice for each attribute. An adult may do without."""
    skills: Annotated[OrRandom[_Skills] | None, _OrNone] = None
    """The ranks bought with the stage's skill points."""
    power: Annotated[OrRandom[Annotated[Power, BeforeValidator(_power)]] | None, _OrNone] = None
    """The super power."""
    earned: Tally = Field(default_factory=Tally)
    """Growth in play: ranks added to each skill, and the sizes that each die has gone up."""
    marks: Tally = Field(default_factory=Tally)
    """Marks towards the next growth."""

    @property
    def given_dice(self) -> dict[Attribute, int | Literal["random"]]:
        """Each attribute's die as it is typed, which may still be `random`."""
        if self.attributes == RANDOM:
            return dict.fromkeys(USUAL_ATTRIBUTES, RANDOM)
        return {key: die for key in ATTRIBUTES if (die := getattr(self.attributes, key, None))}

    @property
    def bought_dice(self) -> dict[Attribute, int]:
        """Each attribute's die before any growth, without those still to be rolled."""
        return {key: die for key, die in self.given_dice.items() if isinstance(die, int)}

    @property
    def given_skills(self) -> dict[str, Skill]:
        """The skills as they are typed, or none if they are all still to be rolled."""
        return self.skills if isinstance(self.skills, dict) else {}

    @property
    def bought_ranks(self) -> dict[str, int]:
        """Each skill's rank before any growth, without those still to be rolled."""
        skills = self.given_skills.items()
        return {name: skill.rank for name, skill in skills if isinstance(skill.rank, int)}

    @property
    def dice(self) -> dict[Attribute, int]:
        """Each attribute's die today."""
        sizes = self.earned.attributes
        return {key: grown(die, sizes.get(key, 0)) for key, die in self.bought_dice.items()}

    @property
    def ranks(self) -> dict[str, int]:
        """Each skill's rank today, new skills last."""
        ranks = self.bought_ranks
        for name, earned in self.earned.skills.items():
            known = find(name, ranks) or name
            ranks[known] = ranks.get(known, 0) + earned
        return {name: rank for name, rank in ranks.items() if rank}

    @property
    def power_name(self) -> str | None:
        """The name of the super power, if there is one."""
        return self.power.name if isinstance(self.power, Power) else None

    @property
    def power_die(self) -> int | None:
        """The super power's die, if there is one and it has been rolled."""
        if isinstance(self.power, Power) and isinstance(self.power.die, int):
            return self.power.die
        return None

    @property
    def has_no_numbers(self) -> bool:
        """Whether this is an adult with no dice, who succeeds whenever the story wants it."""
        return self.stage == "adult" and not self.given_dice


def bigger_dice(die: int) -> list[int]:
    """The real dice that have more faces, smallest first."""
    return [faces for faces in REAL_DICE if faces > die]


def grown(die: int, sizes: int) -> int:
    """The die that is so many sizes bigger, or else the biggest."""
    return [die, *bigger_dice(die)[:sizes]][-1]
